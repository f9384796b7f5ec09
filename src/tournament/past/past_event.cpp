#include "tournament/past/past_event.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include <fmt/format.h>

#include "base/all_or_none.hpp"
#include "base/limits.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "tournament/event/wording.hpp"
#include "tournament/operations/audit.hpp"
#include "tournament/operations/reporting.hpp"
#include "tournament/operations/roster.hpp"
#include "tournament/operations/table_numbers.hpp"
#include "tournament/schedule/schedule.hpp"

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
  Importer(Event& event, const PlanChange& given)
      : event_(event), given_(given), registrar_(event), best_of_(event.scoring().best_of) {}

  // A round robin's timetable goes by the order of entry, so an export's players are entered in their old
  // order.
  void enter_in_order(const std::vector<MatchRow>& rows) {
    std::map<int, std::pair<const MatchRow*, std::size_t>> by_number;
    for (const MatchRow& row : rows) {
      for (std::size_t i = 0; i < row.players.size(); ++i) {
        if (row.players[i].number) by_number.try_emplace(*row.players[i].number, &row, i);
      }
    }
    for (const auto& [number, found] : by_number) {
      const MatchRow& row = *found.first;
      if (row.division.empty() || registrar_.directory().named(row.names[found.second])) continue;
      blaming(row.place,
              [&, name = found.second] { registrar_.add(row.names[name], {.division = row.division}); });
    }
  }

  void add(const MatchRow& row) {
    if (!row.round && !row.is_entry)
      throw bad_input("bad-row", "the round is missing", "fill it in on every row");
    if (row.division.empty() && event_.has_divisions())
      throw bad_input("bad-row", "the division is missing", "fill it in on every row");
    Division& division = event_[row.division.empty() ? DivisionId{1} : find_division(event_, row.division)];
    if (row.plan && stated_.insert(division.id).second) {
      division.plan = given_.applied_to(*row.plan);
      check_plan(division.plan);
    }
    if (row.names.empty())
      throw bad_input("bad-row", "the player's name is empty", "fill it in on every row");
    Match match{.table = row.table, .part = row.part.value_or(Part::main)};
    for (const std::string& name : row.names) match.seats.add(seat(name, division, row));
    if (row.is_entry) return take_details(row, match, first_stage(division));

    while (division.rounds_paired() < *row.round)
      division.rounds.push_back({division.rounds_paired() + 1, division.plan.system});
    Round& round = division.rounds[*row.round - 1];
    const System system = system_of(row, division.plan);
    round.stage = traits_of(system).recorded_as;
    systems_[division.id][round.stage] = system;

    take_result(row, match);
    take_details(row, match, stage_for(system));
    if (match.kind == MatchKind::awarded_bye)
      event_[match.seats[0]].arrangements[round.number] = Arrangement::awarded_bye;
    round.date = row.date;
    round.cards = row.cards;
    Match& added = round.append(std::move(match));
    has_slots_ = has_slots_ && row.slot >= added.slot && (row.slot == 0 || !event_.is_log());
    if (has_slots_) added.slot = *row.slot;
  }

  // Adjusts the division's plan to its imported rounds. Call it only after the rounds have passed the audit.
  void fit_plan(Division& division, RowOrder order) {
    if (event_.is_log() || (division.rounds.empty() && stated_.contains(division.id))) return;
    if (division.rounds.empty())
      throw bad_input("bad-history",
                      "the file has no match of " + (event_.has_divisions() ? division.name : event_.name),
                      "enter players with " + suggest("player import", {blank("FILE")}));
    Plan& plan = division.plan;
    const bool is_stated = stated_.contains(division.id);
    const System first = division.rounds.front().stage;
    const System last = division.rounds.back().stage;
    plan.system = systems_[division.id][first];
    const SystemTraits& traits = traits_of(first);
    const int opening_rounds =
        traits.eliminates ? 0 : static_cast<int>(rounds_of(division, first_stage(division)).size());
    if (plan.rounds && *plan.rounds < opening_rounds) {
      throw bad_input("bad-plan",
                      fmt::format("the file holds {}, but only {} are planned",
                                  counted(opening_rounds, "round"), *plan.rounds),
                      "raise " + option("rounds") + ", or leave it out");
    }
    if (!traits.has_cycles()) plan.cycles = 1;
    if (traits.eliminates) plan.rounds = plan.cut = std::nullopt;
    if (last == System::final_table) plan.rounds = opening_rounds;
    if (!traits.eliminates && !is_stated && !given_.cycles && (!plan.rounds || last != first))
      plan.rounds = opening_rounds;
    if (last != first && (!is_stated || !plan.cut))
      plan.cut = players_in(rounds_of(division, stage_for(last)).front());
    plan.cut_system = last != first ? systems_[division.id][last]
                      : plan.cut    ? plan.cut_system
                                    : Plan().cut_system;

    fit_pools(division);
    if (!has_slots_ || !is_stated || !follows_its_plan(event_, division.id))
      current_stage(division).adopt(event_, division.id, order);
  }

  void drop_the_absent(const Division& division) {
    const Stage& stage = first_stage(division);
    // A player who rests, or was knocked out, is missing from a round without having left.
    if (has_presences_ || event_.is_log() || division.rounds.empty() ||
        !stage.gives_byes(event_, division.id))
      return;
    const Round& last = stage.traits.eliminates ? division.rounds.front() : rounds_of(division, stage).back();
    const PerPlayer<bool> seated = seated_in(event_, last);
    for (const PlayerId player : event_.active_in(division.id)) event_[player].active = seated[player];
  }

 private:
  void fit_pools(Division& division) {
    Plan& plan = division.plan;
    int pools = 0;
    for (const PlayerId player : division.members) pools = std::max(pools, event_[player].pool.value_or(0));
    if (pools == 0 && plan.pools && traits_of(plan.system).meets_everyone)
      throw bad_input("bad-plan", "the file does not say who is in which pool",
                      "add a column `pool` with each match's letter");
    if (!stated_.contains(division.id) || pools > plan.pools)
      plan.pools = pools > 1 ? std::optional(pools) : std::nullopt;
    for (const PlayerId player : division.members) {
      if (!plan.pools) event_[player].pool.reset();
    }
  }

  static int players_in(const Round& round) {
    int players = 0;
    for (const Match& match : round.matches) players += match.part == Part::main ? match.seats.size() : 0;
    return std::max(2, players);
  }

  // Returns the row's system. A row may record any bracket as a knockout, and the plan then says which kind.
  static System system_of(const MatchRow& row, const Plan& plan) {
    const System stage = row.stage.value_or(plan.system);
    const System planned = plan.cut ? plan.cut_system : plan.system;
    return stage == traits_of(planned).recorded_as ? planned : stage;
  }

  void take_result(const MatchRow& row, Match& match) const {
    if (match.seats.size() == 1 && event_.game_traits().has_byes) {
      if (row.result && row.result->verdict_at(0) != Verdict::won &&
          row.result->as_match().score != Score{}) {
        throw bad_input(
            "bad-row",
            fmt::format("{} has no opponent, which is a bye, but the score is no win", row.names.front()),
            "name the opponent, or remove the row if the player missed the round");
      }
      match.kind = row.kind == MatchKind::awarded_bye ? *row.kind : MatchKind::bye;
      match.table.reset();
      match.result = MatchResult::bye(best_of_);
      return;
    }
    if (row.kind == MatchKind::third_place) match.kind = *row.kind;
    if (!row.result) return;
    match.result = row.result->is_match()
                       ? fitted(*row.result, best_of_)
                       : checked(row.result->as_table(), event_.game(), match.seats.size(), row.cards);
    match.result->source = row.result->source == Source::simulated ? Source::simulated : Source::imported;
  }

  void take_details(const MatchRow& row, const Match& match, const Stage& stage) {
    const auto pool = stage.traits.meets_everyone ? parse_pool(row.pool) : std::nullopt;
    for (int seat = 0; seat < match.seats.size(); ++seat) {
      Player& player = event_[match.seats[seat]];
      if (pool && player.pool.value_or(*pool) != pool) {
        throw bad_input("bad-row",
                        fmt::format("{} plays in both pool {} and pool {}", player.name,
                                    pool_name(*player.pool), pool_name(*pool)),
                        "a player stays in one pool");
      }
      if (pool) player.pool = pool;
      if (!row.players.empty() && !row.players[seat].group.empty() && player.group.empty())
        change_details(event_, player.id, {.group = row.players[seat].group});
      if (const auto stated = row.players.empty() ? std::nullopt : row.players[seat].presence) {
        has_presences_ = true;
        player.active = stated == Presence::playing;
        player.annulled = stated == Presence::annulled || stated == Presence::annulled_and_disqualified;
        if (stated >= Presence::disqualified && !event_.is_disqualified(player.id))
          event_.penalties.push_back(
              {player.id, 0, PenaltyKind::disqualification, "as the imported file says"});
      }
    }
  }

  PlayerId seat(const std::string& name, const Division& division, const MatchRow& row) {
    const auto known = registrar_.directory().named(name);
    const PlayerId player = known ? *known : registrar_.add(name, {.division = division.name});
    if (event_[player].division != division.id) {
      throw bad_input("bad-row",
                      fmt::format("{} plays in both {} and {}", name, event_[event_[player].division].name,
                                  division.name),
                      "if these are two people, give them different names");
    }
    if (const auto [first, fresh] = lines_.emplace(std::pair(player, row.round.value_or(0)), row.place.line);
        !fresh && row.round) {
      throw bad_input("bad-row",
                      fmt::format("{} already plays round {} on line {}", name, *row.round, first->second),
                      "keep one row for each match; if these are two people, give them different names");
    }
    return player;
  }

  Event& event_;
  const PlanChange& given_;
  std::set<DivisionId> stated_;  // the divisions whose plan is in the rows
  Registrar registrar_;
  events::BestOf best_of_;
  std::map<std::pair<PlayerId, int>, int> lines_;
  std::map<DivisionId, std::map<System, System>> systems_;  // each system, by the stage its rounds record
  bool has_presences_ = false;
  bool has_slots_ = true;  // Whether every row so far has given a usable slot for its match.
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
    TableNumbers numbers(event);
    for (std::size_t i = 0; i < all.size(); ++i) {
      if (round < all[i].size()) numbers.assign(event.divisions[i].id);
    }
  }
}

}  // namespace

Event past_event(std::string_view name, Seed seed, const PlanChange& given, std::vector<MatchRow> rows,
                 const HouseRules& rules) {
  // If the rows state a plan, `given` is applied to that later, because it may make no sense on its own.
  const bool is_stated = std::ranges::all_of(rows, [](const MatchRow& row) { return row.plan.has_value(); });
  const Plan plan = (is_stated ? PlanChange{.game = given.game} : given).applied_to({});
  Event event = new_event(name, seed, plan, divisions_in(rows, plan));
  event.rules = rules;
  Importer importer(event, given);
  const auto has_position = [](const MatchRow& row) { return row.position || row.is_entry; };
  const RowOrder order = std::ranges::all_of(rows, has_position) ? RowOrder::exact : RowOrder::unknown;
  if (order == RowOrder::exact) {
    std::ranges::sort(rows, {}, [](const MatchRow& row) {
      return std::tuple(row.is_entry, row.round, row.position, row.place.line);
    });
  }
  importer.enter_in_order(rows);
  all_or_none(rows, [&](const MatchRow& row) { importer.add(row); });
  if (!event.is_log()) number_tables(event);
  require_sound(event, rows.front().place.file);

  for (Division& division : event.divisions) {
    importer.fit_plan(division, order);
    importer.drop_the_absent(division);
  }
  event.finished = !event.is_log() && all_divisions_complete(event);
  return event;
}

}  // namespace steward::tournament
