// Works out the state of a bracket from its graph and its matches. Only the matches are stored. A node's
// match is found by its slot, in the round after both of its feeds were decided, and not by its players, who
// may have been swapped by hand.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "base/limits.hpp"
#include "tournament/stages/bracket/graph.hpp"

namespace steward::tournament::bracket {

// The player who arrives at a seat of a node, or who leaves a node as its winner or loser.
struct Contender {
  std::optional<int> after;        // the round by which this was settled; empty while it is not
  std::optional<PlayerId> player;  // once settled, empty for nobody
};

struct Spot {
  enum class State {
    waiting,  // for an earlier match
    due,      // to be paired in the next round
    paired,
    passed,  // skipped without a match
  };

  State state = State::waiting;
  std::array<Contender, 2> contenders;
  int round = 0;                 // 0 while it is waiting
  const Match* match = nullptr;  // once it is paired
  Contender winner;
  Contender loser;
};

enum class Leavers { give_way, play_on };

struct Viewpoint {
  int last_round = limits::rounds;  // later rounds are treated as not yet paired
  Leavers leavers = Leavers::give_way;
  std::vector<std::optional<PlayerId>> seeds;  // for a bracket that has not begun
};

class Bracket {
 public:
  Bracket(const Event& event, DivisionId division, Graph graph, Viewpoint view = {});

  const Graph& graph() const { return graph_; }
  const std::vector<Spot>& spots() const { return spots_; }
  int first_round() const { return first_round_; }
  bool has_more() const;

  // Returns the match for a node that is due. A player who has no opponent left gets a bye.
  Match match_at(std::size_t node) const;
  // Returns the matches of all the nodes that are due, sorted by slot.
  std::vector<Match> next_matches() const;

  // Returns how far each player has come: more is better, and 0 means outside the bracket.
  PerPlayer<int> progress() const;

 private:
  Contender contender(Feed feed) const;
  std::vector<PlayerId> present_at(const Spot& spot) const;
  bool is_wanted(const Node& node, const Spot& spot) const;
  void settle(const Node& node, Spot& spot);
  void read_match(Spot& spot);
  std::vector<int> guaranteed_steps() const;
  // Sets the progress of those who have come no further than this node.
  void credit(PerPlayer<int>& progress, std::size_t node, int step) const;
  // With a consolation for first-match losers, ranks below its players anyone who went out without a win and
  // without entering it: those who missed their first match along with their opponent, or left before it.
  void demote_players_without_a_win(PerPlayer<int>& progress, const Spot& spot, int step) const;

  struct Run {
    int first_match = 0;  // the round of the player's first match; 0 for none yet
    int last_seat = 0;    // the round of the player's latest match or bye
    int losses = 0;
  };

  const Event& event_;
  const Division& division_;
  Graph graph_;
  Viewpoint view_;
  int first_round_;
  std::vector<Spot> spots_;
  PerPlayer<Run> runs_;
  int fresh_until_ = 0;  // the last round in which someone in the main tree can play a first match
};

}  // namespace steward::tournament::bracket
