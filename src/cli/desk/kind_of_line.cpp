#include "cli/desk/kind_of_line.hpp"

#include <algorithm>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "base/error.hpp"
#include "base/names.hpp"
#include "cli/desk/names.hpp"
#include "cli/desk/shorthand.hpp"
#include "cli/parser.hpp"
#include "host/system.hpp"

namespace steward::cli {

bool asks_to_leave(const std::string& line) {
  const std::string whole = person_key(line);
  return whole == "q" || whole == "quit" || whole == "exit";
}

bool looks_like_a_name(const std::vector<std::string>& words) {
  return !words.empty() && words.front()[0] >= 'A' && words.front()[0] <= 'Z';
}

bool writes_data(const std::vector<std::string>& words) {
  const auto has = [&](std::string_view option) {
    return std::ranges::any_of(words, [&](const std::string& word) { return word.starts_with(option); });
  };
  const std::string name = take_name(words).name;
  const bool makes_a_file = name.starts_with("print ") || name == "event export";
  return has("--json") || has("--csv") ||
         (makes_a_file && !host::is_terminal(host::Stream::output) && !has("-o") && !has("--output") &&
          !has("--open") && !has("--watch"));
}

bool is_a_command(const std::string& text) {
  DeskLine line = split_line(text);
  // A name starts with a capital, or at least is not a whole command.
  if (line.words.empty() || text[0] < 'a' || text[0] > 'z') return false;
  if (text == "help" || text == "next" || text.starts_with("help ") || text.starts_with("use ")) return true;
  try {
    line.words = in_full(line.words, [] { return events::EventGame::revival; });
    if (take_name(line.words).name == "report") return false;
    return std::holds_alternative<Arguments>(
        parse(with_names_joined(line, {[] { return std::vector<std::string>(); },
                                       [](const std::vector<std::string>&) { return true; }})));
  } catch (const Error&) {
    return false;
  }
}

}  // namespace steward::cli
