#include "cli/desk/shorthand.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "cli/command.hpp"

namespace steward::cli {
namespace {

using events::EventGame;
using Line = std::vector<std::string>;

bool is_digit(char byte) {
  return byte >= '0' && byte <= '9';
}

bool is_number(const std::string& word) {
  return !word.empty() && std::ranges::all_of(word, is_digit);
}

bool is_command(const std::string& word) {
  return word == "help" || word.starts_with('-') ||
         std::ranges::count(all_commands(), word, &Command::first_word) > 0;
}

// Returns whether a line that starts with a capitalised command word starts with a player's name instead. A
// child may be called Match: "Match Lee 2-0" is a result, but "Report 1 2-0" and "Player add 7up" are not.
bool starts_with_a_name(const Line& words) {
  return !is_number(words.back()) && !is_number(words[1]) &&
         std::ranges::count(all_commands(), person_key(words[0] + ' ' + words[1]), &Command::name) == 0;
}

// Turns `21`, `2 1` or `2 - 1` into one word that `report` reads as the score 2-1. Anything else is left for
// `report` to explain.
Line as_score(const Line& words) {
  const std::string typed = join(words, "");
  if (!is_number(typed)) return words.empty() ? words : Line{join(words, " ")};
  if (typed.size() < 2 || typed.size() > 3 || (words.size() > 1 && words.size() < typed.size())) return words;
  return {join(mapped(typed, [](char digit) { return std::string(1, digit); }), "-")};
}

Line by_table(const Line& words, EventGame game) {
  Line result(words.begin() + 1, words.end());
  if (game == EventGame::revival) return joined({words.front()}, as_score(result));
  for (std::string& word : result) {
    const std::string key = card_key(word);
    if (key == "w" || key == "won") word = "--won";
    if (key == "l" || key == "lost") word = "--lost";
  }
  return joined({words.front()}, result);
}

Line by_name(const Line& words, EventGame game) {
  const std::string name = join({words.begin(), words.end() - 1}, " ");
  if (game == EventGame::revival) return joined({"--winner", name}, as_score({words.back()}));
  return {name + '=' + words.back()};
}

}  // namespace

Line in_full(Line words, const std::function<EventGame()>& game) {
  // A command may be pasted with the program's name.
  if (!words.empty() && (words.front() == "steward" || words.front() == ".\\steward"))
    words.erase(words.begin());
  if (words.empty()) return words;
  const auto options =
      std::ranges::find_if(words, [](const std::string& word) { return word.starts_with("--"); });
  const Line plain(words.begin(), options);
  const auto report = [&](const Line& slip) {
    return joined(joined({"report"}, slip), Line(options, words.end()));
  };
  if (plain.size() == 1 && card_key(plain.front()) == "u") words.front() = "undo";
  if (is_command(words.front())) return words;

  if (is_number(plain.front())) return report(by_table(plain, game()));
  const bool has_points = plain.back().find('=') != std::string::npos;
  const bool is_capitalised_command = is_command(person_key(plain.front()));
  if (has_points && !is_capitalised_command) return report(plain);
  const bool ends_in_score = plain.size() > 1 && is_digit(plain.back()[0]);
  if (ends_in_score && (!is_capitalised_command || starts_with_a_name(plain)))
    return report(by_name(plain, game()));
  if (is_capitalised_command) words.front() = person_key(words.front());
  return words;
}

std::string slip_hint(EventGame game, int table) {
  switch (game) {
    case EventGame::revival: break;
    case EventGame::saints:
      return fmt::format("Type a slip as the table, then the points by seat: {} 12 9 4 7", table);
    case EventGame::timeline:
      return fmt::format("Type a slip as the table, then the cards placed: {0} 31, or {0} won", table);
    case EventGame::commission:
      return fmt::format(
          "Type a slip as: {0} won --ended 6 --spirit 9, or {0} lost --spirit 4 --world-left 3", table);
  }
  return fmt::format("Type a slip as the table and its score, {} 21, or as the winner and theirs, Ann 2-1",
                     table);
}

}  // namespace steward::cli
