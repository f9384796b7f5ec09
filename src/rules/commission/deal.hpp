// Deals the cards for the start of a game.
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
  std::optional<Seed> seed;  // empty for a deal by hand, whose face-down cards are `unseen` placeholders
  Pile events;
  Pile world;
  Pile blessings;
  Pile troubles;
  Pile box;  // the cards that were not dealt, apart from any removed as mature
  std::vector<StartingChurch> churches;
};

// Shuffles and deals from a seed. The same seed and catalog must give the same deal in every release, and
// tests check this. Each pile has its own random stream, so choosing a Leader or leaving out the Events
// changes no other pile. Throws an Error if there are too few cards, or a chosen card is not available.
Deal deal(const Setup& setup, const Catalog& catalog, Seed seed);

// What the players can see of a set-up that they shuffled themselves.
struct HandDeal {
  std::vector<StartingChurch> churches;  // without their Troubles
  // The sizes of the Blessing and Trouble decks. If empty, the deck has as many cards as the catalog lists.
  std::optional<int> blessings;
  std::optional<int> troubles;
};

// Builds the Deal for a game that was shuffled by hand. Throws an Error if the churches could not have come
// from a correct set-up.
Deal deal(const Setup& setup, const Catalog& catalog, const HandDeal& seen);

}  // namespace steward::commission
