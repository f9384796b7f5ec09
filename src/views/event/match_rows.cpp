#include "views/event/match_rows.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "base/prose.hpp"
#include "tournament/event/match_row.hpp"
#include "tournament/event/wording.hpp"
#include "tournament/schedule/schedule.hpp"
#include "views/columns.hpp"
#include "views/event/matches.hpp"

namespace steward::views {
namespace {

using namespace tournament;

// A row is a match, one seat of a table, or a player whom no other row names.
struct ExportRow {
  const Event* event;
  PlayerId player;  // in a two-player match, the first player
  std::optional<MatchId> id;
  int seat = 0;

  const Division& division() const { return (*event)[(*event)[player].division]; }
  const Plan& plan() const { return division().plan; }
  const Round& round() const { return division().rounds[id->round - 1]; }
  const Match& match() const { return (*event)[*id]; }
  std::optional<PlayerId> opponent() const { return id ? match().at(Side::second) : std::nullopt; }
};

using Exported = const ExportRow&;

// These two wrap a cell function, so that the cell is empty in a row that has no match, or no result.
template <class Cell>
auto of_match(Cell cell) {
  return [cell](Exported row) { return row.id ? Table::Cell(cell(row)) : Table::Cell(); };
}

template <class Cell>
auto of_result(Cell cell) {
  return [cell](Exported row) {
    return row.id && row.match().result ? Table::Cell(cell(*row.match().result, row)) : Table::Cell();
  };
}

Table::Cell status_of(const Event& event, std::optional<PlayerId> id) {
  if (!id) return {};
  if (event.is_disqualified(*id))
    return presences[event[*id].annulled ? Presence::annulled_and_disqualified : Presence::disqualified];
  const Player& player = event[*id];
  return presences[player.annulled ? Presence::annulled : player.active ? Presence::playing : Presence::left];
}

Columns<ExportRow> match_columns(const Event& event) {
  using One = Column<ExportRow>;
  using Of = const Result&;
  const One division{"division", [](Exported row) { return row.division().name; }};
  const One round{"round", of_match([](Exported row) { return row.id->round; })};
  const One table{"table", of_match([](Exported row) { return row.match().table; })};
  const One stage{"stage", of_match([](Exported row) { return systems[row.round().stage]; })};
  const One kind{"kind", [](Exported row) { return row.id ? match_kinds[row.match().kind] : entry_kind; }};
  const One cut{"cut", [](Exported row) { return row.plan().cut; }};
  const One system{"system", [](Exported row) { return systems[row.plan().system]; }};
  const One rules{"rules", [text = rules_line(event.rules, "; ")](Exported) { return text; }};
  const One date{"date",
                 of_match([](Exported row) { return row.round().date ? to_string(*row.round().date) : ""; })};
  const auto name = [](Exported row) { return (*row.event)[row.player].name; };
  const auto status = [](Exported row) { return status_of(*row.event, row.player); };

  if (!event.is_head_to_head()) {
    return {division,
            round,
            table,
            {"seat", of_match([](Exported row) { return row.seat + 1; })},
            {"player", name},
            {"points", of_result([](Of result, Exported row) {
               return result.is_empty_at(row.seat) ? Table::Cell(events::absent)
                                                   : Table::Cell(result.points_at(row.seat));
             })},
            {"won", of_result([](Of result, Exported row) { return result.as_table().is_won_by(row.seat); })},
            {"ended", of_result([](Of result, Exported) { return result.as_table().ended; })},
            {"spirit", of_result([](Of result, Exported) { return result.as_table().spirit; })},
            {"world_left", of_result([](Of result, Exported) { return result.as_table().world_left; })},
            {"game", [](Exported row) { return events::event_games[row.plan().game]; }},
            stage,
            {"status", status},
            {"planned_rounds",
             [](Exported row) {
               return row.plan().is_log() ? 0 : planned_rounds(*row.event, row.division().id);
             }},
            {"table_size", [](Exported row) { return row.plan().seats_at_a_table(); }},
            cut,
            kind,
            system,
            rules,
            date,
            {"cards", of_match([](Exported row) { return row.round().cards; })}};
  }
  return {
      division,
      round,
      table,
      {"player1", name},
      {"player2", [](Exported row) { return name_of(*row.event, row.opponent()); }},
      {"wins1", of_result([](Of result, Exported) { return result.as_match().score.wins1; })},
      {"wins2", of_result([](Of result, Exported) { return result.as_match().score.wins2; })},
      {"draws", of_result([](Of result, Exported) { return result.as_match().score.draws; })},
      {"winner", of_match([](Exported row) { return name_of(*row.event, row.match().winner()); })},
      {"outcome", of_result([](Of result, Exported) { return outcomes[result.as_match().outcome]; })},
      {"source", of_result([](Of result, Exported) { return sources[result.source]; })},
      stage,
      kind,
      {"pool",
       [](Exported row) {
         return row.id ? pool_at(*row.event, *row.id) : pool_of((*row.event)[row.player]);
       }},
      {"bracket", of_match([](Exported row) { return bracket_at(*row.event, *row.id); })},
      {"position", of_match([](Exported row) { return &row.match() - row.round().matches.data() + 1; })},
      {"status1", status},
      {"status2", [](Exported row) { return status_of(*row.event, row.opponent()); }},
      system,
      {"planned_rounds", [](Exported row) { return row.plan().rounds; }},
      {"cycles", [](Exported row) { return row.plan().cycles; }},
      cut,
      {"cut_system", [](Exported row) { return row.plan().cut ? systems[row.plan().cut_system] : ""; }},
      {"third_place", [](Exported row) { return row.plan().third_place; }},
      {"consolation", [](Exported row) { return row.plan().consolation; }},
      {"format", [](Exported row) { return revival::format_names[row.plan().format]; }},
      {"pools", [](Exported row) { return row.plan().pools; }},
      {"slot", of_match([](Exported row) { return row.id->slot; })},
      {"number1", [](Exported row) { return number(row.player); }},
      {"number2",
       [](Exported row) { return row.opponent() ? Table::Cell(number(*row.opponent())) : Table::Cell(); }},
      rules,
      date,
      {"group1", [](Exported row) { return (*row.event)[row.player].group; }},
      {"group2", [](Exported row) { return row.opponent() ? (*row.event)[*row.opponent()].group : ""; }}};
}

std::vector<ExportRow> rows_of(const Event& event, const std::vector<MatchId>& matches) {
  std::vector<ExportRow> rows;
  for (const MatchId id : matches) {
    const Seats& seats = event[id].seats;
    for (int seat = 0; seat < (event.is_head_to_head() ? 1 : seats.size()); ++seat)
      rows.push_back({&event, seats[seat], id, seat});
  }
  return rows;
}

}  // namespace

Table matches_table(const Event& event, const std::vector<MatchId>& matches) {
  return table_of(rows_of(event, matches), match_columns(event));
}

Table event_table(const Event& event) {
  const std::vector<MatchId> matches = all_matches(event);
  std::vector<ExportRow> rows = rows_of(event, matches);
  PerPlayer<bool> has_row(event);
  for (const MatchId id : matches) {
    for (const PlayerId player : event[id].seats)
      has_row[player] = has_row[player] || !event[player].pool || pool_at(event, id);
  }
  for (const Player& player : event.players) {
    if (player.has_come() && !has_row[player.id] && !event.is_log()) rows.push_back({&event, player.id});
  }
  return table_of(rows, match_columns(event));
}

}  // namespace steward::views
