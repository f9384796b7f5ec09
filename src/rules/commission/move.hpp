// Every kind of move that the players can make. The Referee decides whether a move is legal.
#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "base/error.hpp"
#include "rules/commission/table.hpp"

namespace steward::commission {

// A reference to a card on the table, as a move names it.
struct Pick {
  CardId card{};
  int copy = 0;  // counted from 1 in table order; 0 means the first suitable copy

  bool operator==(const Pick&) const = default;
};
using Picks = std::vector<Pick>;

// Effects that the players apply by hand, for card text that the catalog does not encode.
struct Adjustment {
  std::vector<Effect> effects;
  std::string reason;
};

namespace moves {

// Advances to the next phase or round.
struct Advance {};

// Appoint and Rotate are the moves of the Event phase.
struct Appoint {
  Pick member;
};
struct Rotate {
  Picks members;
};

// The six Actions.
struct Outreach {
  Picks team;
  int reveal = 1;
};
struct Discern {
  Picks team;
};
struct Intercede {
  Picks team;
  Picks troubles;
};
struct Pray {
  Picks team;
  int blessings = 0;
};
struct Recover {
  Picks members;
};
struct Send {
  Picks cards;                  // members and Activities
  std::optional<Seat> paid_by;  // who spends an Action so that the cards arrive at once, if anyone
};

struct UseTalent {
  Pick member;
  std::optional<Trigger> cost;  // needed only if the member has both a commission and an exhaust Talent
};

// Resolves a face-up Trouble, either in the Troubles phase or as soon as it has turned up.
struct Resolve {
  Pick trouble;
};

// Plays a card from the hand, at any time in a round.
struct Play {
  CardId card{};
};
struct Adjust {};

// Answers the Referee's question. An empty pick declines to stop an Immediate Trouble.
struct Choose {
  std::optional<Pick> pick;
};

}  // namespace moves

struct Move {
  using What = std::variant<moves::Advance, moves::Appoint, moves::Rotate, moves::Outreach, moves::Discern,
                            moves::Intercede, moves::Pray, moves::Recover, moves::Send, moves::UseTalent,
                            moves::Resolve, moves::Play, moves::Adjust, moves::Choose>;

  What what;
  Seat by{};
  std::optional<Seat> target;  // the church prayed for, sent to or played on; empty means the mover's own
  // On an Action, the adjustment's modifiers apply to that Action alone. Otherwise they last for the round.
  std::optional<Adjustment> adjustment;
  // The cards that turn up during the move. A game dealt by hand must name them; with a seed, any that are
  // named are checked.
  Pile drawn;

  Seat aimed_at() const { return target.value_or(by); }
};

// Returns the Error for an illegal move: what is wrong with it, and the rule that it breaks.
inline Error illegal(std::string what, std::string rule) {
  return refused("illegal-move", std::move(what), std::move(rule));
}

}  // namespace steward::commission
