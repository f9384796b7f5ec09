#include <algorithm>

#include <fmt/format.h>

#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "tournament/event/wording.hpp"
#include "views/event/teams.hpp"
#include "views/print/event_pages.hpp"
#include "views/print/sheet.hpp"

namespace steward::views {

using namespace tournament;
using enum Sheet::Style;

namespace {

// In a team event, the running score takes the place of `purpose`.
std::string subtitle_of(const Event& event, RoundId id, const std::string& purpose) {
  const std::string score = running_score(event, id);
  return event.name + ": " + (score.empty() ? purpose : score);
}

Sheet::Block matches_block(const Event& event, RoundId id) {
  Sheet::Block block{.columns = {{"Table", key}, {"Player 1"}, {"Player 2"}, {"Result", label}}};
  for (const Match* match : in_table_order(round_at(event, id))) {
    block.rows.push_back(
        {{match->table ? std::to_string(*match->table) : "", name_with_team(event, match->seats[0]),
          match->is_bye() ? "(bye)" : name_with_team(event, match->seats[1]),
          result_cell(event, id, *match, match->is_bye() ? "" : "____ - ____")}});
  }
  return block;
}

Sheet::Block tables_block(const Event& event, RoundId id) {
  const Table table = tables_with_players(event, id, "______________");
  Sheet::Block block{.columns = {{"Table", key}, {table.headings()[1].text}, {"Result", label}}};
  for (const Table::Row& row : table.rows()) block.rows.push_back({mapped(row, &Table::Cell::text)});
  return block;
}

}  // namespace

Pages pairings_by_table(const Pairings& pairings) {
  const Event& event = pairings.event;
  Pages pages;
  for (const RoundId id : pairings.rounds) {
    const Sheet::Block block = !event.is_head_to_head() ? tables_block(event, id) : matches_block(event, id);
    pages.push_back(html_of({round_title(event, id),
                             subtitle_of(event, id, "pairings by table"),
                             {block},
                             absence_lines(event, id)}));
  }
  return pages;
}

Pages pairings_by_name(const Pairings& pairings) {
  const Event& event = pairings.event;
  Pages pages;
  for (const RoundId id : pairings.rounds) {
    Sheet::Block block{.columns = {{"Player"},
                                   {"Table", key},
                                   !event.is_head_to_head() ? Sheet::Column{""} : Sheet::Column{"Opponent"}}};
    for (const auto& [player, match] : seats_by_name(event, id)) {
      if (match == nullptr || match->is_bye()) {
        const char* unseated = event[player].arranged_for(id.number) ? "(sitting out)" : "(resting)";
        block.rows.push_back({{name_with_team(event, player), "", match == nullptr ? unseated : "(bye)"}});
      } else {
        block.rows.push_back(
            {{name_with_team(event, player), std::to_string(*match->table),
              !event.is_head_to_head() ? fmt::format("seat {}", *match->seats.seat_of(player) + 1)
                                       : name_with_team(event, *match->opponent_of(player))}});
      }
    }
    pages.push_back(html_of({round_title(event, id), subtitle_of(event, id, "find your name"), {block}}));
  }
  return pages;
}

}  // namespace steward::views
