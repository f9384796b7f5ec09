#include "tournament/past/past_event.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include <fmt/format.h>

#include "base/all_or_none.hpp"
#include "base/limits.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "tournament/event/audit.hpp"
#include "tournament/event/roster.hpp"
#include "tournament/event/wording.hpp"
#include "tournament/stages/bracket/bracket.hpp"
#include "tournament/stages/bracket/past_bracket.hpp"
#include "tournament/stages/schedule.hpp"
#include "tournament/stages/table_numbers.hpp"

namespace steward::tournament {
namespace {

std::vector<DivisionEntry> divisions_in(const std::vector<MatchRow>& rows, const Plan& plan) {
  std::vector<DivisionEntry> entries;
  std::set<std::string> seen;
  all_or_none(rows, [&](const MatchRow& row) {
    if (!row.division.empty() && seen.insert(person_key(row.division)).second)
      entries.push_back({checked_name(row.division, "a division's name"), plan});
  });
  return entries;
}

class Importer {
 public:
  explicit Importer(Event& event) : event_(event), registrar_(event) {}

  void add(const MatchRow& row) {
    if (!row.round) throw bad_input("bad-row", "the round is missing", "fill it in on every row");
    if (row.division.empty() && event_.has_divisions())
      throw bad_input("bad-row", "the division is missing", "fill it in on every row");
    Division& division = event_[row.division.empty() ? DivisionId{1} : find_division(event_, row.division)];
    while (division.rounds_paired() < *row.round)
      division.rounds.push_back({.number = division.rounds_paired() + 1});
    Round& round = division.rounds[*row.round - 1];
    round.stage = row.stage.value_or(division.plan.system);

    Match match = Match::bye_for(seat(row.player1, division, row),
                                 row.kind == MatchKind::awarded_bye ? *row.kind : MatchKind::bye);
    if (row.player2) {
      match = {.kind = row.kind == MatchKind::third_place ? *row.kind : MatchKind::match,
               .table = row.table,
               .player1 = match.player1,
               .player2 = seat(*row.player2, division, row),
               .result = row.result};
    } else if (row.result && row.result->winner() != Side::first && row.result->score != Score{}) {
      throw bad_input("bad-row",
                      fmt::format("{} has no opponent, which is a bye, but the score is no win", row.player1),
                      "name the opponent, or remove the row if the player missed the round");
    }
    round.append(std::move(match));
  }

 private:
  PlayerId seat(const std::string& name, const Division& division, const MatchRow& row) {
    const auto known = registrar_.directory().named(name);
    const PlayerId player = known ? *known : registrar_.add(name, {.division = division.name});
    if (event_[player].division != division.id) {
      throw bad_input("bad-row",
                      fmt::format("{} plays in both {} and {}", name, event_[event_[player].division].name,
                                  division.name),
                      "if these are two people, give them different names");
    }
    if (const auto [first, fresh] = lines_.emplace(std::pair(player, *row.round), row.place.line); !fresh) {
      throw bad_input("bad-row",
                      fmt::format("{} already plays round {} on line {}", name, *row.round, first->second),
                      "keep one row for each match; if these are two people, give them different names");
    }
    return player;
  }

  Event& event_;
  Registrar registrar_;
  std::map<std::pair<PlayerId, int>, int> lines_;
};

// Numbers the tables round by round, as if the event were being played.
void number_tables(Event& event) {
  std::vector<std::vector<Round>> all;
  all.reserve(event.divisions.size());
  for (Division& division : event.divisions) all.push_back(std::exchange(division.rounds, {}));
  for (std::size_t round = 0; round < limits::rounds; ++round) {
    for (std::size_t i = 0; i < all.size(); ++i) {
      if (round < all[i].size()) event.divisions[i].rounds.push_back(std::move(all[i][round]));
    }
    for (std::size_t i = 0; i < all.size(); ++i) {
      if (round < all[i].size()) assign_tables(event, event.divisions[i].id);
    }
  }
}

void fit_plan(Division& division) {
  const auto knockout = knockout_rounds(division);
  const int before_knockout = division.rounds_paired() - static_cast<int>(knockout.size());
  Plan& plan = division.plan;
  if (plan.rounds && *plan.rounds < before_knockout) {
    throw bad_input("bad-plan",
                    fmt::format("the file holds {}, but only {} are planned",
                                counted(before_knockout, "round"), *plan.rounds),
                    "raise " + option("rounds") + ", or leave it out");
  }
  plan.system = division.rounds.front().stage;
  if (!plan.rounds || !knockout.empty())
    plan.rounds = before_knockout > 0 ? std::optional(before_knockout) : std::nullopt;
  if (knockout.empty()) return;
  const auto& opening = knockout.front().matches;
  const auto tables =
      std::ranges::count_if(opening, [](const Match& match) { return match.player2.has_value(); });
  plan.cut = before_knockout > 0 ? std::optional(std::max(2, static_cast<int>(std::ssize(opening) + tables)))
                                 : std::nullopt;
  plan.third_place = plan.third_place ||
                     std::ranges::count(knockout.back().matches, MatchKind::third_place, &Match::kind) > 0;
}

void drop_the_absent(Event& event, const Division& division) {
  // Being knocked out is not leaving.
  const std::size_t before_knockout = division.rounds.size() - knockout_rounds(division).size();
  const Round& last = division.rounds[std::max<std::size_t>(before_knockout, 1) - 1];
  for (const PlayerId player : event.active_in(division.id)) event[player].active = false;
  for (const Match& match : last.matches)
    event[match.player1].active = event[match.player2.value_or(match.player1)].active = true;
}

}  // namespace

std::optional<PlayerId> opponent_in(const MatchRow& row, const Directory& directory) {
  if (!row.player2) return std::nullopt;
  return blaming(row.opponent_place, [&] { return directory.find(*row.player2); });
}

Event past_event(std::string_view name, Seed seed, const Plan& plan, const std::vector<MatchRow>& rows) {
  Event event = new_event(name, seed, plan, divisions_in(rows, plan));
  Importer importer(event);
  all_or_none(rows, [&](const MatchRow& row) { importer.add(row); });
  number_tables(event);

  Diagnostics faults;
  for (const std::string& fault : audit(event))
    faults.error("bad-history", {rows.front().place.file}, fault, "correct the file");
  if (faults.has_errors())
    throw bad_input("bad-history", "these results do not make up an event, so nothing was imported",
                    "mend them and try again", faults);

  for (Division& division : event.divisions) {
    rebuild_bracket(event, division.id);
    fit_plan(division);
    drop_the_absent(event, division);
  }
  event.finished = std::ranges::all_of(
      event.divisions, [&](const Division& d) { return phase_of(event, d.id) == Phase::complete; });
  return event;
}

}  // namespace steward::tournament
