#include "tournament/operations/by_hand.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/prose.hpp"
#include "tournament/event/lookup.hpp"
#include "tournament/event/suggestions.hpp"
#include "tournament/event/wording.hpp"
#include "tournament/operations/table_numbers.hpp"
#include "tournament/ranking/standings.hpp"
#include "tournament/schedule/find_match.hpp"
#include "tournament/schedule/next_step.hpp"
#include "tournament/schedule/schedule.hpp"
#include "tournament/schedule/tally.hpp"

namespace steward::tournament {
namespace {

bool is_a_bye(const Event& event, const Seating& seating) {
  return seating.seats.size() == 1 && event.game_traits().has_byes;
}

Error different_divisions(const Event& event, PlayerId a, PlayerId b) {
  return refused("bad-pairing", fmt::format("{} play in different divisions", names_line(event, {a, b})),
                 "choose players of one division");
}

void require_one_pool(const Event& event, PlayerId a, PlayerId b, const Message& fix) {
  if (event[a].pool == event[b].pool) return;
  throw refused("bad-pairing", fmt::format("{} play in different pools", names_line(event, {a, b})), fix);
}

// Assigns the pools that the seatings give in round 1, and checks that no match crosses pools. Unless the
// seatings move someone, everyone keeps the pool that they were drawn into.
Notices settle_pools(Event& event, DivisionId division, const std::vector<Seating>& seatings) {
  const auto pools = event[division].plan.pools;
  if (!pools) return {};
  const auto moves = [&](const Seating& seating) {
    return seating.pool &&
           std::ranges::any_of(seating.seats, [&](PlayerId id) { return event[id].pool != seating.pool; });
  };
  if (event[division].rounds.empty() && std::ranges::any_of(seatings, moves)) {
    for (const PlayerId player : event.active_in(division)) event[player].pool.reset();
  }
  for (const Seating& seating : seatings) {
    if (!seating.pool || !event[division].rounds.empty()) continue;
    if (seating.pool > pools) {
      throw refused("bad-pairing", fmt::format("there is no pool {}", pool_name(*seating.pool)),
                    fmt::format("use A to {}", pool_name(*pools)))
          .at(seating.place);
    }
    for (const PlayerId player : seating.seats) event[player].pool = seating.pool;
  }
  Notices notices = first_stage(event[division]).place_newcomers(event, division);
  for (const Seating& seating : seatings) {
    blaming(seating.place, [&] {
      require_one_pool(event, seating.seats[0], seating.seats[seating.seats.size() - 1],
                       event[division].rounds.empty() ? "give each match a `pool`, with its letter"
                                                      : "pair players of one pool");
    });
  }
  return notices;
}

// Checks that each player whom the seatings name may play, and is named only once.
class SeatingCheck {
 public:
  SeatingCheck(const Event& event, int round) : event_(event), round_(round), lines_(event) {}

  void take(PlayerId id, const Seating& seating) {
    const Player& player = event_[id];
    const auto refuse = [&](const std::string& what, Message fix) {
      return refused("bad-pairing", player.name + what, std::move(fix)).at(seating.place);
    };
    if (player.division != event_[seating.seats[0]].division)
      throw different_divisions(event_, seating.seats[0], id).at(seating.place);
    if (!player.active)
      throw refuse(" has dropped", "bring them back with " +
                                       suggest("player reinstate", {operand_for(event_, id)}) +
                                       ", or change the pairing");
    if (player.is_awaited())
      throw refuse(" has not checked in", "run " + to_check_in(event_, id) + ", or change the pairing");
    if (lines_[id])
      throw refuse(fmt::format(" is already seated on line {}", *lines_[id]), "seat each player once");
    const auto arranged = player.arranged_for(round_);
    if (arranged == Arrangement::sits_out || (arranged && seating.seats.size() > 1)) {
      throw refuse(" is arranged not to play this round", "cancel that arrangement, or change the pairing");
    }
    lines_[id] = seating.place.line;
  }

  bool is_seated(PlayerId id) const { return lines_[id].has_value(); }

 private:
  const Event& event_;
  int round_;
  PerPlayer<std::optional<int>> lines_;
};

Round round_from(const Event& event, DivisionId division, const std::vector<Seating>& seatings) {
  const Stage& stage = require_next_stage(event, division);
  Round round{.number = event[division].rounds_paired() + 1, .stage = stage.traits.recorded_as};

  const auto bye_for = [&](PlayerId player) {
    return Match::bye_for(player,
                          event[player].arranged_for(round.number) ? MatchKind::awarded_bye : MatchKind::bye);
  };
  SeatingCheck check(event, round.number);
  for (const Seating& seating : seatings) {
    const Seats& seats = seating.seats;
    for (const PlayerId player : seats) check.take(player, seating);
    const bool is_bye = is_a_bye(event, seating);
    if (!is_bye && !event.game_traits().can_seat(seats.size())) {
      throw refused(
          "bad-pairing",
          fmt::format("a table of {} cannot seat {}", events::game_titles[event.game()], seats.size()),
          "move a player to another table")
          .at(seating.place);
    }
    Match& match = round.append(is_bye ? bye_for(seating.seats[0]) : Match{.seats = seats});
    match.reason = Reason::by_hand;
    if (!is_bye) match.table = seating.table;
  }
  std::vector<PlayerId> left_out;
  for (const PlayerId player : event.active_in(division)) {
    const auto arranged = event[player].arranged_for(round.number);
    if (check.is_seated(player) || arranged == Arrangement::sits_out) continue;
    if (arranged) {
      round.append(bye_for(player));
    } else if (stage.gives_byes(event, division)) {
      left_out.push_back(player);
    }
  }
  if (left_out.empty()) return round;
  throw refused("bad-pairing", "the pairings leave out " + names_line(event, left_out),
                fmt::format("add a row for each{}; or drop them, or let them sit out",
                            event.game_traits().has_byes ? ", with no second player for a bye" : ""))
      .at({seatings.front().place.file});
}

void refuse_knockout(const Event& event, DivisionId id) {
  const Phase phase = phase_of(event, id);
  const bool under_way = phase == Phase::playing && is_eliminating(event[id]);
  if (!under_way && (phase != Phase::ready || !next_stage(event, id)->traits.eliminates)) return;
  const Suggestion swap = suggest("pair", {blank("PLAYER"), blank("PLAYER")}).with("swap");
  throw refused("bad-pairing",
                event.game_traits().has_final_table
                    ? "the standings seat the final table, so it cannot come from a file"
                    : "a knockout round follows its bracket, so it cannot come from a file",
                under_way ? "move players with " + swap
                          : "run " + to_pair(event, id) + ", then move players with " + option("swap"));
}

void refuse_shared_tables(const Event& event, const std::vector<Seating>& seatings) {
  std::map<int, std::multiset<int>> in_use;
  for (const Seating& seating : seatings) {
    if (!seating.table || is_a_bye(event, seating)) continue;
    const int round = event[event[seating.seats[0]].division].rounds_paired();
    if (!in_use.contains(round)) in_use[round] = tables_in_use(event, round);
    if (in_use[round].count(*seating.table) > 1) {
      throw refused("bad-pairing", fmt::format("table {} is given to two matches", *seating.table),
                    "give each match its own table, across all divisions")
          .at(seating.place);
    }
  }
}

bool has_just_cut(const Division& division) {
  return division.plan.cut && is_eliminating(division) &&
         rounds_of(division, current_stage(division)).size() == 1;
}

// Returns the player's match in the last round, or nothing if they could play but have no seat: they rest,
// came late, sit out, missed the cut, or are out of the bracket.
std::optional<MatchId> seat_of(const Event& event, PlayerId id) {
  const Division& division = event[event[id].division];
  const auto waits_in_bracket = [&] {
    return is_eliminating(division) &&
           std::ranges::count(current_stage(division).resting(event, division.id, division.rounds.back()),
                              id) > 0;
  };
  const bool is_free = !division.rounds.empty() && event[id].plays() &&
                       division.rounds.back().match_of(id) == nullptr && !waits_in_bracket();
  return is_free ? std::nullopt : std::optional(match_of(event, id));
}

// Swaps two players in all the planned rounds. Before anyone has met, this adds no repeated meetings.
void swap_in_later_rounds(Round& round, PlayerId a, PlayerId b) {
  for (TablePlan& later : round.later_rounds) {
    for (std::vector<PlayerId>& table : later) {
      for (PlayerId& player : table) player = player == a ? b : player == b ? a : player;
    }
  }
}

// Returns whether swapping the two players would put one in the other's place in the cut.
bool changes_the_cut(const Event& event, PlayerId a, PlayerId b) {
  const Division& division = event[event[a].division];
  if (!has_just_cut(division)) return false;
  const std::vector<PlayerId> cut = in_the_cut(division);
  return std::ranges::count(cut, a) != std::ranges::count(cut, b);
}

// Gives one player's place in the cut to another. It asks first, unless they are level on points or the place
// is that of a player who has left.
void give_place_in_cut(Event& event, PlayerId from, PlayerId to, const Consent& consent) {
  const PlayerId earned_by = std::exchange(event[from].in_place_of, std::nullopt).value_or(from);
  const PerPlayer<Tally> tallies = tally(event, event[to].division);
  if (event[earned_by].active && tallies[to].points() < tallies[earned_by].points()) {
    consent.require(
        question("against-results",
                 fmt::format("{} has {}, and {} made the cut with {}", event[to].name,
                             counted(tallies[to].points(), "point"), event[earned_by].name,
                             tallies[earned_by].points()),
                 {go_on(fmt::format("put {} into the cut, as the judge's decision", event[to].name))},
                 "if a result is wrong, correct it, and make the cut again with " +
                     suggest("pair").with("redo").in_division(name_if_needed(event, event[to].division))));
  }
  if (earned_by != to) event[to].in_place_of = earned_by;
  std::swap(event[from].seed, event[to].seed);
}

// Checks that a player who is out of a bracket may take this seat in it.
void check_stand_in(const Event& event, MatchId seat, PlayerId leaving, PlayerId coming) {
  if (event[seat].part == Part::consolation) {
    throw refused(
        "bad-pairing",
        fmt::format("earlier results decide who plays in the consolation, so {} cannot stand in there",
                    event[coming].name),
        "report the match as a forfeit instead");
  }
  if (!event[leaving].active) return;
  throw refused(
      "bad-pairing",
      event[coming].name + " is out of the bracket, and can only stand in for someone who has left it",
      "if " + event[leaving].name + " cannot play, first run " +
          suggest("player drop", {operand_for(event, leaving)}));
}

void check_swap(const Event& event, PlayerId a, PlayerId b) {
  if (event[a].division != event[b].division) throw different_divisions(event, a, b);
  const Division& division = event[event[a].division];
  const auto first = seat_of(event, a);
  const auto second = seat_of(event, b);
  const bool in_bracket = is_eliminating(division);
  const auto has_table = [&](std::optional<MatchId> id) { return id && !event[*id].is_bye(); };
  if (!in_bracket && division.rounds_paired() > 1)
    require_one_pool(event, a, b, "after round 1, swap players of one pool");
  if (changes_the_cut(event, a, b)) return;
  const bool moves_on_paper = in_bracket || event[a].pool != event[b].pool;
  if ((first && first == second) || (in_bracket && !first && !second) ||
      (!has_table(first) && !has_table(second) && !moves_on_paper)) {
    throw refused("bad-pairing", fmt::format("swapping {} would change nothing", names_line(event, {a, b})),
                  "name players of two different matches");
  }
  if (in_bracket && first.has_value() != second.has_value())
    check_stand_in(event, first ? *first : *second, first ? a : b, first ? b : a);
  if (!in_bracket || !first || !second) return;
  if (event[*first].kind == MatchKind::third_place || event[*second].kind == MatchKind::third_place)
    throw refused("bad-pairing", "the semi-finals decide who plays for third place",
                  "correct their results instead");
  if (event[*first].part != event[*second].part) {
    throw refused("bad-pairing",
                  fmt::format("{} play in different parts of the bracket", names_line(event, {a, b})),
                  "results decide that, so correct those instead");
  }
}

}  // namespace

Seating seating_of(const Event& event, const Directory& directory, const MatchRow& row) {
  if (row.names.empty()) throw bad_input("bad-row", "this table has no player", "name each of its players");
  Seating seating{.place = row.place, .table = row.table};
  for (std::size_t i = 0; i < row.names.size(); ++i)
    seating.seats.add(blaming(row.place_of_name(i), [&] { return directory.find(row.names[i]); }));
  if (event[event[seating.seats[0]].division].plan.pools) seating.pool = parse_pool(row.pool);
  return seating;
}

Paired pair_by_hand(Event& event, const std::vector<Seating>& seatings, Results results) {
  std::map<DivisionId, std::vector<Seating>> by_division;
  for (const Seating& seating : seatings) by_division[event[seating.seats[0]].division].push_back(seating);

  Paired paired;
  event.require_running();
  for (const auto& [id, own] : by_division) {
    refuse_knockout(event, id);
    if (!event[id].rounds.empty() && event[id].rounds.back().is_open()) {
      paired.notices.push_back(fmt::format("These replace the earlier pairings of {}.",
                                           round_name(event, id, event[id].rounds_paired())));
      append(paired.notices, take_back_round(event, id, results));
    }
    Round round = round_from(event, id, own);
    append(paired.notices, settle_pools(event, id, own));
    event[id].rounds.push_back(std::move(round));
    paired.divisions.push_back(id);
  }
  refuse_shared_tables(event, seatings);
  seat(event, paired);
  return paired;
}

Paired swap_seats(Event& event, PlayerId a, PlayerId b, Results results, const Consent& consent) {
  event.require_running();
  check_swap(event, a, b);
  const Division& division = event[event[a].division];
  const auto first = seat_of(event, a);
  const auto second = seat_of(event, b);
  std::vector<MatchId> matches;
  for (const auto id : {first, second}) {
    if (id) matches.push_back(*id);
  }

  Paired paired{{division.id}, clear_results(event, matches, results)};
  if (changes_the_cut(event, a, b)) {
    const bool a_is_in = first && event[*first].part == Part::main;
    give_place_in_cut(event, a_is_in ? a : b, a_is_in ? b : a, consent);
  }
  const auto replace = [&](Match& match, PlayerId leaving, PlayerId coming) {
    match.seats.replace(leaving, coming);
    match.explanation.clear();
    match.reason = Reason::by_hand;
    if (match.kind == MatchKind::awarded_bye) match.kind = MatchKind::bye;
    event[leaving].arrangements.erase(division.rounds_paired());
    event[coming].arrangements.erase(division.rounds_paired());
    // A fixed table follows its player, so the match needs a new table number.
    if (event[leaving].fixed_table || event[coming].fixed_table) match.table.reset();
  };
  if (first) replace(event[*first], a, b);
  if (second) replace(event[*second], b, a);
  if (division.rounds_paired() == 1) swap_in_later_rounds(event[division.id].rounds.back(), a, b);
  if (!is_eliminating(division)) std::swap(event[a].pool, event[b].pool);
  if (matches.size() == 1 && !is_eliminating(division) &&
      current_stage(division).gives_byes(event, division.id))
    event[first ? a : b].arrangements[division.rounds_paired()] = Arrangement::sits_out;
  seat(event, paired);
  return paired;
}

Paired seat_at_table(Event& event, PlayerId player, int table) {
  event.require_running();
  const MatchId id = match_at(event, table);
  const auto refuse = [&](const std::string& why, const Message& fix) {
    return refused("bad-pairing", fmt::format("{} cannot join table {}: {}", event[player].name, table, why),
                   fix);
  };
  const Message or_swap = "choose another table, or take someone's seat with " +
                          suggest("pair", {blank("PLAYER"), operand_for(event, player)}).with("swap");
  if (id.division != event[player].division) throw different_divisions(event, player, event[id].seats[0]);
  if (event[id].has(player)) return {{id.division}};
  if (!event[id].is_open()) throw refuse("its game is over", "choose a table that is still playing");
  if (is_eliminating(event[id.division])) throw refuse("the standings decide who plays there", or_swap);
  if (!event.game_traits().can_seat(event[id].seats.size() + 1)) throw refuse("it is full", or_swap);
  if (const auto old = seat_of(event, player)) {
    Match& left = event[*old];
    if (!left.is_open() || !event.game_traits().can_seat(left.seats.size() - 1))
      throw refuse(fmt::format("table {} cannot do without them", *left.table),
                   "exchange two players with " +
                       suggest("pair", {blank("PLAYER"), operand_for(event, player)}).with("swap"));
    std::vector<PlayerId> staying(left.seats.begin(), left.seats.end());
    std::erase(staying, player);
    left.seats = staying;
    left.reason = Reason::by_hand;
  }
  event[player].arrangements.erase(id.round);
  event[id].seats.add(player);
  event[id].reason = Reason::by_hand;
  return {{id.division}, current_stage(event[id.division]).announcements(event, id.division)};
}

}  // namespace steward::tournament
