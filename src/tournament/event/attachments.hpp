// Deck lists, match sheets and deals. They are large or seldom needed, so an Event is loaded without them.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "rules/core/format.hpp"
#include "tournament/event/event.hpp"

namespace steward::tournament {

// A deck as it was handed in. The event keeps these texts without reading them, so that editing a list or a
// catalog later does not change what happened.
struct RegisteredDeck {
  std::string source;  // the file's name
  std::string list;    // its text
  std::string cards;   // a partial YAML catalog: the deck's cards and any that they name; may be empty
  revival::DeckVerdict verdict = revival::DeckVerdict::unchecked;
  std::string waiver;   // why an illegal deck was let in
  std::string catalog;  // the catalog that gave the verdict, for display; empty if unknown

  bool operator==(const RegisteredDeck&) const = default;
};

// The role and cards that one seat began with. A field is empty if it is not known.
struct DealtHand {
  // These three are for SAINTS.
  std::string role;
  std::string colour;
  std::string cards;
  // These two are for The Great Commission.
  std::string leader;
  std::string location;

  bool operator==(const DealtHand&) const = default;
};

// How a recorded game was set up, as far as that is known.
struct RecordedDeal {
  std::optional<Seed> seed;
  std::string fingerprint;  // It is equal for games that began with the same cards and rules.
  std::string catalog;      // The catalog's name.
  bool invented = false;    // Whether it was played with invented cards.
  std::string rules;        // "waste-piles=2 redeals=1"
  std::string stacks;       // TIMELINE's stacks, such as "B3 C2"
  // These three are for TIMELINE on the screen.
  std::optional<int> moves;
  std::optional<int> hints;
  std::optional<int> undos;
  std::map<int, DealtHand> hands;  // by seat; seats of which nothing is known are left out

  DealtHand hand_at(int seat) const { return hands.contains(seat) ? hands.at(seat) : DealtHand(); }
  bool operator==(const RecordedDeal&) const = default;
};

using Deals = std::map<MatchId, RecordedDeal>;

struct Attachments {
  std::map<PlayerId, RegisteredDeck> decks;
  std::map<MatchId, std::string> sheets;
  Deals deals;

  bool operator==(const Attachments&) const = default;
};

// The version of the JSON export. Raise it whenever an older release could no longer import all of an export.
inline constexpr int export_version = 1;

}  // namespace steward::tournament
