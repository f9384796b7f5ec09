// The cards as they lie before round 1.
#pragma once

#include <optional>
#include <vector>

#include "base/random.hpp"
#include "rules/commission/setup.hpp"

namespace steward::commission {

struct StartingChurch {
  CardId leader{};
  CardId location{};
  Pile members;  // besides the Leader
  Pile hand;
  Pile troubles;  // face down
};

struct Deal {
  std::optional<Seed> seed;  // empty for a deal by hand, whose face-down cards are `unseen` stand-ins
  Pile events;
  Pile world;
  Pile blessings;
  Pile troubles;
  Pile box;  // every other card that the set-up keeps
  std::vector<StartingChurch> churches;
};

// A seed and a catalog must deal the same in every release: tests pin this. Each pile has a stream of
// chance to itself, so choosing a Leader or leaving out the Events changes no other pile.
// Throws an Error if there are too few cards, or a chosen card cannot be had.
Deal deal(const Setup& setup, const Catalog& catalog, Seed seed);

// What the players can see of a set-up that they shuffled themselves.
struct HandDeal {
  std::vector<StartingChurch> churches;  // without their Troubles
  // How many were shuffled. Empty for as many as the catalog has.
  std::optional<int> blessings;
  std::optional<int> troubles;
};

// Throws an Error if the churches are not as a set-up leaves them.
Deal deal(const Setup& setup, const Catalog& catalog, const HandDeal& seen);

}  // namespace steward::commission
