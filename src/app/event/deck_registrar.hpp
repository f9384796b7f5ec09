#pragma once

#include <map>
#include <optional>
#include <string>

#include "app/catalogs.hpp"
#include "app/revival/decks.hpp"
#include "app/session.hpp"

namespace steward::app {

// Throws an Error unless players bring their own decks to this event.
void require_decks(const tournament::Event& event);

// Checks and registers the decks that players hand in. The catalog is loaded only when the first deck
// arrives.
class DeckRegistrar {
 public:
  DeckRegistrar(Session& session, Catalogs& catalogs, const HouseRules& rules)
      : session_(session), catalogs_(catalogs), rules_(rules) {}

  // Checks a deck list and adds it to the session's attachments. Throws an Error for an illegal deck that has
  // no waiver. Returns the deck's label: "legal", "unchecked" or "illegal, waived: reason".
  std::string hand_in(tournament::PlayerId player, const formats::TableFile& list,
                      const std::optional<std::string>& waiver);

  // Loads the catalog, so that its faults are not taken for those of a deck.
  void load_catalog();

  const Diagnostics& diagnostics() const { return diagnostics_; }

 private:
  const DeckEntry& checked(const formats::TableFile& list, revival::Format format);

  Session& session_;
  Catalogs& catalogs_;
  const HouseRules& rules_;
  bool is_loaded_ = false;
  std::optional<CardSet> cards_;
  std::map<std::pair<std::string, revival::Format>, DeckEntry> seen_;
  Diagnostics diagnostics_;
};

}  // namespace steward::app
