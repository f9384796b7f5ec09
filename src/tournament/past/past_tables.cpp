#include "tournament/past/past_tables.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "base/all_or_none.hpp"
#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "tournament/operations/roster.hpp"
#include "tournament/operations/settings.hpp"
#include "tournament/schedule/schedule.hpp"

namespace steward::tournament {
namespace {

class TableImporter {
 public:
  explicit TableImporter(Event& event) : event_(event), registrar_(event) {}

  void add(const TableRows& rows) {
    if (!rows.round || !rows.table || rows.names.empty())
      throw bad_input("bad-row", "the round, the table or the player is missing",
                      "fill them in on every row");
    Division& division =
        event_[division_or_only(event_, rows.division.empty() ? std::nullopt : std::optional(rows.division))];
    stated_.try_emplace(division.id, rows.plan);
    while (division.rounds_paired() < *rows.round)
      division.rounds.push_back({division.rounds_paired() + 1, System::tables});
    Round& round = division.rounds[*rows.round - 1];
    if (rows.is_final) round.stage = System::final_table;

    std::vector<PlayerId> players;
    for (std::size_t seat = 0; seat < rows.names.size(); ++seat) {
      const auto known = registrar_.directory().named(rows.names[seat]);
      players.push_back(known ? *known : registrar_.add(rows.names[seat], {.division = division.name}));
      if (const auto presence = rows.presences[seat]) presences_[players.back()] = *presence;
    }
    Match& match = round.append(Match::among(players));
    match.table = rows.table;
    if (rows.report)
      match.result = {.source = Source::imported,
                      .seats = seat_results(event_.game(), *rows.report, match.seats().size())};
  }

  // Once the rounds are known to be sound.
  void settle(Division& division, const PlanChange& given) {
    const bool has_final = division.rounds.back().stage == System::final_table;
    const int ordinary = division.rounds_paired() - (has_final ? 1 : 0);
    if (has_final && (ordinary == 0 || division.rounds.back().matches.size() > 1 ||
                      division.rounds[ordinary - 1].stage != System::tables))
      throw bad_input("bad-history", "a final is one table, after the other rounds",
                      "mend the column `stage`");
    Plan plan = given.applied_to(
        stated_[division.id].applied_to(PlanChange{.rounds = ordinary}.applied_to(division.plan)));
    const int finalists = division.rounds.back().matches.front().seats().size();
    if (has_final)
      plan = PlanChange{.rounds = ordinary, .cut = plan.cut.value_or(finalists)}.applied_to(plan);
    if (plan.rounds.value_or(events::usual_table_rounds) < ordinary) {
      throw bad_input("bad-plan",
                      fmt::format("the file holds {}, and fewer are planned", counted(ordinary, "round")),
                      "raise " + option("rounds") + ", or leave it out");
    }
    check_plan(plan);
    division.plan = plan;

    const PerPlayer<bool> seated = seated_in(event_, division.rounds[ordinary - 1]);
    for (const PlayerId player : event_.active_in(division.id))
      event_[player].active =
          presences_.contains(player) ? presences_[player] == Presence::playing : seated[player];
  }

 private:
  Event& event_;
  Registrar registrar_;
  std::map<DivisionId, PlanChange> stated_;
  std::map<PlayerId, Presence> presences_;
};

}  // namespace

Event past_tables(std::string_view name, Seed seed, const PlanChange& given,
                  const std::vector<TableRows>& tables, const HouseRules& rules) {
  Event event = new_event(name, seed, given.applied_to({}));
  event.rules = rules;
  std::vector<std::string> divisions = mapped(tables, &TableRows::division);
  std::erase(divisions, "");
  divisions.erase(std::unique(divisions.begin(), divisions.end()), divisions.end());
  ensure_divisions(event, divisions);

  TableImporter importer(event);
  all_or_none(tables, [&](const TableRows& rows) { importer.add(rows); });
  require_sound(event, tables.front().place.file);
  for (Division& division : event.divisions) importer.settle(division, given);
  event.finished = is_played_out(event);
  return event;
}

}  // namespace steward::tournament
