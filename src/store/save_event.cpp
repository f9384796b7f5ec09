#include <algorithm>
#include <tuple>

#include "base/lists.hpp"
#include "base/prose.hpp"
#include "store/events.hpp"

namespace steward::store {
namespace {

using namespace tournament;

template <class T>
const T* at(const std::vector<T>& items, std::size_t index) {
  return index < items.size() ? &items[index] : nullptr;
}

void save_rules(Change& change, const HouseRules& before, const HouseRules& after) {
  if (before == after) return;
  for (const auto& [rule, value] : before.chosen()) {
    if (!after.chosen().contains(rule)) change.erase("house_rules", {{"rule", describe(rule).key}});
  }
  for (const auto& [rule, value] : after.chosen())
    change.put("house_rules", {{"rule", describe(rule).key}, {"value", value}});
}

void save_division(Change& change, const Division* before, const Division& after) {
  if (before != nullptr && before->name == after.name && before->plan == after.plan &&
      before->time_up == after.time_up)
    return;
  change.put("divisions", {{"division", number(after.id)},
                           {"name", after.name},
                           {"format", revival::format_names[after.plan.format]},
                           {"system", systems[after.plan.system]},
                           {"rounds", after.plan.rounds},
                           {"cut", after.plan.cut},
                           {"third_place", after.plan.third_place},
                           {"cycles", after.plan.cycles},
                           {"pools", after.plan.pools},
                           {"cut_system", systems[after.plan.cut_system]},
                           {"consolation", after.plan.consolation},
                           {"table_size", after.plan.table_size},
                           {"first_table", after.plan.first_table},
                           {"time_up", after.time_up ? Value(number(*after.time_up)) : Value()}});
}

void save_player(Change& change, const Player* before, const Player& after) {
  if (before != nullptr && *before == after) return;
  const int id = number(after.id);
  const int person = number(after.identity.person);
  change.put("players", {{"player", id},
                         {"name", after.name},
                         {"division", number(after.division)},
                         {"active", after.active},
                         {"group_name", after.group},
                         {"fixed_table", after.fixed_table},
                         {"seed", after.seed},
                         {"chosen_seed", after.chosen_seed},
                         {"pool", after.pool},
                         {"annulled", after.annulled},
                         {"attendance", attendances[after.attendance]},
                         {"person", person == 0 ? Value() : Value(person)},
                         {"link", links[after.identity.link]},
                         {"deck_refused", after.deck_refused},
                         {"in_place_of", after.in_place_of ? Value(number(*after.in_place_of)) : Value()}});
  if (person > 0 && (before == nullptr || before->identity != after.identity))
    change.database().run("UPDATE last_person SET person = ?1 WHERE person < ?1", {person});
  if (after.is_removed()) change.erase("decks", {{"player", id}});
  for (const auto& [round, kind] : after.arrangements) {
    change.put("arrangements", {{"player", id}, {"round", round}, {"kind", arrangements[kind]}});
  }
  if (before == nullptr) return;
  for (const auto& [round, kind] : before->arrangements) {
    if (!after.arrangements.contains(round)) change.erase("arrangements", {{"player", id}, {"round", round}});
  }
}

// Returns the numbers as text such as "[3,7]", or NULL for an empty list.
template <class Numbers>
Value list_of(const Numbers& numbers) {
  std::string text;
  for (const auto one : numbers) text += (text.empty() ? '[' : ',') + std::to_string(static_cast<int>(one));
  return text.empty() ? Value() : Value(text + ']');
}

Cells row_of(MatchId id, const Match& match) {
  static const TableResult no_table_result;
  const MatchResult* of_two = match.result ? std::get_if<MatchResult>(&match.result->detail) : nullptr;
  const TableResult& of_table =
      match.result && of_two == nullptr ? match.result->as_table() : no_table_result;
  const bool has_score = of_two != nullptr;
  return {
      {"division", number(id.division)},
      {"round", id.round},
      {"slot", id.slot},
      {"kind", match_kinds[match.kind]},
      {"part", part_names[match.part]},
      {"table_number", match.table},
      {"players", list_of(match.seats)},
      {"reason", reasons[match.reason]},
      {"explanation", match.explanation},
      {"source", match.result ? Value(sources[match.result->source]) : Value()},
      {"points",
       has_score ? list_of(std::array{of_two->score.wins1, of_two->score.wins2}) : list_of(of_table.points)},
      {"outcome", has_score ? Value(outcomes[of_two->outcome]) : Value()},
      {"draws", has_score ? Value(of_two->score.draws) : Value()},
      {"tiebreak", has_score && of_two->tiebreak ? Value(of_two->tiebreak == Side::first ? 1 : 2) : Value()},
      {"won", of_table.won},
      {"ended", of_table.ended},
      {"spirit", of_table.spirit},
      {"world_left", of_table.world_left},
      {"empty_seats", list_of(of_table.empty_seats)}};
}

std::string later_rounds_text(const Round& round) {
  const auto table_text = [](const std::vector<PlayerId>& table) {
    return join(mapped(table, [](PlayerId player) { return std::to_string(number(player)); }), " ");
  };
  return join(mapped(round.later_rounds,
                     [&](const TablePlan& later) { return join(mapped(later, table_text), ","); }),
              ";");
}

// Erases the rows that a match no longer has. `now` is null if the match itself is gone.
void erase_outdated(Change& change, const Division& division, MatchId id, const Match& old,
                    const Match* now) {
  // A match sheet supports one result, so it is erased when that result changes.
  if (old.result && (now == nullptr || now->result != old.result)) change.erase("sheets", key_of(id));
  for (int seat = now == nullptr ? 0 : now->seats.size(); division.plan.is_log() && seat < old.seats.size();
       ++seat)
    change.erase("hands", key_of(id, seat));
  if (now != nullptr) return;
  if (division.plan.is_log()) change.erase("deals", key_of(id));
  change.erase("matches", key_of(id));
}

// Saves the changes to one round. `before` is null for a new round, and `after` for one that was taken back.
void save_round(Change& change, const Division& saved, const Round* before, const Round* after) {
  const DivisionId division = saved.id;
  const int round = (after != nullptr ? after : before)->number;
  const Cells key{{"division", number(division)}, {"round", round}};
  const auto own_row = [](const Round& one) {
    return std::tie(one.stage, one.attempt, one.later_rounds, one.seed, one.cards, one.date);
  };
  if (after != nullptr && (before == nullptr || own_row(*before) != own_row(*after))) {
    change.put("rounds", joined(key, {{"stage", systems[after->stage]},
                                      {"attempt", after->attempt},
                                      {"outlook", later_rounds_text(*after)},
                                      {"seed", after->seed},
                                      {"cards", after->cards},
                                      {"date", after->date}}));
  }
  const Round none;
  const Round& old_round = before != nullptr ? *before : none;
  const Round& new_round = after != nullptr ? *after : none;
  for (const Match& old : old_round.matches)
    erase_outdated(change, saved, {division, round, old.slot}, old, new_round.in_slot(old.slot));
  for (const Match& match : new_round.matches) {
    const Match* old = old_round.in_slot(match.slot);
    const MatchId id{division, round, match.slot};
    if (old == nullptr) {
      change.add("matches", row_of(id, match));
    } else if (*old != match) {
      change.put("matches", row_of(id, match));
    }
  }
  if (after == nullptr) change.erase("rounds", key);
}

void save_rounds(Change& change, const Division* before, const Division& after) {
  for (std::size_t i = 0;; ++i) {
    const Round* old = before != nullptr ? at(before->rounds, i) : nullptr;
    const Round* now = at(after.rounds, i);
    if (old == nullptr && now == nullptr) return;
    if (old == nullptr || now == nullptr || *old != *now) save_round(change, after, old, now);
  }
}

void save_penalties(Change& change, const std::vector<Penalty>& before, const std::vector<Penalty>& after) {
  for (int i = 0; i < std::max(std::ssize(before), std::ssize(after)); ++i) {
    if (const Penalty* penalty = at(after, i); penalty == nullptr) {
      change.erase("penalties", {{"penalty", i + 1}});
    } else if (at(before, i) == nullptr || before[i] != *penalty) {
      change.put("penalties", {{"penalty", i + 1},
                               {"player", number(penalty->player)},
                               {"round", penalty->round},
                               {"kind", penalty_kinds[penalty->kind]},
                               {"reason", penalty->reason}});
    }
  }
}

}  // namespace

Cells key_of(MatchId id) {
  return {{"division", number(id.division)}, {"round", id.round}, {"slot", id.slot}};
}

void save_event(Change& change, const Event& before, const Event& after) {
  const auto own_row = [](const Event& event) {
    return std::tuple(event.name, event.seed, event.finished, event.date, event.game(), event.sheet,
                      event.in_season, event.catalogs);
  };
  if (before.divisions.empty() || own_row(before) != own_row(after)) {
    change.put("events", {{"name", after.name},
                          {"seed", after.seed},
                          {"finished", after.finished},
                          {"game", events::event_games[after.game()]},
                          {"date", after.date},
                          {"sheet_name", after.sheet.file_name},
                          {"sheet_encoding", after.sheet.encoding},
                          {"in_season", after.in_season},
                          {"catalogs", join(after.catalogs, "\n")}});
  }
  save_rules(change, before.rules, after.rules);
  // Divisions and players are only ever added; undo is what removes them.
  for (std::size_t i = 0; i < after.divisions.size(); ++i)
    save_division(change, at(before.divisions, i), after.divisions[i]);
  for (std::size_t i = 0; i < after.players.size(); ++i)
    save_player(change, at(before.players, i), after.players[i]);
  for (std::size_t i = 0; i < after.divisions.size(); ++i)
    save_rounds(change, at(before.divisions, i), after.divisions[i]);
  save_penalties(change, before.penalties, after.penalties);
}

Cells key_of(MatchId id, int seat) {
  return joined(key_of(id), {{"seat", seat + 1}});
}

}  // namespace steward::store
