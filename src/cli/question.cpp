#include "cli/question.hpp"

#include <fmt/format.h>

#include "base/prose.hpp"
#include "cli/console.hpp"
#include "views/diagnostics.hpp"

namespace steward::cli {

std::optional<Suggestion> ask(const Error& question, const views::Style& style) {
  const Diagnostic& cause = question.cause();
  const std::vector<Suggestion> ways = cause.fix.ways_out();
  const std::string place = to_string(cause.place);
  std::string text = views::diagnostics_text(question.details(), style) +
                     (place.empty() ? capitalised(cause.message) : place + ": " + cause.message) + ".\n";
  if (!question.advice().empty()) text += capitalised(question.advice().text(style.spell)) + ".\n";
  for (std::size_t i = 0; i < ways.size(); ++i)
    text += fmt::format("  {}. {}\n", i + 1, capitalised(ways[i].purpose));
  print_aside(text + "Type a number, or press Enter to change nothing: ");

  const std::string answer(trim(read_line().value_or("")));
  const bool is_yes = ways.size() == 1 && parse_bool(answer).value_or(false);
  const int number = parse_int(answer).value_or(is_yes ? 1 : 0);
  if (number < 1 || number > std::ssize(ways)) return std::nullopt;
  return ways[number - 1];
}

}  // namespace steward::cli
