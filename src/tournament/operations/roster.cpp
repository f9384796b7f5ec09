#include "tournament/operations/roster.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "tournament/event/attendance.hpp"
#include "tournament/event/suggestions.hpp"
#include "tournament/event/wording.hpp"
#include "tournament/operations/check_in.hpp"
#include "tournament/operations/latecomers.hpp"
#include "tournament/operations/penalties.hpp"
#include "tournament/operations/settings.hpp"
#include "tournament/schedule/schedule.hpp"

namespace steward::tournament {
namespace {

std::string unused_name(const Event& event, const Directory& directory, std::string_view typed,
                        std::optional<PlayerId> own) {
  std::string name = checked_name(typed, "a player's name");
  if (means_bye(name)) {
    throw bad_input(
        "bad-name", fmt::format("{} would be read as a bye", in_quotes(name)),
        "with an odd number of players, one gets a bye without it; for a real name, add an initial");
  }
  const auto holder = directory.named(name);
  if (!holder || holder == own) return name;
  const Player& player = event[*holder];
  const Message bring_back =
      "bring them back with " + suggest("player reinstate", {operand_for(event, player.id)}) + "; ";
  throw refused("duplicate-player",
                fmt::format("{} is already entered, as player {}", player.name, number(player.id)),
                (player.active || event.finished ? Message() : bring_back) +
                    "if this is someone else, add something that tells them apart, as in " +
                    in_quotes(player.name + " (2)"));
}

// Returns the end of a hint on how to report an absent player. It suggests no forfeit if the match has a
// penalty, because a penalty of the opponent's can rule that out.
Message or_forfeit(const Event& event, MatchId match, PlayerId player) {
  if (!event.is_head_to_head())
    return fmt::format(", with `{}` for {} if they did not play",
                       event.game() == events::EventGame::commission ? "NAME=absent" : "absent",
                       event[player].name);
  return has_penalty(event, match) ? Message() : ", or use " + to_forfeit(event, player);
}

// Returns whether a round that is paired can still change for this player. A round that they missed can
// become a bye, and an awarded bye can be taken back once the round is over.
bool can_rearrange(const Event& event, PlayerId player, const Round& round,
                   std::optional<Arrangement> arrangement) {
  if (traits_of(round.stage).eliminates || !event[player].has_come()) return false;
  const Match* match = round.match_of(player);
  if (match == nullptr) return arrangement == Arrangement::awarded_bye;
  return !arrangement && match->kind == MatchKind::awarded_bye && !round.is_open() &&
         round.matches.size() > 1;
}

void move_judges_calls(Event& event, PlayerId from, PlayerId into) {
  if (!event[into].in_place_of) event[into].in_place_of = event[from].in_place_of;
  for (Player& player : event.players) {
    if (player.in_place_of == from) player.in_place_of = into;
  }
  for (Penalty& penalty : event.penalties) penalty.player = penalty.player == from ? into : penalty.player;
  if (std::ranges::any_of(event.penalties, [&](const Penalty& penalty) {
        return penalty.player == into && penalty.kind == PenaltyKind::disqualification;
      }))
    event[into].active = false;
}

Error already_paired(const Event& event, PlayerId player, int round, std::optional<Arrangement> arrangement) {
  const Division& division = event[event[player].division];
  const Match* match = division.rounds[round - 1].match_of(player);
  if (arrangement == Arrangement::awarded_bye && match != nullptr && !match->is_bye()) {
    const MatchId id{division.id, round, match->slot};
    return refused("too-late",
                   fmt::format("{} had an opponent, so cannot have a bye: {}", event[player].name,
                               match_line(event, id)),
                   "a judge can change that result instead, with " +
                       (match->result ? to_report(event, id).with("correct") : to_report(event, id)));
  }
  Message fix = "go back to before the pairing, one change at a time, with " + suggest("undo");
  if (arrangement == Arrangement::sits_out && match != nullptr && match->is_open() && event.is_head_to_head())
    fix += or_forfeit(event, {division.id, round, match->slot}, player);
  return refused("too-late", round_name(event, division.id, round) + " is already paired", fix);
}

}  // namespace

Error too_many_players() {
  return bad_input("limit", fmt::format("an event holds at most {} players", limits::players),
                   "split the players into several events");
}

PlayerId Registrar::add(std::string_view name, const Details& details) {
  event_.require_running();
  if (std::ssize(event_.players) == limits::players) throw too_many_players();
  const PlayerId id{static_cast<int>(event_.players.size()) + 1};
  event_.enter({.id = id,
                .name = unused_name(event_, directory_, name, {}),
                .division = division_or_only(event_, details.division),
                .attendance = takes_attendance(event_) ? Attendance::awaited : Attendance::not_taken});
  change_details(event_, id,
                 {.group = details.group, .fixed_table = details.fixed_table, .seed = details.seed});
  directory_.add(event_[id]);
  return id;
}

void Registrar::rename(PlayerId player, std::string_view name) {
  const std::string unused = unused_name(event_, directory_, name, player);
  directory_.remove(event_[player]);
  event_[player].name = unused;
  directory_.add(event_[player]);
}

void Registrar::remove(PlayerId player) {
  directory_.remove(event_[player]);
  remove_players(event_, {player});
}

void Registrar::require_unused(std::string_view name) const {
  unused_name(event_, directory_, name, {});
}

Notices admit(Event& event, std::vector<PlayerId> newcomers) {
  std::erase_if(newcomers, [&](PlayerId player) { return !event[player].has_come(); });
  Notices notices = seat_latecomers(event, newcomers);
  const PerPlayer<bool> seated = ever_seated(event);
  for (const PlayerId player : newcomers) {
    if (!seated[player] && is_eliminating(event[event[player].division])) {
      const Division& division = event[event[player].division];
      const bool just_missed =
          division.rounds_paired() == 1 &&
          std::ranges::count(division.rounds.front().matches, MatchKind::bye, &Match::kind) > 0;
      throw refused("too-late",
                    (just_missed ? "the bracket's first round is over, so it is too late for "
                                 : "the " + bracket_or_final(division.plan) +
                                       " has begun, and has no free place for ") +
                        event[player].name,
                    suggest("undo") + " takes changes back, the newest first: " +
                        (just_missed ? "take back the last result, add the player, and report it again"
                                     : "go back to before its pairing, add the player, and pair again"));
    }
  }
  return notices;
}

void change_details(Event& event, PlayerId id, const Details& details) {
  Player& player = event[id];
  if (details.group)
    player.group = trim(*details.group).empty() ? "" : checked_name(*details.group, "a group's name");
  if (details.fixed_table) player.fixed_table = details.fixed_table == 0 ? std::nullopt : details.fixed_table;
  if (details.seed) player.chosen_seed = details.seed;
  if (!details.division) return;
  const DivisionId division = find_division(event, *details.division);
  if (division != player.division && has_played(event, id)) {
    throw refused("too-late",
                  fmt::format("{} is already paired in {}", player.name, event[player.division].name),
                  "drop them, and enter them again under a slightly different name; or go back to before the "
                  "pairing: " +
                      suggest("undo") + " takes changes back, the newest first");
  }
  if (player.division == division) return;
  event.move(id, division);
  player.pool.reset();
  player.chosen_seed = details.seed;
}

PlayerId join_players(Event& event, PlayerId from, PlayerId into) {
  const auto two_people = [&](const std::string& where) {
    return refused(
        "duplicate-player",
        fmt::format("{} has both {}, so they are two people", where, names_line(event, {from, into})),
        "choose another name");
  };
  const bool had_played = has_played(event, from);
  if (had_played && !has_played(event, into)) {
    // The entry that has played stays, as brackets and timetables go by its number.
    event[from].name = event[into].name;
    event[from].identity = event[into].identity;
    std::swap(from, into);
  } else if (had_played) {
    const bool are_rivals = event[event[from].division].plan.has_teams() &&
                            plain_key(event[from].group) != plain_key(event[into].group);
    if (event[from].division != event[into].division || event[from].pool != event[into].pool || are_rivals)
      throw two_people(event.name);
    for (Round& round : event[event[from].division].rounds) {
      if (round.match_of(from) != nullptr && round.match_of(into) != nullptr)
        throw two_people(
            fmt::format("{} {} of {}", event.is_log() ? "game" : "round", round.number, event.name));
      for (Match& match : round.matches) match.seats.replace(from, into);
      round.later_rounds.clear();
    }
    if (!event[into].seed) event[into].seed = event[from].seed;
    event[into].active = event[into].active || (event[from].active && !event[into].annulled);
    event[into].arrangements.merge(event[from].arrangements);
  }
  move_judges_calls(event, from, into);
  if (event[into].group.empty()) event[into].group = event[from].group;
  event[from] = removed_player(from, event[from].division);
  return into;
}

bool has_played(const Event& event, PlayerId player) {
  return std::ranges::any_of(event[event[player].division].rounds,
                             [&](const Round& round) { return round.match_of(player) != nullptr; });
}

Notices drop(Event& event, const std::vector<PlayerId>& players) {
  PerPlayer<std::optional<MatchId>> open(event);
  for (const MatchId id : open_matches(event)) {
    for (const PlayerId player : event[id].seats) open[player] = id;
  }
  for (const PlayerId player : players) event[player].active = false;
  Notices notices;
  for (const PlayerId player : players) {
    const auto id = open[player];
    if (!id) continue;
    const Match& match = event[*id];
    const bool both_left = event.is_head_to_head() && !event[*match.opponent_of(player)].active;
    if (both_left) open[*match.opponent_of(player)].reset();
    notices.push_back(
        fmt::format("Table {} is still open: {}. Report its score", *match.table, match_line(event, match)) +
        (both_left ? ", or use " + to_report_both_absent(event, *id) : or_forfeit(event, *id, player)) + ".");
  }
  return notices;
}

void annul(Event& event, PlayerId player) {
  current_stage(event[event[player].division]).annul(event, player);
  event[player].active = false;
}

Notices reinstate(Event& event, PlayerId player) {
  event.require_running();
  if (event[player].active) return {};
  require_not_disqualified(event, player);
  event[player].active = true;
  event[player].annulled = false;
  return event[player].has_come() ? seat_latecomers(event, {player}) : Notices();
}

int arrange(Event& event, PlayerId id, std::optional<int> wanted, std::optional<Arrangement> arrangement) {
  event.require_running();
  Player& player = event[id];
  const Division& division = event[player.division];
  const int round = wanted.value_or(division.rounds_paired() + 1);
  if (player.arranged_for(round) == arrangement) return round;
  if (arrangement == Arrangement::awarded_bye && !event.game_traits().has_byes) {
    throw refused("bye",
                  fmt::format("{} has no byes: everyone has a table", events::game_titles[event.game()]),
                  "let them miss a round with " + suggest("player sit-out", {operand_for(event, id)}));
  }
  const bool is_past = round <= division.rounds_paired();
  if (is_past && !can_rearrange(event, id, division.rounds[round - 1], arrangement))
    throw already_paired(event, id, round, arrangement);
  if (arrangement == Arrangement::awarded_bye && !first_stage(division).gives_byes(event, division.id)) {
    throw refused("bye", "here only matches earn points, so a bye would be unfair to the others",
                  "let them miss a round, and make the match up later, with " +
                      suggest("player sit-out", {operand_for(event, id)}));
  }
  const bool length_is_known =
      !division.rounds.empty() || division.plan.rounds || first_stage(division).traits.eliminates;
  if (arrangement && length_is_known && round > planned_rounds(event, division.id)) {
    const bool can_grow = !current_stage(division).traits.eliminates && round <= limits::rounds;
    throw refused("no-such-round",
                  fmt::format("round {} is not one of the {} that are planned", round,
                              event.is_head_to_head() ? "Swiss or round-robin rounds" : "ordinary rounds"),
                  can_grow ? "plan that many with " + to_set_rounds(event, division.id, round)
                  : !event.is_head_to_head() ? "the final table is the last round"
                                             : "in a knockout, record a forfeit once the match is paired");
  }
  player.arrangements.erase(round);
  if (arrangement) player.arrangements[round] = *arrangement;
  if (is_past) {
    std::erase_if(event[division.id].rounds[round - 1].matches,
                  [&](const Match& match) { return match.has(id); });
    give_awarded_byes(event, id);
  }
  return round;
}

void shorten_names(Event& event, NameStyle style) {
  if (style == NameStyle::full) return;
  std::vector<std::string*> names;
  std::vector<Membership> members;
  for (const PlayerId id : event.entered()) {
    event[id].unshortened = event[id].name;
    names.push_back(&event[id].name);
    members.push_back({event[id].name, &event[id].group});
  }
  shorten_groups(members);
  event.name = shortened_title(event.name, mapped(members, &Membership::person));
  shorten_names(names, style);
  for (Penalty& penalty : event.penalties) penalty.reason.clear();
}

void anonymise(Event& event) {
  event.name = "Event";
  event.sheet = {};
  for (Division& division : event.divisions) {
    if (division.name != unnamed_division) division.name = fmt::format("Division {}", number(division.id));
  }
  std::map<std::string, std::size_t> groups;
  for (Player& player : event.players) {
    player.unshortened = player.own_name();
    player.name = fmt::format("Player {}", number(player.id));
    if (player.group.empty()) continue;
    player.group = fmt::format("Group {}",
                               groups.try_emplace(person_key(player.group), groups.size() + 1).first->second);
  }
  for (Penalty& penalty : event.penalties) penalty.reason.clear();
}

}  // namespace steward::tournament
