#include "views/event/standings.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "base/lists.hpp"
#include "base/prose.hpp"
#include "tournament/event/wording.hpp"
#include "tournament/ranking/doubts.hpp"
#include "tournament/schedule/schedule.hpp"
#include "views/columns.hpp"
#include "views/event/matches.hpp"
#include "views/event/teams.hpp"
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

struct Placed {
  const Standing* standing;
  int place;  // unique within the division, even where the rank is shared
};

std::vector<Placed> places_in(const Standings& standings) {
  std::vector<Placed> places;
  for (const Standings::Section& section : standings.sections) {
    int place = 0;
    for (const Standing& row : section.rows) places.push_back({&row, ++place});
  }
  return places;
}

Table records_table(const Event& event, const Standings::Section& section) {
  Table table({{"Team"}, {"Player"}, right("W-L-D")});
  for (const Standing& row : section.rows)
    table.add({event[row.player].group, standing_name(event, row),
               record_text(event.game(), row.tally.wins, row.tally.losses, row.tally.draws)});
  return table;
}

Columns<Placed> standings_columns(const Event& event) {
  const auto player = [&event](const Placed& row) -> const Player& { return event[row.standing->player]; };
  Columns<Placed> columns{
      {"division", [&event, player](const Placed& row) { return event[player(row).division].name; }},
      {"rank", [](const Placed& row) { return rank_of(*row.standing); }},
      {"player", [player](const Placed& row) { return player(row).name; }},
      {"points", [](const Placed& row) { return row.standing->tally.points(); }}};
  const std::vector<events::TieBreak> in_force = event.scoring().tie_breaks;
  for (std::size_t i = 0; i < in_force.size(); ++i) {
    columns.push_back({std::string(events::tie_break_names[in_force[i]]),
                       [i](const Placed& row) { return row.standing->tie_breaks[i]; }});
  }
  return joined(columns,
                {{"wins", [](const Placed& row) { return row.standing->tally.wins; }},
                 {"losses", [](const Placed& row) { return row.standing->tally.losses; }},
                 {"draws", [](const Placed& row) { return row.standing->tally.draws; }},
                 {"active", [player](const Placed& row) { return player(row).active; }},
                 {"pool", [player](const Placed& row) { return pool_of(player(row)); }},
                 {"byes", [](const Placed& row) { return row.standing->tally.byes; }},
                 {"place",
                  [](const Placed& row) {
                    return row.standing->is_ranked() ? std::optional(row.place) : std::nullopt;
                  }},
                 {"placed_by",
                  [](const Placed& row) {
                    return row.standing->decider == Decider::none
                               ? std::nullopt
                               : std::optional(deciders[row.standing->decider]);
                  }},
                 {"group", [player](const Placed& row) { return unless_empty(player(row).group); }}});
}

}  // namespace

Standings::Section section_of(const Event& event, DivisionId division, std::optional<int> round) {
  const int last = std::min(round.value_or(every_round), event[division].rounds_paired());
  Standings::Section section{division, last, standings(event, division, last)};
  if (event[division].plan.has_teams()) section.teams = team_standings(event, {division}, last);
  return section;
}

Standings standings_of(Event event, std::optional<DivisionId> only, std::optional<int> round) {
  Standings view{.event = std::move(event)};
  for (const Division& division : view.event.divisions) {
    if (!only || division.id == only) view.sections.push_back(section_of(view.event, division.id, round));
  }
  return view;
}

std::optional<int> rank_of(const Standing& row) {
  return row.is_ranked() ? std::optional(row.rank) : std::nullopt;
}

std::string standing_name(const Event& event, const Standing& row) {
  const Player& player = event[row.player];
  if (event.is_disqualified(row.player)) return player.name + " (disqualified)";
  return player.name + (player.annulled ? " (annulled)" : player.active ? "" : " (left)");
}

std::string record_text(events::EventGame game, int wins, int losses, int draws) {
  return game == events::EventGame::revival ? fmt::format("{}-{}-{}", wins, losses, draws)
                                            : fmt::format("{}-{}", wins, losses);
}

std::string figure_text(events::TieBreak tie_break, double figure) {
  return describe(tie_break).is_share() ? percent(figure, 2)
                                        : fmt::format("{}", std::round(figure * 100) / 100);
}

Json tie_breaks_json(const std::vector<events::TieBreak>& in_force, const Standing& row) {
  Json object = Json::object();
  for (std::size_t i = 0; i < in_force.size(); ++i) {
    const auto whole = static_cast<int>(row.tie_breaks[i]);
    const bool is_whole = !describe(in_force[i]).is_share() && whole == row.tie_breaks[i];
    object[events::tie_break_names[in_force[i]]] = is_whole ? Json(whole) : Json(row.tie_breaks[i]);
  }
  return object;
}

Json shares_json(const std::vector<events::TieBreak>& in_force, const Standing& row) {
  using enum events::TieBreak;
  Json object = Json::object();
  for (std::size_t i = 0; i < in_force.size(); ++i) {
    if (in_force[i] == omw || in_force[i] == gw || in_force[i] == ogw)
      object[events::tie_break_names[in_force[i]]] = row.tie_breaks[i];
  }
  return object;
}

Table standings_table(const Event& event, const Standings::Section& section) {
  if (event[section.division].plan.has_teams()) return records_table(event, section);
  const bool by_pool = ranks_within_pools(event, section.division, section.round);
  const auto shown = event.scoring().tie_breaks;
  std::vector<Table::Heading> headings{
      right("Rank"), {"Player"}, right("Pts"), right(event.is_head_to_head() ? "W-L-D" : "W-L")};
  if (by_pool) headings.insert(headings.begin(), right("Pool"));
  for (const events::TieBreak tie_break : shown)
    headings.push_back(right(std::string(describe(tie_break).heading)));
  Table table(headings);
  for (const Standing& row : section.rows) {
    Table::Row cells{rank_of(row), standing_name(event, row), row.tally.points(),
                     record_text(event.game(), row.tally.wins, row.tally.losses, row.tally.draws)};
    if (by_pool) cells.insert(cells.begin(), pool_of(event[row.player]));
    for (std::size_t i = 0; i < shown.size(); ++i)
      cells.emplace_back(figure_text(shown[i], row.tie_breaks[i]));
    table.add(std::move(cells));
  }
  return table;
}

bool is_final(const Event& event, const Standings::Section& section) {
  const bool over = event.finished || (phase_of(event, section.division) == Phase::complete &&
                                       !outdated_cut(event, section.division));
  return over && section.round == event[section.division].rounds_paired();
}

int simulated_results(const Event& event, const Standings::Section& section) {
  return count_matches(event, section, &Match::is_simulated);
}

std::string section_title(const Event& event, const Standings::Section& section) {
  const Division& division = event[section.division];
  const std::string prefix = event.has_divisions() ? division.name + ' ' : "";
  if (event.is_log()) {
    const int games = count_matches(event, section, &Match::is_reported);
    return games == 0 ? "Standings before the first game"
                      : fmt::format("Standings of {}, {}", counted(games, "game"), days_of(event));
  }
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
  if (const int open = count_matches(event, section, &Match::is_open); open > 0 && !event.is_log())
    notes.push_back(counted(open, "table") + " still open.");
  if (const int simulated = simulated_results(event, section)) {
    notes.push_back(
        fmt::format("{} simulated, not played.", counted(simulated, "result was", "results were")));
  }
  if (division.plan.has_teams()) return joined(notes, {how_teams_rank(section.teams)});
  const Stage& stage = stage_at(event, {section.division, section.round});
  if (&stage != &first_stage(division)) {
    notes.push_back(fmt::format("The {} decides the top places; the figures are from the rounds before it.",
                                stage.traits.title));
    if (division.plan.pools)
      notes.emplace_back("After that, the place in a pool comes first, then points for each match played.");
  } else if (stage.placings(event, section.division, section.round).ranks_by_progress_only) {
    notes.emplace_back("The bracket alone decides the ranks.");
  }
  for (std::size_t i = 0; &stage == &first_stage(division) && i + 1 < section.rows.size(); ++i) {
    const Standing& first = section.rows[i];
    const Standing& second = section.rows[i + 1];
    if (first.beat_everyone && second.rank == 2 && second.tally.points() >= first.tally.points())
      notes.push_back(event[first.player].name + " comes first by beating everyone who could be played.");
  }
  if (std::ranges::any_of(section.rows, [](const Standing& row) { return row.decider != Decider::none; })) {
    notes.emplace_back(fmt::format("Tied players are ordered {}by a random draw.",
                                   event.is_head_to_head() ? "by their own match, then " : ""));
  }
  return notes;
}

std::string render(const Standings& standings, const AsText&) {
  const Event& event = standings.event;
  std::vector<std::string> sections;
  sections.reserve(standings.sections.size());
  for (const Standings::Section& section : standings.sections) {
    sections.push_back(ink(Ink::bold, wrap(event.name + ": " + section_title(event, section))) + '\n' +
                       (section.teams.empty() ? "" : laid_out(teams_table(section.teams)) + '\n') +
                       laid_out(standings_table(event, section)) + paragraphs(footnotes(event, section)));
  }
  return join(sections, "\n");
}

Json standings_json(const Standings& standings) {
  const std::vector<events::TieBreak> in_force = standings.event.scoring().tie_breaks;
  return objects_of(places_in(standings), standings_columns(standings.event),
                    [&](Json& object, const Placed& placed) {
                      object["tiebreaks"] = tie_breaks_json(in_force, *placed.standing);
                    });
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
  return table_of(places_in(standings), standings_columns(standings.event));
}

}  // namespace steward::views
