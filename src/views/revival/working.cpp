#include "views/revival/working.hpp"

#include <cstdlib>

#include <fmt/format.h>

#include "base/prose.hpp"
#include "rules/revival/foul_text.hpp"
#include "views/json.hpp"

namespace steward::views {

using namespace revival;

namespace {

// Returns a term such as " + 5" or " − 3", or an empty string for 0.
std::string term(int amount) {
  return amount == 0 ? "" : fmt::format(" {} {}", amount < 0 ? "−" : "+", std::abs(amount));
}

std::string equation(const std::string& left, int total) {
  const std::string right = std::to_string(total);
  return left == right ? right : left + " = " + right;
}

}  // namespace

std::string working(const TopRow& row) {
  std::string bonuses;
  for (const int bonus : row.bonuses) bonuses += term(bonus);
  std::string left = std::to_string(row.character) + bonuses;
  if (row.multiplier != 1)
    left = fmt::format("{} × {}", bonuses.empty() ? left : '(' + left + ')', row.multiplier);
  return equation(left, row.total());
}

std::string working(const BottomRow& row) {
  std::string left = std::to_string(row.action);
  for (int i = 0; i < row.power_ups; ++i) left += term(row.each_power_up);
  return equation(left, row.total());
}

std::string working(const Tally& tally) {
  const std::string left = fmt::format("{} + {}{}{}", tally.top.total(), tally.bottom.total(),
                                       term(tally.field_event), term(tally.adjustment));
  return tally.sum() < 0 ? left + " is below 0, so 0" : equation(left, tally.impact());
}

std::string purchase_working(const Terms& terms, const Board& board, const Moves& purchases) {
  int total = 0;
  std::vector<std::string> parts;
  for (const Move move : purchases) {
    const int cost = cost_of(terms, board, move.resource());
    parts.push_back(fmt::format("{} {}", describe(terms, move), cost));
    total += cost;
  }
  return join(parts, " + ") + (parts.size() > 1 ? fmt::format(" = {}", total) : "");
}

std::string haul_text(const Haul& haul) {
  return haul.count == 0 ? "none" : fmt::format("{} worth {}", haul.count, haul.value);
}

std::string verdict_text(const std::optional<Win>& win, const BySeat<Haul>& hauls,
                         const BySeat<std::string>& players) {
  if (!win) return "Drawn: tied on count, value and Impact.";
  const auto on = [&](std::string_view what, int Haul::*figure) {
    return fmt::format("{} wins on {}, {} to {}.", players[win->seat], what, hauls[win->seat].*figure,
                       hauls[opposite(win->seat)].*figure);
  };
  switch (win->on) {
    case Criterion::count: return on("count of Resources", &Haul::count);
    case Criterion::value: return on("value of Resources", &Haul::value);
    case Criterion::impact: return on("Impact", &Haul::impact);
    case Criterion::lot: break;
  }
  return players[win->seat] + " wins by a random draw.";
}

std::string games_text(const MatchScore& score, const BySeat<std::string>& players) {
  return fmt::format("Games won: {} {}, {} {}.\n", players.first, score.wins.first, players.second,
                     score.wins.second);
}

Json verdict_json(const std::optional<Win>& win, const BySeat<std::string>& players) {
  return {{"winner", win ? Json(players[win->seat]) : Json()},
          {"won_on", win ? Json(criteria[win->on]) : Json()}};
}

Json side_json(const std::string& player, const Tally& tally, const Haul& haul) {
  return {{"name", player},
          {"top_row", tally.top.total()},
          {"bottom_row", tally.bottom.total()},
          {"impact", tally.impact()},
          {"resource_count", haul.count},
          {"resource_value", haul.value},
          {"working", Json{{"top_row", working(tally.top)},
                           {"bottom_row", working(tally.bottom)},
                           {"impact", working(tally)}}}};
}

}  // namespace steward::views
