#include "tournament/stages/bracket/bracket.hpp"

#include <algorithm>
#include <bit>
#include <functional>

#include <fmt/format.h>

namespace steward::tournament {
namespace {

using Contender = std::optional<PlayerId>;

std::vector<Match> next_matches(const Division& division, const Round& round,
                                const std::function<bool(PlayerId)>& present) {
  const auto from = [&](int slot, Contender (Match::*who)() const) {
    const Match* match = round.in_slot(slot);
    const Contender player = match != nullptr ? (match->*who)() : std::nullopt;
    return player && present(*player) ? player : std::nullopt;
  };
  const int to_go = rounds_to_final(division, round);
  std::vector<Match> matches;
  for (int slot = 0; slot < (1 << to_go) / 2; ++slot) {
    const Contender upper = from(2 * slot, &Match::winner);
    const Contender lower = from(2 * slot + 1, &Match::winner);
    if (!upper && !lower) continue;
    matches.push_back(upper && lower ? Match::between(*upper, *lower)
                                     : Match::bye_for(upper ? *upper : *lower));
    matches.back().slot = slot;
    if (!upper || !lower) matches.back().reason = "Bye: the other side of the bracket sent nobody.";
  }
  if (to_go == 1 && division.plan.third_place) {
    const Contender upper = from(0, &Match::loser);
    const Contender lower = from(1, &Match::loser);
    if (upper && lower)
      matches.push_back({.slot = 1, .kind = MatchKind::third_place, .player1 = *upper, .player2 = lower});
  }
  return matches;
}

}  // namespace

std::vector<Match> open_bracket(const std::vector<PlayerId>& seeds) {
  // Each doubling puts every seed beside the one that completes its sum: 1 2, then 1 4 2 3, and so on.
  std::vector<std::size_t> order{0};
  while (order.size() < seeds.size()) {
    std::vector<std::size_t> doubled;
    for (const std::size_t seed : order) doubled.insert(doubled.end(), {seed, 2 * order.size() - 1 - seed});
    order = std::move(doubled);
  }
  Round round;
  for (std::size_t i = 0; i + 1 < order.size(); i += 2) {
    if (order[i + 1] < seeds.size()) {
      round.append(Match::between(seeds[order[i]], seeds[order[i + 1]]));
    } else {
      round.append(Match::bye_for(seeds[order[i]])).reason =
          fmt::format("Bye: seed {}; the top seeds get the empty places.", order[i] + 1);
    }
  }
  return round.matches;
}

std::vector<Match> advance(const Event& event, DivisionId division) {
  return next_matches(event[division], event[division].rounds.back(),
                      [&](PlayerId id) { return event[id].active; });
}

std::vector<Match> matches_after(const Division& division, const Round& round) {
  return next_matches(division, round, [](PlayerId) { return true; });
}

std::span<const Round> knockout_rounds(const Division& division) {
  return {std::ranges::find(division.rounds, System::knockout, &Round::stage), division.rounds.end()};
}

int rounds_to_final(const Division& division, const Round& round) {
  const Round& first = knockout_rounds(division).front();
  return std::max(0, std::countr_zero(std::bit_ceil(first.matches.size())) - (round.number - first.number));
}

std::string knockout_title(int rounds_to_final) {
  static constexpr std::array titles{"final", "semi-finals", "quarter-finals"};
  return rounds_to_final < std::ssize(titles) ? titles[rounds_to_final]
                                              : fmt::format("round of {}", 2 << rounds_to_final);
}

PerPlayer<int> bracket_progress(const Event& event, DivisionId division, int last_round) {
  // Each round has four steps: lost, lost but won third place, still playing, won.
  PerPlayer<int> progress(event);
  for (const Round& round : knockout_rounds(event[division])) {
    if (round.number > last_round) break;
    for (const Match& match : round.matches) {
      if (match.kind == MatchKind::third_place) {
        if (match.winner()) ++progress[*match.winner()];
        continue;
      }
      const int reached = 4 * round.number + (match.is_open() ? 2 : 0);
      progress[match.player1] = reached;
      if (match.player2) progress[*match.player2] = reached;
      if (match.winner()) progress[*match.winner()] = reached + 3;
    }
  }
  return progress;
}

}  // namespace steward::tournament
