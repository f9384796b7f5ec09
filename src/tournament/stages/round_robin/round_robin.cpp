#include "tournament/stages/round_robin/round_robin.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "tournament/ranking/tally.hpp"
#include "tournament/stages/schedule.hpp"

namespace steward::tournament {
namespace {

using Circle = std::vector<std::optional<PlayerId>>;

// Seats i and size - 1 - i face each other, as they did in round 1. Those who had no opponent then face
// each other too, or an empty seat.
Circle circle_of(const Event& event, const Division& division) {
  Circle facing;
  PerPlayer<bool> seated(event);
  PerPlayer<bool> has_played(event);
  for (const Round& round : division.rounds) {
    for (const Match& match : round.matches) {
      has_played[match.player1] = has_played[match.player2.value_or(match.player1)] = true;
      if (round.number > 1 || !match.player2) continue;
      facing.insert(facing.end(), {match.player1, match.player2});
      seated[match.player1] = seated[*match.player2] = true;
    }
  }
  for (const Player& player : event.players) {
    if (player.division == division.id && !seated[player.id] && (player.active || has_played[player.id])) {
      facing.emplace_back(player.id);
    }
  }
  Circle circle(facing.size() + facing.size() % 2);
  for (std::size_t i = 0; i < facing.size(); ++i)
    circle[i % 2 == 0 ? i / 2 : circle.size() - 1 - i / 2] = facing[i];
  return circle;
}

// Turns the circle on by one round.
void turn(Circle& circle) {
  std::rotate(circle.begin() + 1, circle.begin() + 2, circle.end());
}

bool follows(const Round& round, const Circle& circle) {
  return std::ranges::all_of(round.matches, [&](const Match& match) {
    const auto seat = std::ranges::find(circle, match.player1) - circle.begin();
    return !match.player2 || circle[circle.size() - 1 - seat] == match.player2;
  });
}

}  // namespace

std::vector<std::pair<PlayerId, PlayerId>> yet_to_meet(const Event& event, DivisionId division,
                                                       std::size_t most) {
  const auto tallies = tally(event, division);
  const std::vector<PlayerId> active = event.active_in(division);
  std::vector<std::pair<PlayerId, PlayerId>> pairs;
  for (auto a = active.begin(); a != active.end(); ++a) {
    for (auto b = a + 1; b != active.end() && pairs.size() < most; ++b) {
      if (!tallies[*a].has_met(*b)) pairs.emplace_back(*a, *b);
    }
  }
  return pairs;
}

int round_robin_length(const Event& event, DivisionId id) {
  const Division& division = event[id];
  if (!division.rounds.empty() && yet_to_meet(event, id, 1).empty()) return division.rounds_paired();
  const Circle circle = circle_of(event, division);
  return round_robin_rounds(
      static_cast<int>(std::ranges::count_if(circle, [](auto seat) { return seat.has_value(); })));
}

std::optional<std::vector<Match>> follow_circle(const Event& event, DivisionId id,
                                                const std::vector<PlayerId>& players) {
  const Division& division = event[id];
  Circle circle = circle_of(event, division);
  if (division.rounds.empty() || division.rounds.size() + 1 >= circle.size()) return std::nullopt;
  for (const Round& round : division.rounds) {
    if (!follows(round, circle)) return std::nullopt;
    turn(circle);
  }

  const auto present = [&](std::optional<PlayerId> seat) {
    return seat && std::ranges::count(players, *seat) > 0;
  };
  std::vector<Match> matches;
  std::vector<Match> byes;
  for (std::size_t i = 0; i < circle.size() / 2; ++i) {
    const auto first = circle[i];
    const auto second = circle[circle.size() - 1 - i];
    if (present(first) && present(second)) {
      matches.push_back(Match::between(*first, *second));
    } else if (present(first) || present(second)) {
      byes.push_back(Match::bye_for(present(first) ? *first : *second));
      byes.back().reason = first && second ? "Bye: this round's opponent is away."
                                           : "Bye: in an odd field, each player has one.";
    }
  }
  append(matches, byes);
  return matches;
}

}  // namespace steward::tournament
