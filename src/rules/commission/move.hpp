// Everything that the players can do. The Referee says whether they may.
#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "base/error.hpp"
#include "rules/commission/table.hpp"

namespace steward::commission {

// A card on the table, by name.
struct Pick {
  CardId card{};
  int copy = 0;  // from 1, in the order they lie; 0 is the first copy that will do

  bool operator==(const Pick&) const = default;
};
using Picks = std::vector<Pick>;

// Card text that the catalog does not hold as effects.
struct Adjustment {
  std::vector<Effect> effects;
  std::string reason;
};

namespace moves {

// On to the next phase, or round.
struct Advance {};

// In the Event phase.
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
  std::optional<Seat> paid_by;  // who spends an Action, so that they join at once
};

struct UseTalent {
  Pick member;
  std::optional<Trigger> cost;  // needed only if the member has a Talent for each
};

// In the Troubles phase, or as soon as the Trouble has turned up.
struct Resolve {
  Pick trouble;
};

// At any time.
struct Play {
  CardId card{};
};
struct Adjust {};

// The answer to the Referee's question. Empty lets an Immediate Trouble happen.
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
  std::optional<Seat> target;  // the church prayed for, sent to or played on; else the mover's own
  // On an Action, its modifiers hold for that Action alone; otherwise for the round.
  std::optional<Adjustment> adjustment;
  // The cards that turn up. A deal by hand needs them; with a seed they are checked.
  Pile drawn;

  Seat aimed_at() const { return target.value_or(by); }
};

// What is wrong with a move, and the rule that it breaks.
inline Error illegal(std::string what, std::string rule) {
  return refused("illegal-move", std::move(what), std::move(rule));
}

}  // namespace steward::commission
