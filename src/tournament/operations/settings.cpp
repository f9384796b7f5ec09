#include "tournament/operations/settings.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "tournament/event/teams.hpp"
#include "tournament/event/wording.hpp"
#include "tournament/operations/rounds.hpp"
#include "tournament/ranking/doubts.hpp"
#include "tournament/schedule/next_step.hpp"
#include "tournament/schedule/schedule.hpp"
#include "tournament/schedule/tally.hpp"

namespace steward::tournament {
namespace {

Error too_late(std::string_view what, std::string_view since) {
  return refused("too-late", fmt::format("{} cannot change once {} is paired", what, since),
                 suggest("undo") + " takes changes back, the newest first");
}

Notices drop_impossible_arrangements(Event& event, DivisionId id) {
  const Division& division = event[id];
  const Stage& last = *stages_of(division.plan).back();
  // Until round 1, the number of rounds before a cut depends on who comes.
  const bool length_is_known = !division.rounds.empty() || division.plan.rounds || !division.plan.cut;
  const int last_ordinary =
      last.traits.eliminates && length_is_known ? planned_rounds(event, id) : limits::rounds;
  Notices notices;
  for (const PlayerId member : division.members) {
    Player& player = event[member];
    for (const auto& [round, arrangement] : std::map(player.arrangements)) {
      if (arrangement == Arrangement::awarded_bye && !division.plan.game_traits().has_byes) {
        notices.push_back(drop_arrangement(
            player, round, fmt::format("{} has no byes", events::game_titles[division.plan.game])));
      } else if (arrangement == Arrangement::awarded_bye && round > division.rounds_paired() &&
                 !first_stage(division).gives_byes(event, id)) {
        notices.push_back(drop_arrangement(player, round, "here only matches earn points"));
      } else if (round > std::max(last_ordinary, division.rounds_paired())) {
        notices.push_back(
            drop_arrangement(player, round, fmt::format("that round is in the {}", last.traits.title)));
      }
    }
  }
  return notices;
}

Notices start_consolation(Event& event, DivisionId id) {
  event.require_running();
  current_stage(event[id]).add_consolation(event, id);
  Paired paired{{id}};
  seat(event, paired);
  for (const Match& match : event[id].rounds.back().matches) {
    if (match.part == Part::consolation)
      paired.notices.push_back(capitalised(match_line(event, {id, event[id].rounds_paired(), match.slot})) +
                               '.');
  }
  return paired.notices;
}

// Asks for consent if stopping a round robin early leaves some players with fewer matches to earn points
// from.
void confirm_unequal_matches(const Event& event, const Division& division, const Consent& consent) {
  if (division.rounds.empty() || !current_stage(division).traits.meets_everyone ||
      next_stage(event, division.id) != &current_stage(division) ||
      phase_of(event, division.id) != Phase::ready)
    return;
  const PerPlayer<Tally> tallies = tally(event, division.id);
  std::map<std::optional<int>, int> most;
  std::vector<PlayerId> behind = event.active_in(division.id);
  for (const PlayerId player : behind)
    most[event[player].pool] = std::max(most[event[player].pool], tallies[player].rounds());
  std::erase_if(behind,
                [&](PlayerId player) { return tallies[player].rounds() == most[event[player].pool]; });
  if (behind.empty()) return;
  consent.require(
      question("unequal-matches",
               fmt::format("the round robin is not over, and {} {} played fewer matches than others",
                           names_line(event, behind), behind.size() == 1 ? "has" : "have"),
               {{"play on", to_pair(event, division.id)}, go_on("finish now, on the points so far")}));
}

void confirm_unequal_fixtures(const Event& event, const Division& division, const Consent& consent) {
  if (!division.plan.has_teams() || phase_of(event, division.id) != Phase::ready) return;
  const Teams teams(event, division.id);
  std::vector<int> played(teams.size());
  for (const Fixture& fixture : teams.fixtures()) {
    for (const int team : fixture.teams) ++played[team];
  }
  if (std::ranges::adjacent_find(played, std::not_equal_to()) == played.end()) return;
  consent.require(
      question("unequal-matches", "the fixtures are not over, and some teams have played fewer than others",
               {{"play on", to_pair(event, division.id)}, go_on("finish now, on the points so far")}));
}

}  // namespace

Event new_event(std::string_view name, Seed seed, const Plan& plan,
                const std::vector<DivisionEntry>& divisions) {
  Event event{.name = checked_name(name, "the event's name"), .seed = seed};
  if (divisions.empty()) add_division(event, {unnamed_division, plan});
  for (const DivisionEntry& entry : divisions) add_division(event, entry);
  return event;
}

DivisionId add_division(Event& event, const DivisionEntry& entry) {
  // Divisions are searched linearly, so without a limit, importing the wrong column as divisions would seem
  // to hang.
  constexpr int most_divisions = 999;
  if (std::ssize(event.divisions) == most_divisions) {
    throw bad_input("limit", "an event holds at most " + counted(most_divisions, "division"),
                    "check that these are divisions, or split the event");
  }
  if (!event.divisions.empty()) require_tournament(event);
  check_plan(entry.plan);
  const DivisionId id{static_cast<int>(event.divisions.size()) + 1};
  event.divisions.push_back({.id = id, .plan = entry.plan});
  rename_division(event, id, entry.name);
  return id;
}

void ensure_divisions(Event& event, const std::vector<std::string>& names) {
  const auto key_of = [](const Division& division) { return person_key(division.name); };
  bool is_unused = !event.has_divisions() && event.divisions.front().name == unnamed_division &&
                   event.players.empty() &&
                   std::ranges::count(names, person_key(unnamed_division), person_key) == 0;
  for (const std::string& name : names) {
    if (std::ranges::count(event.divisions, person_key(name), key_of) > 0) continue;
    if (std::exchange(is_unused, false)) {
      rename_division(event, event.divisions.front().id, name);
    } else {
      add_division(event, {name, event.divisions.front().plan});
    }
  }
}

void rename_division(Event& event, DivisionId id, std::string_view typed) {
  const std::string name = checked_name(typed, "a division's name");
  for (const Division& other : event.divisions) {
    if (other.id == id || person_key(other.name) != person_key(name)) continue;
    throw bad_input("duplicate-division", "there is already a division called " + name,
                    "give each its own name");
  }
  event[id].name = name;
}

Notices change_plan(Event& event, DivisionId id, const Plan& plan) {
  check_plan(plan);
  Division& division = event[id];
  const Plan& old = division.plan;
  if (event.rounds_paired() > 0 && plan.game != old.game) throw too_late("the game", "round 1");
  if (!division.rounds.empty() && plan.system != old.system) throw too_late("the system", "round 1");
  if (!division.rounds.empty() && plan.format != old.format) throw too_late("the format", "round 1");
  if (!division.rounds.empty() && plan.pools != old.pools) throw too_late("the pools", "round 1");
  if (is_eliminating(division)) {
    if (plan.cut != old.cut || plan.rounds != old.rounds || plan.cycles != old.cycles ||
        plan.cut_system != old.cut_system)
      throw too_late("the rounds and the cut", "the " + bracket_or_final(division.plan));
    if (old.consolation && !plan.consolation) throw too_late("the consolation", "the knockout");
    if (plan.consolation != old.consolation && rounds_of(division, current_stage(division)).size() > 1)
      throw too_late("the consolation", "the knockout's second round");
    // The third-place match affects which players may enter a consolation of first-match losers.
    if (plan.third_place != old.third_place && plan.consolation && !plan.cut)
      throw too_late("the third-place match", "a knockout with a consolation");
    if (plan.third_place != old.third_place && current_stage(division).is_final_paired(event, id))
      throw too_late("the third-place match", "the final");
  } else if (plan.rounds && *plan.rounds < division.rounds_paired()) {
    throw refused("too-late",
                  fmt::format("{} is already paired", round_name(event, id, division.rounds_paired())),
                  fmt::format("plan at least {}, or take rounds back with ", division.rounds_paired()) +
                      suggest("undo"));
  }
  const bool adds_consolation = is_eliminating(division) && plan.consolation != old.consolation;
  division.plan = plan;
  const Notices notices = adds_consolation ? start_consolation(event, id) : Notices();
  return joined(notices, drop_impossible_arrangements(event, id));
}

Message drop_arrangement(Player& player, int round, std::string_view why) {
  const Arrangement dropped = player.arrangements.extract(round).mapped();
  return fmt::format("{} no longer {} round {}: {}.", player.name,
                     dropped == Arrangement::sits_out ? "sits out" : "has a bye in", round, why);
}

Notices finish(Event& event, const Consent& consent) {
  Notices notices;
  for (const Division& division : event.divisions) {
    require_reported(event, division.id);
    append(notices, closing_remarks(event, division.id));
    if (!division.rounds.empty() && next_stage(event, division.id) != nullptr) {
      notices.push_back(
          fmt::format("Finished early, after {}.", round_name(event, division.id, division.rounds_paired())));
    }
  }
  if (!event.finished) {
    confirm_outdated_cuts(event, consent);
    for (const Division& division : event.divisions) {
      confirm_unequal_matches(event, division, consent);
      confirm_unequal_fixtures(event, division, consent);
    }
  }
  event.finished = true;
  for (Division& division : event.divisions) division.time_up.reset();
  return notices;
}

}  // namespace steward::tournament
