#include <algorithm>

#include <fmt/format.h>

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
        block.rows.push_back({{"", first, "(bye)"}});
        continue;
      }
      block.rows.push_back({{std::to_string(*match->table), first, event[*match->player2].name,
                             (match->result ? to_string(*match->result) : "____ - ____") +
                                 (match->kind == MatchKind::third_place ? ", for third place" : "")}});
    }
    Sheet sheet{round_title(event, id), event.name + ": pairings by table", {block}};
    if (const auto away = sitting_out(event, id); !away.empty())
      sheet.notes = {"Sitting out: " + names_line(event, away)};
    pages.push_back(html_of(sheet));
  }
  return pages;
}

Pages pairings_by_name(const Pairings& pairings) {
  const Event& event = pairings.event;
  Pages pages;
  for (const RoundId id : pairings.rounds) {
    std::vector<PlayerId> players = sitting_out(event, id);
    PerPlayer<const Match*> matches(event);
    for (const Match& match : round_at(event, id).matches) {
      matches[players.emplace_back(match.player1)] = &match;
      if (match.player2) matches[players.emplace_back(*match.player2)] = &match;
    }
    sort_by_name(event, players);

    Sheet::Block block{.columns = {{"Player"}, {"Table", key}, {"Opponent"}}};
    for (const PlayerId player : players) {
      const Match* match = matches[player];
      if (match == nullptr || !match->player2) {
        block.rows.push_back({{event[player].name, "", match == nullptr ? "(sitting out)" : "(bye)"}});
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
