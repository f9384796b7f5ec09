#include "views/event/standings.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/prose.hpp"
#include "tournament/event/wording.hpp"
#include "tournament/stages/schedule.hpp"
#include "views/json.hpp"
#include "views/receipt.hpp"
#include "views/table.hpp"
#include "views/terminal.hpp"

namespace steward::views {
namespace {

using namespace tournament;

int count_matches(const Event& event, const Standings::Section& section, bool (Match::*wanted)() const) {
  std::ptrdiff_t count = 0;
  for (const Round& round : event[section.division].rounds) {
    if (round.number <= section.round) count += std::ranges::count_if(round.matches, wanted);
  }
  return static_cast<int>(count);
}

}  // namespace

Standings standings_of(Event event, std::optional<DivisionId> only, std::optional<int> round) {
  Standings view{.event = std::move(event)};
  for (const Division& division : view.event.divisions) {
    if (only && division.id != only) continue;
    const int last = std::min(round.value_or(limits::rounds), division.rounds_paired());
    view.sections.push_back({division.id, last, standings(view.event, division.id, last)});
  }
  return view;
}

std::vector<std::string> standing_cells(const Event& event, const Standing& row) {
  const Player& player = event[row.player];
  return {std::to_string(row.rank),
          player.active ? player.name : player.name + " (left)",
          std::to_string(row.tally.points()),
          fmt::format("{}-{}-{}", row.tally.wins, row.tally.losses, row.tally.draws),
          percent(row.omw, 2),
          percent(row.gw, 2),
          percent(row.ogw, 2)};
}

bool is_final(const Event& event, const Standings::Section& section) {
  const bool over = event.finished || phase_of(event, section.division) == Phase::complete;
  return over && section.round == event[section.division].rounds_paired();
}

int simulated_results(const Event& event, const Standings::Section& section) {
  return count_matches(event, section, &Match::is_simulated);
}

std::string section_title(const Event& event, const Standings::Section& section) {
  const Division& division = event[section.division];
  const std::string prefix = event.has_divisions() ? division.name + ' ' : "";
  if (section.round == 0) return capitalised(prefix + "standings before round 1");
  if (is_final(event, section)) return capitalised(prefix + "final standings");
  return capitalised(fmt::format("{}standings {} round {}", prefix,
                                 count_matches(event, section, &Match::is_open) > 0 ? "during" : "after",
                                 section.round));
}

std::vector<std::string> footnotes(const Event& event, const Standings::Section& section) {
  std::vector<std::string> notes;
  const Division& division = event[section.division];
  if (section.round == 0) return notes;
  if (const int open = count_matches(event, section, &Match::is_open))
    notes.push_back(counted(open, "table") + " still open.");
  if (const int simulated = simulated_results(event, section)) {
    notes.push_back(
        fmt::format("{} simulated, not played.", counted(simulated, "result was", "results were")));
  }
  if (division.rounds[section.round - 1].stage != division.rounds.front().stage) {
    notes.emplace_back("The knockout decides the top places; the figures are from the rounds before it.");
  }
  if (std::ranges::any_of(section.rows, [](const Standing& row) { return row.decider != Decider::none; })) {
    notes.emplace_back("Players who share a rank are listed head to head, then by seeded lot.");
  }
  return notes;
}

std::string render(const Standings& standings, const AsText&) {
  const Event& event = standings.event;
  std::vector<std::string> sections;
  for (const Standings::Section& section : standings.sections) {
    Table table(
        {right("Rank"), {"Player"}, right("Pts"), right("W-L-D"), right("OMW"), right("GW"), right("OGW")});
    for (const Standing& row : section.rows) table.add_texts(standing_cells(event, row));
    sections.push_back(ink(Ink::bold, wrap(event.name + ": " + section_title(event, section))) + '\n' +
                       laid_out(table) + paragraphs(footnotes(event, section)));
  }
  return join(sections, "\n");
}

Json standings_json(const Standings& standings) {
  const Event& event = standings.event;
  Json rows = Json::array();

  for (const Standings::Section& section : standings.sections) {
    int place = 0;
    for (const Standing& row : section.rows) {
      rows.emplace_back(
          Json{{"division", event[section.division].name},
               {"rank", row.rank},
               {"player", event[row.player].name},
               {"points", row.tally.points()},
               {"omw", row.omw},
               {"gw", row.gw},
               {"ogw", row.ogw},
               {"wins", row.tally.wins},
               {"losses", row.tally.losses},
               {"draws", row.tally.draws},
               {"byes", row.tally.byes},
               {"active", event[row.player].active},
               {"place", ++place},
               {"placed_by", row.decider == Decider::none ? Json() : Json(deciders[row.decider])}});
    }
  }
  return rows;
}

void render(const Standings& standings, const AsJson& out) {
  int simulated = 0;
  for (const Standings::Section& section : standings.sections)
    simulated += simulated_results(standings.event, section);
  out.add({{"event", standings.event.name},
           {"simulated_results", simulated},
           {"standings", standings_json(standings)}});
}

Table render(const Standings& standings, AsTable) {
  const Event& event = standings.event;

  Table table = Table::with_columns(
      {"division", "rank", "player", "points", "omw", "gw", "ogw", "wins", "losses", "draws", "active"});
  for (const Standings::Section& section : standings.sections) {
    for (const Standing& row : section.rows) {
      table.add({event[section.division].name, row.rank, event[row.player].name, row.tally.points(), row.omw,
                 row.gw, row.ogw, row.tally.wins, row.tally.losses, row.tally.draws,
                 event[row.player].active});
    }
  }
  return table;
}

}  // namespace steward::views
