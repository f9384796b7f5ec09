#include "tournament/stages/bracket/graph.hpp"

#include <algorithm>
#include <bit>

namespace steward::tournament::bracket {
namespace {

using From = Feed::From;
using Feeds = std::vector<Feed>;

// The first step of the main bracket, which is higher than any step of a consolation.
constexpr int main_step = 100;

Feeds as(From from, Feeds feeds) {
  for (Feed& feed : feeds) feed.from = from;
  return feeds;
}

// Returns a round's losers in the order in which they join the losers' side, so that rematches come as late
// as possible. The order is Challonge's, and cycles through: reversed, reversed within each half, halves
// swapped, and unchanged.
Feeds in_drop_order(const Feeds& losers, std::size_t turn) {
  const std::size_t size = losers.size();
  const std::array<std::size_t, 4> flips{size - 1, (size - 1) / 2, size / 2, 0};
  Feeds ordered;
  for (std::size_t i = 0; i < size; ++i) ordered.push_back(losers[i ^ flips[turn % flips.size()]]);
  return ordered;
}

class Builder {
 public:
  explicit Builder(Field field) : field_(field), next_slot_(first_consolation_seed(field)) {}

  // Builds the main tree, and returns the winners of each of its rounds.
  std::vector<Feeds> main_tree() { return tree(field_.main, 0, {.step = main_step}); }

  void tree_of_others() {
    if (field_.others >= 2)
      tree(field_.others, first_consolation_seed(field_), {.part = Part::consolation, .step = 1});
  }

  // Builds a losers' side, and returns its winner. First-round losers meet their neighbours. After that, the
  // survivors alternately meet the next round's losers and each other.
  Feed losers_side(const std::vector<Feeds>& rounds, From losers, Node like) {
    like.played = Node::Played::by_two;
    Feeds alive = as(losers, rounds.front());
    for (std::size_t round = 1; alive.size() > 1; ++round) {
      alive = neighbours_meet(alive, like);
      ++like.step;
      if (round >= rounds.size()) continue;
      const Feeds dropping = in_drop_order(as(losers, rounds[round]), round - 1);
      for (std::size_t i = 0; i < alive.size(); ++i) alive[i] = add(dropping[i], alive[i], like);
      ++like.step;
    }
    return alive.front();
  }

  Feed add(Feed first, Feed second, Node node) {
    node.feeds = {first, second};
    if (node.part != Part::main) node.slot = next_slot_++;
    graph_.push_back(node);
    return {From::winner, static_cast<int>(graph_.size()) - 1};
  }

  int step_of(Feed feed) const { return graph_[feed.index].step; }
  Graph graph() && { return std::move(graph_); }

 private:
  Feeds neighbours_meet(const Feeds& feeds, Node like) {
    Feeds winners;
    for (std::size_t i = 0; i < feeds.size(); i += 2, ++like.slot)
      winners.push_back(add(feeds[i], feeds[i + 1], like));
    return winners;
  }

  std::vector<Feeds> tree(int players, int first_seed, Node like) {
    Feeds alive;
    for (const int seed : standard_order(players)) alive.push_back({From::seed, first_seed + seed});
    std::vector<Feeds> rounds;
    for (; alive.size() > 1; ++like.step) alive = rounds.emplace_back(neighbours_meet(alive, like));
    return rounds;
  }

  Field field_;
  int next_slot_;
  Graph graph_;
};

}  // namespace

Graph knockout(const Plan& plan, Field field) {
  Builder builder(field);
  std::vector<Feeds> rounds = builder.main_tree();
  if (plan.third_place && rounds.size() > 1) {
    const Feeds semis = as(From::loser, rounds[rounds.size() - 2]);
    builder.add(semis[0], semis[1],
                {.kind = MatchKind::third_place,
                 .played = Node::Played::if_both,
                 .slot = 1,
                 .step = builder.step_of(semis[0])});
  }
  // A losing finalist never enters the consolation, and neither does someone who plays for third place. With
  // three players, one semi-final is a bye, so there is no match for third place.
  rounds.resize(rounds.size() - (plan.third_place && field.main > 3 ? 2 : 1));
  if (plan.consolation && !plan.cut && !rounds.empty())
    builder.losers_side(rounds, From::first_loser, {.part = Part::consolation, .step = 1});
  builder.tree_of_others();
  return std::move(builder).graph();
}

Graph double_elimination(const Plan&, Field field) {
  Builder builder(field);
  const std::vector<Feeds> rounds = builder.main_tree();
  const Feed survivor = builder.losers_side(rounds, From::loser, {.part = Part::losers, .step = main_step});
  const int step = builder.step_of(survivor) + 1;
  const Feed final = builder.add(rounds.back().front(), survivor, {.part = Part::final, .step = step});
  builder.add(final, {From::loser, final.index},
              {.part = Part::final, .played = Node::Played::as_replay, .step = step + 1});
  builder.tree_of_others();
  return std::move(builder).graph();
}

std::vector<int> standard_order(int players) {
  // Each doubling gives every seed an opponent, such that the two seeds of every match have the same sum.
  std::vector order{0, 1};
  while (std::ssize(order) < players) {
    const int sum = 2 * static_cast<int>(order.size()) - 1;
    std::vector<int> doubled;
    for (const int seed : order) doubled.insert(doubled.end(), {seed, sum - seed});
    order = std::move(doubled);
  }
  return order;
}

int first_consolation_seed(Field field) {
  return static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::max(field.main, 2))));
}

}  // namespace steward::tournament::bracket
