#pragma once

#include <map>
#include <optional>
#include <string>

#include "app/catalogs.hpp"
#include "app/revival/decks.hpp"
#include "app/session.hpp"

namespace steward::app {

// Where decks are handed in. It loads the catalog only when the first one arrives.
class DeckDesk {
 public:
  DeckDesk(Session& session, Catalogs& catalogs, const HouseRules& rules)
      : session_(session), catalogs_(catalogs), rules_(rules) {}

  // Checks the list and puts it among the session's attachments. Refuses an illegal one that has no waiver.
  // Returns its label: "legal", "unchecked", "illegal, waived: reason".
  std::string hand_in(tournament::PlayerId player, const formats::TableFile& list,
                      const std::optional<std::string>& waiver);

  const Diagnostics& diagnostics() const { return diagnostics_; }

 private:
  const DeckEntry& checked(const formats::TableFile& list, revival::Format format);

  Session& session_;
  Catalogs& catalogs_;
  const HouseRules& rules_;
  std::optional<CardSet> cards_;
  std::map<std::pair<std::string, revival::Format>, DeckEntry> seen_;
  Diagnostics diagnostics_;
};

}  // namespace steward::app
