#include <algorithm>

#include <fmt/format.h>

#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "tournament/event/wording.hpp"
#include "views/print/event_pages.hpp"
#include "views/print/sheet.hpp"

namespace steward::views {

using namespace tournament;
using enum Sheet::Style;

Pages pairings_by_table(const Pairings& pairings) {
  const Event& event = pairings.event;
  Pages pages;
  for (const RoundId id : pairings.rounds) {
    Sheet::Block block{.columns = {{"Table", key}, {"Player 1"}, {"Player 2"}, {"Result", label}}};
    for (const Match* match : in_table_order(round_at(event, id))) {
      const std::string& first = event[match->player1].name;
      if (!match->player2) {
        block.rows.push_back({{"", first, "(bye)", result_cell(event, id, *match, "")}});
        continue;
      }
      block.rows.push_back({{std::to_string(*match->table), first, event[*match->player2].name,
                             result_cell(event, id, *match, "____ - ____")}});
    }
    pages.push_back(html_of(
        {round_title(event, id), event.name + ": pairings by table", {block}, absence_lines(event, id)}));
  }
  return pages;
}

Pages pairings_by_name(const Pairings& pairings) {
  const Event& event = pairings.event;
  Pages pages;
  for (const RoundId id : pairings.rounds) {
    std::vector<PlayerId> players =
        joined(sitting_out(event, id), stage_at(event, id).resting(event, id.division, round_at(event, id)));
    PerPlayer<const Match*> matches(event);
    for (const Match& match : round_at(event, id).matches) {
      for (const PlayerId player : match.seats()) matches[players.emplace_back(player)] = &match;
    }
    sort_by_name(event, players);

    Sheet::Block block{.columns = {{"Player"}, {"Table", key}, {"Opponent"}}};
    for (const PlayerId player : players) {
      const Match* match = matches[player];
      if (match == nullptr || !match->player2) {
        const char* unseated = event[player].arranged_for(id.number) ? "(sitting out)" : "(resting)";
        block.rows.push_back({{event[player].name, "", match == nullptr ? unseated : "(bye)"}});
      } else {
        block.rows.push_back(
            {{event[player].name, std::to_string(*match->table), event[*match->opponent_of(player)].name}});
      }
    }
    pages.push_back(html_of({round_title(event, id), event.name + ": find your name", {block}}));
  }
  return pages;
}

}  // namespace steward::views
