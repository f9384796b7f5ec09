#include "tournament/stages/bracket/bracket.hpp"

#include <algorithm>

namespace steward::tournament::bracket {
namespace {

using From = Feed::From;
using Played = Node::Played;
using State = Spot::State;

// The states that a player can be in at one step of the bracket, worst first.
enum class StateAtStep { left_before_it, out, in_after_a_loss, in, won, count };

int merit(int step, StateAtStep footing) {
  return step * static_cast<int>(StateAtStep::count) + static_cast<int>(footing);
}

bool is_extra(const Node& node) {
  return node.played == Played::if_both || node.played == Played::as_replay;
}

}  // namespace

Bracket::Bracket(const Event& event, DivisionId division, Graph graph, Viewpoint view)
    : event_(event),
      division_(event[division]),
      graph_(std::move(graph)),
      view_(std::move(view)),
      first_round_(static_cast<int>(std::ranges::find(division_.rounds, System::knockout, &Round::stage) -
                                    division_.rounds.begin()) +
                   1),
      spots_(graph_.size()),
      runs_(event) {
  view_.last_round = std::min(view_.last_round, division_.rounds_paired());
  for (std::size_t i = 0; i < graph_.size(); ++i) {
    const Node& node = graph_[i];
    Spot& spot = spots_[i];
    spot.contenders = {contender(node.feeds[0]), contender(node.feeds[1])};
    if (spot.contenders[0].after && spot.contenders[1].after) settle(node, spot);
    if (node.part != Part::main || spot.state == State::passed) continue;
    for (const auto& [after, player] : spot.contenders) {
      if (!player && node.feeds[0].from != From::seed) continue;
      const int first_match = player ? runs_[*player].first_match : 0;
      if (first_match == 0 || first_match > *after) fresh_until_ = std::max(fresh_until_, *after + 1);
    }
  }
}

Contender Bracket::contender(Feed feed) const {
  if (feed.from == From::seed)
    return {first_round_ - 1, feed.index < std::ssize(view_.seeds) ? view_.seeds[feed.index] : std::nullopt};
  const Spot& source = spots_[feed.index];
  if (feed.from != From::first_loser) return feed.from == From::winner ? source.winner : source.loser;

  // A consolation does not wait for a round in which nobody can be playing a first match.
  const int round = first_round_ + graph_[feed.index].step - graph_.front().step;
  if (round > fresh_until_) return {fresh_until_};
  const auto [after, player] = source.loser;
  return {after, player && runs_[*player].first_match == round ? player : std::nullopt};
}

std::vector<PlayerId> Bracket::present_at(const Spot& spot) const {
  std::vector<PlayerId> players;
  for (const auto& [after, player] : spot.contenders) {
    if (player && (view_.leavers == Leavers::play_on || event_[*player].active)) players.push_back(*player);
  }
  return players;
}

bool Bracket::is_wanted(const Node& node, const Spot& spot) const {
  if (node.played == Played::as_replay) {
    const auto loser = spot.contenders[1].player;
    if (!loser || runs_[*loser].losses > 1 || !event_.rules.is_on(Rule::final_reset)) return false;
  }
  return present_at(spot).size() >= (node.played == Played::if_both ? 2 : 1);
}

void Bracket::settle(const Node& node, Spot& spot) {
  const auto& [first, second] = spot.contenders;
  const int after = std::max(*first.after, *second.after);
  const bool goes_straight_on = node.played == Played::by_two && (!first.player || !second.player);
  if (after > view_.last_round && !goes_straight_on) return;

  spot.round = after + 1;
  // A node that no player reaches is settled early, in a round in which its slot may belong to another node.
  const bool may_have_match = first.player || second.player || node.feeds[0].from == From::seed;
  if (may_have_match && spot.round <= view_.last_round)
    spot.match = division_.rounds[after].in_slot(node.slot);
  if (spot.match != nullptr) return read_match(spot);
  if (spot.round > view_.last_round && !goes_straight_on && is_wanted(node, spot)) {
    spot.state = State::due;
    return;
  }
  spot.state = State::passed;
  spot.winner = spot.loser = {after};
  if (goes_straight_on) spot.winner.player = first.player ? first.player : second.player;
}

void Bracket::read_match(Spot& spot) {
  const Match& match = *spot.match;
  spot.state = State::paired;
  for (const PlayerId player : match.seats) {
    Run& run = runs_[player];
    run.last_seat = std::max(run.last_seat, spot.round);
    if (!match.is_bye() && run.first_match == 0) run.first_match = spot.round;
    if (match.result && match.winner() != player) ++run.losses;
  }
  if (match.is_open()) return;
  spot.winner = {spot.round, match.winner()};
  spot.loser = {spot.round, match.loser()};
}

bool Bracket::has_more() const {
  return std::ranges::any_of(
      spots_, [](const Spot& spot) { return spot.state == State::waiting || spot.state == State::due; });
}

Match Bracket::match_at(std::size_t node) const {
  const std::vector<PlayerId> players = present_at(spots_[node]);
  Match match = Match::bye_for(players.front());
  if (players.size() == 2) {
    match = {.kind = graph_[node].kind, .seats = players};
  } else {
    match.reason = Reason::empty_branch;
  }
  match.slot = graph_[node].slot;
  match.part = graph_[node].part;
  return match;
}

std::vector<Match> Bracket::next_matches() const {
  std::vector<Match> matches;
  for (std::size_t i = 0; i < spots_.size(); ++i) {
    if (spots_[i].state == State::due) matches.push_back(match_at(i));
  }
  std::ranges::sort(matches, {}, &Match::slot);
  return matches;
}

// Returns, for each node, the step at which a player would go out who lost there and in every later match.
std::vector<int> Bracket::guaranteed_steps() const {
  std::vector<int> steps(graph_.size());
  for (std::size_t i = graph_.size(); i-- > 0;) {
    if (steps[i] == 0) steps[i] = graph_[i].step;
    for (const Feed feed : graph_[i].feeds) {
      if (feed.from == From::loser && !is_extra(graph_[i])) steps[feed.index] = steps[i];
    }
  }
  return steps;
}

void Bracket::credit(PerPlayer<int>& progress, std::size_t node, int step) const {
  const Spot& spot = spots_[node];
  const auto state_at_step_of = [&](PlayerId player, bool is_over, StateAtStep if_over) {
    if (spot.winner.player == player) return StateAtStep::won;
    if (is_over) return if_over;
    return runs_[player].losses == 0 ? StateAtStep::in : StateAtStep::in_after_a_loss;
  };
  for (const PlayerId player : spot.match != nullptr ? spot.match->seats : Seats()) {
    if (runs_[player].last_seat == spot.round)
      progress[player] = merit(step, state_at_step_of(player, !spot.match->is_open(), StateAtStep::out));
  }
  if (is_extra(graph_[node]) && spot.state != State::due) return;
  const bool went_by = spot.round > 0 && spot.round <= view_.last_round;
  for (const auto& [after, player] : spot.contenders) {
    if (player && runs_[*player].last_seat <= *after)
      progress[*player] = merit(step, state_at_step_of(*player, went_by, StateAtStep::left_before_it));
  }
}

void Bracket::demote_players_without_a_win(PerPlayer<int>& progress, const Spot& spot, int step) const {
  const bool both_absent = spot.match != nullptr && spot.match->result && !spot.match->winner();
  for (const PlayerId player : both_absent ? spot.match->seats : Seats()) {
    if (runs_[player].first_match == spot.round) progress[player] = merit(0, StateAtStep::out);
  }
  for (const auto& [after, player] : spot.contenders) {
    if (player && runs_[*player].first_match == 0 &&
        progress[*player] == merit(step, StateAtStep::left_before_it))
      progress[*player] = merit(0, StateAtStep::out);
  }
}

PerPlayer<int> Bracket::progress() const {
  const std::vector<int> steps = guaranteed_steps();
  PerPlayer<int> progress(event_);
  for (std::size_t node = 0; node < graph_.size(); ++node) credit(progress, node, steps[node]);
  for (const Node& node : graph_) {
    for (const Feed feed : node.feeds) {
      if (feed.from == From::first_loser)
        demote_players_without_a_win(progress, spots_[feed.index], steps[feed.index]);
    }
  }
  return progress;
}

}  // namespace steward::tournament::bracket
