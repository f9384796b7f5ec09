#include "tournament/event/event.hpp"

#include <algorithm>
#include <span>
#include <stdexcept>
#include <utility>

#include "base/error.hpp"
#include "base/lists.hpp"

namespace steward::tournament {

std::optional<Arrangement> Player::arranged_for(int round) const {
  const auto found = arrangements.find(round);
  return found == arrangements.end() ? std::nullopt : std::optional(found->second);
}

Seats::Seats(std::span<const PlayerId> players) {
  for (const PlayerId player : players) add(player);
}

void Seats::add(PlayerId player) {
  if (size_ == 2) more_ = {two_[0], two_[1]};
  if (size_ < 2) {
    two_[size_] = player;
  } else {
    more_.push_back(player);
  }
  ++size_;
}

void Seats::replace(PlayerId leaving, PlayerId coming) {
  std::ranges::replace(two_, leaving, coming);
  std::ranges::replace(more_, leaving, coming);
}

std::optional<int> Seats::seat_of(PlayerId player) const {
  const PlayerId* found = std::ranges::find(*this, player);
  return found == end() ? std::nullopt : std::optional(static_cast<int>(found - begin()));
}

Match Match::bye_for(PlayerId player, MatchKind kind) {
  return {.kind = kind, .seats = {player}, .result = MatchResult::bye()};
}

std::optional<Side> Match::side_of(PlayerId player) const {
  const auto seat = seats.seat_of(player);
  return seat ? std::optional(Side{*seat}) : std::nullopt;
}

std::optional<PlayerId> Match::at(Side side) const {
  const auto seat = static_cast<int>(side);
  return seat < seats.size() ? std::optional(seats[seat]) : std::nullopt;
}

std::optional<PlayerId> Match::winner() const {
  const auto side = result && result->is_match() ? result->as_match().winner() : std::nullopt;
  return side ? at(*side) : std::nullopt;
}

std::optional<PlayerId> Match::loser() const {
  const auto won = winner();
  return won ? opponent_of(*won) : std::nullopt;
}

bool Round::is_open() const {
  return std::ranges::any_of(matches, &Match::is_open);
}

const Match* Round::match_of(PlayerId player) const {
  const auto found = std::ranges::find_if(matches, [&](const Match& match) { return match.has(player); });
  return found == matches.end() ? nullptr : &*found;
}

const Match* Round::in_slot(int slot) const {
  const auto found = std::ranges::lower_bound(matches, slot, {}, &Match::slot);
  return found == matches.end() || found->slot != slot ? nullptr : &*found;
}

Match& Round::append(Match match) {
  match.slot = matches.empty() ? 0 : matches.back().slot + 1;
  return matches.emplace_back(std::move(match));
}

Match& Event::operator[](MatchId id) {
  return const_cast<Match&>(std::as_const(*this)[id]);
}

const Match& Event::operator[](MatchId id) const {
  const Match* match = (*this)[id.division].rounds.at(id.round - 1).in_slot(id.slot);
  if (match == nullptr) throw std::out_of_range("no match has this slot");
  return *match;
}

Player& Event::enter(Player player) {
  (*this)[player.division].members.push_back(player.id);
  return players.emplace_back(std::move(player));
}

void Event::move(PlayerId player, DivisionId to) {
  std::vector<PlayerId>& left = (*this)[std::exchange((*this)[player].division, to)].members;
  left.erase(std::ranges::lower_bound(left, player));
  std::vector<PlayerId>& members = (*this)[to].members;
  members.insert(std::ranges::lower_bound(members, player), player);
}

int Event::rounds_paired() const {
  return std::ranges::max_element(divisions, {}, &Division::rounds_paired)->rounds_paired();
}

std::vector<PlayerId> Event::entered() const {
  std::vector<PlayerId> all;
  for (const Player& player : players) {
    if (!player.is_removed()) all.push_back(player.id);
  }
  return all;
}

std::vector<PlayerId> Event::active_in(DivisionId division) const {
  std::vector<PlayerId> active = (*this)[division].members;
  std::erase_if(active, [this](PlayerId player) { return !(*this)[player].plays(); });
  return active;
}

bool Event::is_annulled(const Match& match) const {
  return std::ranges::any_of(match.seats, [&](PlayerId player) { return (*this)[player].annulled; });
}

bool Event::is_disqualified(PlayerId player) const {
  return !(*this)[player].active && std::ranges::any_of(penalties, [&](const Penalty& penalty) {
    return penalty.player == player && penalty.kind == PenaltyKind::disqualification;
  });
}

void Event::require_running() const {
  if (finished)
    throw refused("event-finished", name + " is finished", suggest("event reopen") + " opens it again");
}

PerPlayer<bool> ever_seated(const Event& event, std::optional<DivisionId> only) {
  PerPlayer<bool> seated(event);
  for (const Division& division : only ? std::span(&event[*only], 1) : std::span(event.divisions)) {
    for (const Round& round : division.rounds) {
      for (const Match& match : round.matches) {
        for (const PlayerId player : match.seats) seated[player] = true;
      }
    }
  }
  return seated;
}

PerPlayer<bool> seated_in(const Event& event, const Round& round) {
  PerPlayer<bool> seated(event);
  for (const Match& match : round.matches) {
    for (const PlayerId player : match.seats) seated[player] = true;
  }
  return seated;
}

bool has_penalty(const Event& event, MatchId match) {
  return std::ranges::any_of(event.penalties, [&](const Penalty& penalty) {
    return penalty.kind != PenaltyKind::note && penalty.round == match.round &&
           event[match].has(penalty.player);
  });
}

std::vector<MatchId> all_matches(const Event& event) {
  std::vector<MatchId> matches;
  for (const Division& division : event.divisions) {
    for (const Round& round : division.rounds) {
      for (const Match& match : round.matches) matches.push_back({division.id, round.number, match.slot});
    }
  }
  return matches;
}

void require_tournament(const Event& event) {
  if (!event.is_log()) return;
  throw refused("is-a-log", event.name + " is a log of games, and has no rounds to pair or report",
                "see who leads with " + suggest("standings") + ", add a game as " +
                    suggest(std::string(event.game_traits().command) + " record").with("help") +
                    " shows, or start an event with " + suggest("event new", {blank("NAME")}));
}

}  // namespace steward::tournament
