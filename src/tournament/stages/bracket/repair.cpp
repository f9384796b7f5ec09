#include "tournament/stages/bracket/repair.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "base/lists.hpp"
#include "base/prose.hpp"
#include "tournament/event/wording.hpp"
#include "tournament/operations/rounds.hpp"
#include "tournament/stages/bracket/bracket.hpp"

namespace steward::tournament::bracket {
namespace {

// Returns, for each node, whether a player can reach it from the corrected match.
std::vector<bool> nodes_after(const Bracket& bracket, const Match& corrected) {
  std::vector<bool> follows(bracket.graph().size());
  for (std::size_t i = 0; i < follows.size(); ++i) {
    follows[i] = std::ranges::any_of(bracket.graph()[i].feeds, [&](Feed feed) {
      return feed.from != Feed::From::seed &&
             (follows[feed.index] || bracket.spots()[feed.index].match == &corrected);
    });
  }
  return follows;
}

// Returns the slots that the nodes marked in `follows` have, or would have, in `round`. The main tree reuses
// its slots in every round, so only its nodes of that round count.
std::set<int> slots_after(const Bracket& bracket, const std::vector<bool>& follows, int round) {
  std::set<int> slots;
  for (std::size_t i = 0; i < follows.size(); ++i) {
    const Node& node = bracket.graph()[i];
    if (follows[i] && (node.part != Part::main || bracket.spots()[i].round == round)) slots.insert(node.slot);
  }
  return slots;
}

}  // namespace

Notices repair(Event& event, const Graph& graph, MatchId corrected, Results results) {
  Division& division = event[corrected.division];
  const int next_round = corrected.round + 1;
  const Bracket bracket(event, division.id, graph, {corrected.round, Leavers::play_on});
  const std::vector<bool> follows = nodes_after(bracket, event[corrected]);
  if (std::ranges::count(follows, true) == 0) return {};
  const std::set<int> slots = slots_after(bracket, follows, next_round);
  std::vector<Match> replacements;
  for (std::size_t i = 0; i < follows.size(); ++i) {
    if (follows[i] && bracket.spots()[i].state == Spot::State::due)
      replacements.push_back(bracket.match_at(i));
  }

  std::vector<std::string> affected;
  for (int round = next_round; round <= division.rounds_paired(); ++round) {
    for (const Match& match : division.rounds[round - 1].matches) {
      if (round > next_round || slots.contains(match.slot))
        affected.push_back(match_line(event, {division.id, round, match.slot}));
    }
  }
  if (results == Results::keep && !affected.empty()) {
    throw refused("would-discard",
                  fmt::format("that changes who goes on from {}, which affects {}",
                              round_name(event, division.id, corrected.round), and_list(affected)),
                  "add " + option("discard") + " to take those back and pair the bracket to suit");
  }

  division.rounds.resize(next_round);
  Round& next = division.rounds.back();
  std::erase_if(next.matches, [&](const Match& match) { return slots.contains(match.slot); });
  const auto is_seated = [&, seated = seated_in(event, next)](const Match& match) {
    return std::ranges::any_of(match.seats, [&](PlayerId player) { return seated[player]; });
  };
  if (is_seated(event[corrected]) || std::ranges::any_of(replacements, is_seated)) {
    throw refused("would-discard",
                  fmt::format("round {} was rearranged by hand, so it cannot be paired to suit", next.number),
                  suggest("undo") +
                      " takes changes back, the newest first: go back to before it was paired, then correct "
                      "the result");
  }
  append(next.matches, replacements);
  std::ranges::sort(next.matches, {}, &Match::slot);

  Paired paired{{division.id}};
  if (next.matches.empty()) {
    division.rounds.pop_back();
  } else {
    seat(event, paired);
  }
  for (const std::string& line : affected) paired.notices.push_back(fmt::format("Discarded {}.", line));
  for (const Match& match : replacements)
    paired.notices.push_back(
        fmt::format("Now {}.", match_line(event, {division.id, next_round, match.slot})));
  return paired.notices;
}

}  // namespace steward::tournament::bracket
