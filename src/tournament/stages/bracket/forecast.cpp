#include "tournament/stages/bracket/forecast.hpp"

#include <algorithm>

namespace steward::tournament::bracket {
namespace {

using From = Feed::From;

// What can be predicted about a node's winner or loser.
struct Prospect {
  bool exists = false;
  bool is_fresh = false;  // has had only byes
  int after = 0;          // the round by which this is known
};

struct Exits {
  Prospect winner;
  Prospect loser;

  Prospect by(From way, int fresh_until) const {
    if (way == From::first_loser)
      return {loser.exists && loser.is_fresh, false, std::min(loser.after, fresh_until)};
    return way == From::winner ? winner : loser;
  }
};

}  // namespace

Forecast forecast(const Graph& graph, const Starters& starters, Course course, const HouseRules& rules) {
  const bool replays = course == Course::longest && rules.is_on(Rule::final_reset);
  Forecast all{std::vector<int>(graph.size())};
  std::vector<Exits> exits(graph.size());
  int fresh_until = 0;
  for (std::size_t i = 0; i < graph.size(); ++i) {
    const Node& node = graph[i];
    const auto contender = [&](int seat) {
      const auto [from, index] = node.feeds[seat];
      return from == From::seed ? Prospect{seat < starters(node), true} : exits[index].by(from, fresh_until);
    };
    const Prospect a = contender(0);
    const Prospect b = contender(1);
    all.filled.push_back({a.exists, b.exists});
    const int after = std::max(a.after, b.after);
    const int fresh = (a.exists && a.is_fresh ? 1 : 0) + (b.exists && b.is_fresh ? 1 : 0);
    if (node.part == Part::main && fresh > 0) fresh_until = after + 1;

    if (a.exists && b.exists && (node.played != Node::Played::as_replay || replays)) {
      all.rounds[i] = after + 1;
      all.length = std::max(all.length, after + 1);
      exits[i] = {{true, false, after + 1}, {true, fresh >= (course == Course::longest ? 1 : 2), after + 1}};
    } else {
      const int known = node.played == Node::Played::always ? after + 1 : after;
      exits[i] = {{a.exists || b.exists, fresh > 0, known}, {.after = known}};
    }
  }
  return all;
}

}  // namespace steward::tournament::bracket
