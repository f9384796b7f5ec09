#include "cli/run.hpp"

#include <algorithm>
#include <optional>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/prose.hpp"
#include "cli/call.hpp"
#include "cli/command_line.hpp"
#include "cli/console.hpp"
#include "views/diagnostics.hpp"
#include "views/view.hpp"

namespace steward::cli {
namespace {

// Runs a command line and reports its errors. At a terminal, the ways to resolve a refusal are offered as
// numbered choices.

// Asks the question and returns the choice that the user picked, or nothing for any other answer.
std::optional<Suggestion> ask(const Error& question, const views::Style& style) {
  const Diagnostic& cause = question.cause();
  const std::vector<Suggestion> ways = cause.fix.ways_out();
  const std::string place = to_string(cause.place);
  std::string text = views::diagnostics_text(question.details(), style) +
                     (place.empty() ? capitalised(cause.message) : place + ": " + cause.message) + ".\n";
  if (!question.advice().empty()) text += capitalised(question.advice().text(style.spell)) + ".\n";
  for (std::size_t i = 0; i < ways.size(); ++i)
    text += fmt::format("  {}. {}\n", i + 1, capitalised(ways[i].purpose));
  print_to_stderr(text + "Type a number, or press Enter to change nothing: ");

  const std::string answer(trim(read_line().value_or("")));
  const bool is_yes = ways.size() == 1 && parse_bool(answer).value_or(false);
  const int number = parse_int(answer).value_or(is_yes ? 1 : 0);
  if (number < 1 || number > std::ssize(ways)) return std::nullopt;
  return ways[number - 1];
}

Exit dispatch(const std::vector<std::string>& words, const Surroundings& surroundings) {
  auto parsed = parse(words);
  if (const auto* information = std::get_if<Information>(&parsed)) {
    print(information->text);
    return Exit::done;
  }
  const Command& command = *std::get<Arguments>(parsed).command;
  Call call(std::get<Arguments>(std::move(parsed)), style_for(words, surroundings), surroundings);
  const formats::StatedEncoding encoding(call.get(global::encoding));
  const Exit exit = command.run(call);
  call.remark(call.unused_option_warnings());
  return exit;
}

// Returns whether the error can be put to the user as a question. A command that was given "-" is excluded,
// because it could not read standard input a second time.
bool can_answer(const Error& error, const std::vector<std::string>& words) {
  return !error.cause().fix.ways_out().empty() && can_ask() &&
         std::ranges::count(words, global::json.name) == 0 && std::ranges::count(words, "-") == 0;
}

// Asks the user the question and runs the command for the choice picked. The command that raised the question
// has ended, so it holds no lock while the user thinks.
Exit settle(const Error& question, const std::vector<std::string>& words, Surroundings surroundings) {
  const auto way = ask(question, style_for(words, surroundings));
  if (!way) {
    print_to_stderr("Nothing was changed.\n");
    return Exit::no;
  }
  if (!is_go_on(*way)) return run(words_for(*way, words, surroundings), surroundings);
  // Unlike --force, this answers only the question that was asked.
  surroundings.consent.give(question);
  return run(words, surroundings);
}

}  // namespace

Exit fail(const Error& error, const std::vector<std::string>& words, const Surroundings& surroundings) {
  const views::Style style = style_for(words, surroundings);
  const Error placed = error.or_at(surroundings.piped_line.value_or(Place{}));
  print_to_stderr(render(placed, views::AsText{style}));
  // The line may be too wrong to parse, so look for the flag itself.
  if (std::ranges::count(words, global::json.name) > 0) {
    try {
      print_exactly(views::as_json(placed, style));
    } catch (const Error&) {
      return Exit::bad_input;
    }
  }
  return error.kind() == Error::Kind::refused ? Exit::no : Exit::bad_input;
}

Exit run(const std::vector<std::string>& words, const Surroundings& surroundings) {
  const auto stop = [&](const Error& error) { return fail(error, words, surroundings); };
  try {
    return dispatch(words, surroundings);
  } catch (const Error& error) {
    return can_answer(error, words) ? settle(error, words, surroundings) : stop(error);
  } catch (const std::bad_alloc&) {
    return stop(bad_input("memory", "the computer ran out of memory",
                          "close other programs, or use a smaller input"));
  } catch (const std::exception& failure) {
    return stop(bad_input("internal", std::string("unexpected failure: ") + failure.what(),
                          "please report it, with the command that you ran"));
  }
}

}  // namespace steward::cli
