#include <functional>
#include <numeric>

#include <fmt/format.h>

#include "rules/revival/scoring.hpp"
#include "rules/revival/terms.hpp"
#include "views/event/teams.hpp"
#include "views/json.hpp"
#include "views/print/event_pages.hpp"

namespace steward::views {
namespace {

using namespace tournament;

std::string slip_instructions(const Event& event, RoundId id) {
  using namespace revival;
  const bool competitive = event[id.division].plan.format == Format::competitive;
  const bool by_value = winner_by(event.rules) == WinnerBy::value;
  return fmt::format(
      "Bonuses: +{} if the Character lists the Partner{}. {}{} wins a game; then {}; then more Impact.{}",
      listed_partner_points,
      competitive ? fmt::format(", +{} for a Booster, and a Champion's or Legend's", booster_points) : "",
      competitive ? "Apply the Field Event, and count Resources after Disasters. " : "",
      by_value ? "More value" : "More Resources", by_value ? "more Resources" : "more value",
      stage_at(event, id).traits.eliminates ? " This match cannot be drawn: play a deciding game." : "");
}

}  // namespace

Pages slips(const Pairings& pairings, Slips kind) {
  constexpr int line_width = 70;
  constexpr int name_in_result = 24;
  const int name_width = kind == Slips::simple ? 18 : line_width;
  const Event& event = pairings.event;
  if (!event.is_head_to_head()) return table_slips(pairings);
  std::vector<int> games(event.scoring().best_of.games);
  std::iota(games.begin(), games.end(), 1);
  const auto seat = [&](PlayerId player) {
    const std::string name = name_with_team(event, player);
    return Json{{"name", name},
                {"size", size_class(name, name_width)},
                {"result_size", size_class(name, name_in_result)}};
  };

  Json all = Json::array();
  for (const RoundId id : pairings.rounds) {
    const std::string title = event.name + ": " + round_title(event, id);
    const std::string key = slip_instructions(event, id);
    const PerPlayer<std::string> scores = fixture_scores(event, id);
    for (const Match* match : in_table_order(round_at(event, id))) {
      if (match->is_bye()) continue;
      const std::string& score = scores[match->seats[0]];
      const std::string caption =
          score.empty() ? stage_at(event, id).match_caption(event, *match) : "with the score at " + score;
      const std::string round = match->kind == MatchKind::third_place ? event.name + ": match for third place"
                                : caption.empty() || title.ends_with(caption)
                                    ? title
                                    : fmt::format("{}, {}", title, caption);
      all.emplace_back(Json{{"table", match->table},
                            {"round", round},
                            {"size", size_class(round, line_width)},
                            {"players", Json::array({seat(match->seats[0]), seat(match->seats[1])})},
                            {"may_draw", !stage_at(event, id).traits.eliminates},
                            {"key", key}});
    }
  }
  if (all.empty()) return {};
  return {fill(kind == Slips::simple ? "simple_slips" : "slips", {{"slips", std::move(all)},
                                                                  {"is_signed", kind == Slips::with_working},
                                                                  {"games", array_of(games, std::identity())},
                                                                  {"multiplier", revival::partner_multiplier},
                                                                  {"power_up", revival::power_up_points}})};
}

}  // namespace steward::views
