#include "tournament/operations/latecomers.hpp"

#include <algorithm>
#include <list>
#include <map>

#include <fmt/format.h>

#include "base/lists.hpp"
#include "tournament/event/suggestions.hpp"
#include "tournament/event/teams.hpp"
#include "tournament/operations/table_numbers.hpp"
#include "tournament/schedule/lot.hpp"
#include "tournament/schedule/schedule.hpp"
#include "tournament/schedule/tally.hpp"

namespace steward::tournament {
namespace {

// Tracks the players who could still be given an opponent in a division's last round.
class OpenSeats {
 public:
  OpenSeats(Event& event, DivisionId id)
      : event_(event),
        division_(event[id]),
        round_(division_.rounds.back()),
        tallies_(tally(event, id)),
        seated_(seated_in(event, round_)),
        has_next_round_(event.is_head_to_head() || round_.number < planned_rounds(event, id)),
        can_be_redone_(!event.is_head_to_head() &&
                       std::ranges::none_of(round_.matches, &Match::is_reported)) {
    if (division_.plan.has_teams()) opposing_teams_ = teams_.emplace(event, id).opponents_in(round_);
    if (!event.is_head_to_head() || !round_.is_open() || (is_eliminating(division_) && round_.number > 1))
      return;

    for (const Match& match : round_.matches) {
      if (match.kind == MatchKind::bye) free_.push_front({match.seats[0], match.slot});
    }
    for (const PlayerId player : event.active_in(id)) {
      if (!seated_[player] && !is_eliminating(division_)) free_.push_back({player});
    }
  }

  bool is_seated(PlayerId player) const { return seated_[player]; }

  // Pairs the player if an opponent is free. Returns the new match, and whether the opponent had the bye.
  std::optional<std::pair<MatchId, bool>> seat(PlayerId player) {
    const auto is_away = [&](PlayerId one) {
      return !event_[one].plays() || event_[one].arranged_for(round_.number);
    };
    if (event_[player].arranged_for(round_.number)) return std::nullopt;
    for (auto other = free_.begin(); other != free_.end();) {
      if (is_away(other->player) || (!other->bye && seated_[other->player])) {
        other = free_.erase(other);
      } else if (!may_meet(player, other->player)) {
        ++other;
      } else {
        const Free opponent = *other;
        free_.erase(other);
        const MatchId id{division_.id, round_.number, opponent.bye ? *opponent.bye : round_.append({}).slot};
        event_[id] = {.slot = id.slot, .seats = {opponent.player, player}, .reason = Reason::late_entry};
        seated_[player] = seated_[opponent.player] = true;
        return std::pair(id, opponent.bye.has_value());
      }
    }
    return std::nullopt;
  }

  Message joining_later(PlayerId id) const {
    const Player& player = event_[id];
    if (teams_ && !teams_->of(id))
      return player.name + " is in none of the teams; put them in one with " +
             suggest("player set", {operand_for(event_, id)}).with("group", blank("TEAM")) + ".";
    Message notice = has_next_round_ ? fmt::format("{} joins from round {}.", player.name, round_.number + 1)
                                     : player.name + " has missed the last round that everyone plays.";
    if (player.arranged_for(round_.number)) return notice;
    const auto has_room = [&](const Match& match) {
      return match.is_open() && !event_.is_head_to_head() &&
             match.seats.size() < division_.plan.seats_at_a_table();
    };
    if (const auto table = std::ranges::find_if(round_.matches, has_room); table != round_.matches.end())
      return notice + " To let them play now, use " +
             suggest("seat", {operand_for(event_, id), *table->table}) + ".";
    if (!can_be_redone_) return notice;
    return notice + " If no game has begun, " +
           suggest("pair").with("redo").in_division(name_if_needed(event_, division_.id)) +
           " seats them now.";
  }

 private:
  struct Free {
    PlayerId player;
    std::optional<int> bye;  // the slot of the player's bye, if any
  };

  bool may_meet(PlayerId a, PlayerId b) const {
    if (teams_ && (!teams_->of(a) || !teams_->of(b) || opposing_teams_[*teams_->of(a)] != teams_->of(b)))
      return false;
    return a != b && event_[a].pool == event_[b].pool && !tallies_[a].has_met(b);
  }

  Event& event_;
  Division& division_;
  Round& round_;
  const PerPlayer<Tally> tallies_;
  PerPlayer<bool> seated_;
  bool has_next_round_;
  bool can_be_redone_;
  std::optional<Teams> teams_;
  std::vector<std::optional<int>> opposing_teams_;
  std::list<Free> free_;  // players with a bye, the last first, and then unpaired players
};

Notices seat_in(Event& event, DivisionId division, const std::vector<PlayerId>& players,
                TableNumbers& numbers) {
  Notices notices = current_stage(event[division]).place_newcomers(event, division);
  for (const PlayerId player : players) append(notices, give_awarded_byes(event, player));
  OpenSeats seats(event, division);
  std::vector<std::pair<MatchId, bool>> matches;
  Notices later;
  for (const PlayerId player : players) {
    if (seats.is_seated(player)) continue;
    if (const auto match = seats.seat(player)) {
      matches.push_back(*match);
    } else if (!is_eliminating(event[division])) {
      later.push_back(seats.joining_later(player));
    }
  }
  if (!matches.empty()) numbers.assign(division);
  for (const auto& [id, had_bye] : matches) {
    notices.push_back(fmt::format("{} plays round {} at table {} against {}{}.",
                                  event[event[id].seats[1]].name, id.round, *event[id].table,
                                  event[event[id].seats[0]].name, had_bye ? ", who had the bye" : ""));
  }
  return joined(notices, later);
}

}  // namespace

Notices give_awarded_byes(Event& event, PlayerId player) {
  Division& division = event[event[player].division];
  Notices notices;
  for (const auto& [number, arrangement] : event[player].arrangements) {
    if (arrangement != Arrangement::awarded_bye || number > division.rounds_paired()) continue;
    Round& round = division.rounds[number - 1];
    if (round.match_of(player) != nullptr || stage_of(division, round).traits.eliminates) continue;
    add_awarded_byes(event, {player}, round);
    round.matches.back().result = MatchResult::bye(event.scoring().best_of);
    notices.emplace_back(
        fmt::format("{} has the bye that was awarded for round {}.", event[player].name, number));
  }
  return notices;
}

Notices seat_latecomers(Event& event, const std::vector<PlayerId>& players) {
  std::map<DivisionId, std::vector<PlayerId>> by_division;
  for (const PlayerId player : players) {
    if (!event[event[player].division].rounds.empty()) by_division[event[player].division].push_back(player);
  }
  Notices notices;
  TableNumbers numbers(event);
  for (const auto& [division, own] : by_division) append(notices, seat_in(event, division, own, numbers));
  return notices;
}

}  // namespace steward::tournament
