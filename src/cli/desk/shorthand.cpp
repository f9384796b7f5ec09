#include "cli/desk/shorthand.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "cli/command.hpp"
#include "rules/event_games.hpp"

namespace steward::cli {
namespace {

using events::EventGame;
using TypedWords = std::vector<std::string>;

bool is_digit(char byte) {
  return byte >= '0' && byte <= '9';
}

bool is_number(const std::string& word) {
  return !word.empty() && std::ranges::all_of(word, is_digit);
}

bool is_a_whole_command(const std::string& name) {
  return std::ranges::count(all_commands(), name, &Command::name) > 0;
}

bool is_command(const std::string& word) {
  return word == "help" || word.starts_with('-') || std::ranges::count(desk_words, word) > 0 ||
         is_a_whole_command("player " + word) ||
         std::ranges::count(all_commands(), word, &Command::first_word) > 0;
}

// Expands the short forms of commands: `drop Ann` is `player drop Ann`.
TypedWords as_command(TypedWords words) {
  if (words.front() == "board") {
    words.insert(words.begin(), "print");
    words.insert(words.begin() + 2, {"--watch", "--open"});
  }
  const bool is_of_a_group =
      std::ranges::count(all_commands(), words.front(), &Command::first_word) > 0 &&
      (words.size() < 3 || is_a_whole_command(words[0] + ' ' + words[1]) || words[1].starts_with('-'));
  if (!is_of_a_group && is_a_whole_command("player " + words.front())) words.insert(words.begin(), "player");
  return words;
}

// In The Great Commission, the numbers after `won` or `lost` are the slip's figures, in its order.
TypedWords with_figures_named(const TypedWords& result) {
  static constexpr std::array figures{"--ended", "--spirit", "--world-left"};
  TypedWords named;
  std::size_t given = 0;
  for (const std::string& word : result) {
    if (is_number(word) && given < figures.size()) named.emplace_back(figures.at(given++));
    named.push_back(word);
  }
  return named;
}

bool takes_a_range(const TypedWords& words) {
  return person_key(words.front()) == "check-in" || person_key(words.front()) == "use";
}

// Returns whether a line that starts with a capitalised command word starts with a player's name instead. A
// child may be called Match: "Match Lee 2-0" is a result, but "Report 1 2-0" and "Player add 7up" are not.
bool starts_with_a_name(const TypedWords& words) {
  return !is_number(words.back()) && !is_number(words[1]) &&
         !is_a_whole_command(person_key(words[0]) + ' ' + person_key(words[1])) && !takes_a_range(words);
}

// Turns `21`, `2 1` or `2 - 1` into one word that `report` reads as the score 2-1. Anything else is left for
// `report` to explain.
TypedWords as_score(const TypedWords& words) {
  const std::string typed = join(words, "");
  if (!is_number(typed)) return words.empty() ? words : TypedWords{join(words, " ")};
  if (typed.size() < 2 || typed.size() > 3 || (words.size() > 1 && words.size() < typed.size())) return words;
  return {join(mapped(typed, [](char digit) { return std::string(1, digit); }), "-")};
}

TypedWords by_table(const TypedWords& words, EventGame game) {
  TypedWords result(words.begin() + 1, words.end());
  const bool is_a_draw = result.size() == 1 && card_key(result.front()) == "draw";
  if (game == EventGame::revival)
    return joined({words.front()}, is_a_draw ? TypedWords{"--draw"} : as_score(result));
  for (std::string& word : result) {
    const std::string key = card_key(word);
    if (key == "w" || key == "won" || key == "win") word = "--won";
    if (key == "l" || key == "lost" || key == "loss") word = "--lost";
  }
  return joined(
      {words.front()},
      game == EventGame::commission &&
              std::ranges::any_of(result, [](const std::string& word) { return word.starts_with("--"); })
          ? with_figures_named(result)
          : result);
}

TypedWords by_name(const TypedWords& words, EventGame game) {
  const std::string name = join({words.begin(), words.end() - 1}, " ");
  if (game == EventGame::revival && words.back() == events::absent) return {"--forfeit", name};
  if (game == EventGame::revival) return joined({"--winner", name}, as_score({words.back()}));
  return {name + '=' + words.back()};
}

}  // namespace

TypedWords in_full(TypedWords words, const std::function<EventGame()>& game) {
  // A command may be pasted with the program's name.
  if (!words.empty() && (words.front() == "steward" || words.front() == ".\\steward"))
    words.erase(words.begin());
  if (words.size() > 2 && person_key(words[0]) == "table" && is_number(words[1])) words.erase(words.begin());
  if (words.empty()) return words;
  const auto options =
      std::ranges::find_if(words, [](const std::string& word) { return word.starts_with("--"); });
  const TypedWords plain(words.begin(), options);
  const auto report = [&](const TypedWords& slip) {
    return joined(joined({"report"}, slip), TypedWords(options, words.end()));
  };
  if (plain.size() == 1 && card_key(plain.front()) == "u") words.front() = "undo";
  if (is_command(words.front())) return as_command(words);

  if (is_number(plain.front())) return report(by_table(plain, game()));
  const bool has_points = plain.back().find('=') != std::string::npos;
  const bool is_capitalised_command = is_command(person_key(plain.front()));
  if (has_points && !is_capitalised_command) return report(plain);
  const bool ends_in_score =
      plain.size() > 1 && (is_digit(plain.back()[0]) || plain.back() == events::absent);
  if (ends_in_score && (!is_capitalised_command || starts_with_a_name(plain)))
    return report(by_name(plain, game()));
  if (!is_capitalised_command) return words;
  words.front() = person_key(words.front());
  if (words.size() > 1 && is_a_whole_command(words[0] + ' ' + person_key(words[1])))
    words[1] = person_key(words[1]);
  return as_command(words);
}

std::string slip_hint(EventGame game, int table) {
  switch (game) {
    case EventGame::revival: break;
    case EventGame::saints:
      return fmt::format(
          "Type {0} 12 9 4 7 if the players at table {0} scored 12, 9, 4 and 7, in seat order.", table);
    case EventGame::timeline:
      return fmt::format("Type {0} 31 if the player at table {0} placed 31 cards, or {0} won for a win.",
                         table);
    case EventGame::commission:
      return fmt::format(
          "Type {0} won 6 9 if table {0} won in round 6 with 9 Spirit left. Type {0} lost 5 8 3 if it lost "
          "in round 5 with 8 Spirit and 3 World cards left.",
          table);
  }
  return fmt::format("Type {0} 2-1 if player 1 won 2-1 at table {0}, or name the winner: Ann 2-1", table);
}

std::string example_slip(EventGame game, int table, int seats) {
  static constexpr std::array points{"12", "9", "4", "7"};
  switch (game) {
    case EventGame::revival: break;
    case EventGame::saints:
      return fmt::format("{} {}", table,
                         join({points.begin(), points.begin() + std::min<int>(seats, points.size())}, " "));
    case EventGame::timeline: return fmt::format("{} 31", table);
    case EventGame::commission: return fmt::format("{} won 6 9", table);
  }
  return fmt::format("{} 2-1", table);
}

}  // namespace steward::cli
