#include "views/saints/scores.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/prose.hpp"
#include "views/diagnostics.hpp"
#include "views/json.hpp"
#include "views/saints/setup.hpp"
#include "views/terminal.hpp"

namespace steward::views {
namespace {

using saints::Player;

std::string item(int points, std::string_view reason) {
  constexpr std::string_view indent = "      ";
  return fmt::format("{:4}  {}\n", points,
                     wrap(reason, page_width - static_cast<int>(indent.size()), indent));
}

std::vector<history::Letter> completed_letters(const saints::Hand& hand) {
  std::vector<history::Letter> letters;
  for (const saints::HeldStack& held : hand.stacks()) {
    if (held.is_complete()) letters.push_back(held.stack.letter);
  }
  return letters;
}

std::string stacks_text(const saints::Hand& hand, int points) {
  std::vector<std::string> complete;
  std::vector<std::string> unfinished;
  for (const saints::HeldStack& held : hand.stacks()) {
    const std::string letter = to_string(held.stack.letter);
    if (held.is_complete()) {
      complete.push_back(fmt::format("{} ({})", letter, held.stack.size));
    } else {
      unfinished.push_back(fmt::format("{} ({} of {})", letter, held.cards.size(), held.stack.size));
    }
  }
  return item(points, complete.empty() ? "no completed stack" : "completed: " + join(complete, ", ")) +
         (unfinished.empty() ? "" : item(0, "unfinished: " + join(unfinished, ", ")));
}

std::string role_text(const Player& player, const saints::Score& score) {
  if (!player.role) return item(0, "no role was given");
  std::vector<history::Letter> lacking = player.role->stacks;
  std::erase_if(lacking, [&](history::Letter stack) { return player.hand.has_completed(stack); });
  std::string text =
      item(score.role_stacks, lacking.empty() ? "the role's stacks are complete"
                                              : "the role still needs " + and_list(to_strings(lacking)));
  if (score.role_artifact > 0) text += item(score.role_artifact, "the role's own artifact");
  return text;
}

}  // namespace

std::string working_text(const std::vector<Player>& players) {
  std::string text;
  for (const Player& player : players) {
    const saints::Score score = saints::score(player);
    const std::string role = player.role ? ": " + describe(*player.role) : "";
    text += wrap(ink(Ink::bold, player.name) + role, page_width, "  ") + '\n' +
            stacks_text(player.hand, score.stacks);
    if (score.artifacts > 0)
      text += item(score.artifacts, "artifacts: " + join(names_of(player.hand.artifacts()), ", "));
    text += role_text(player, score) + item(score.points(), "in all") + '\n';
  }
  return text;
}

std::string winners_text(const std::vector<saints::Result>& results) {
  const std::vector<std::string> names = saints::winners(results);
  const int points = std::ranges::find(results, names.front(), &saints::Result::name)->points;
  return fmt::format("{} {} with {}.", and_list(names), names.size() == 1 ? "wins" : "share the win",
                     counted(points, "point"));
}

Json scores_json(const std::vector<Player>& players) {
  return array_of(players, [](const Player& player) {
    const saints::Score score = saints::score(player);
    return Json{{"name", player.name},
                {"points", score.points()},
                {"role", player.role && !player.role->name.empty() ? Json(player.role->name) : Json()},
                {"completed_stacks", to_strings(completed_letters(player.hand))},
                {"stack_points", score.stacks},
                {"artifact_points", score.artifacts},
                {"role_stacks_bonus", score.role_stacks},
                {"role_artifact_bonus", score.role_artifact},
                {"hand", names_of(player.hand.cards())}};
  });
}

std::string render(const SaintsScores& scores, const AsText& style) {
  return diagnostics_text(scores.notes, style) + working_text(scores.players) +
         wrap(winners_text(saints::results_of(scores.players))) + '\n';
}

void render(const SaintsScores& scores, const AsJson& out) {
  out.add({{"players", scores_json(scores.players)},
           {"winners", saints::winners(saints::results_of(scores.players))},
           {"diagnostics", diagnostics_json(scores.notes, out)}});
}

Table render(const SaintsScores& scores, AsTable) {
  Table table = Table::with_columns(
      {"player", "stack_points", "artifact_points", "role_stacks_bonus", "role_artifact_bonus", "points"});
  for (const Player& player : scores.players) {
    const saints::Score score = saints::score(player);
    table.add(
        {player.name, score.stacks, score.artifacts, score.role_stacks, score.role_artifact, score.points()});
  }
  return table;
}

}  // namespace steward::views
