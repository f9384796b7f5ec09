#pragma once

#include <map>
#include <optional>
#include <set>

#include "tournament/event/attachments.hpp"
#include "tournament/event/event.hpp"
#include "views/view.hpp"

namespace steward::views {

using Decks = std::map<tournament::PlayerId, tournament::RegisteredDeck>;

struct PlayerList {
  tournament::Event event;
  std::vector<tournament::PlayerId> players;
  Decks decks;
};

std::string render(const PlayerList& list, const AsText& style);
void render(const PlayerList& list, const AsJson& out);
Table render(const PlayerList& list, AsTable);

// Everything about one player.
struct PlayerCard {
  tournament::Event event;
  tournament::PlayerId player{};
  Decks decks;
};

std::string render(const PlayerCard& card, const AsText&);
void render(const PlayerCard& card, const AsJson& out);

// Sorts players alphabetically, with numbers inside names in numerical order.
void sort_by_name(const tournament::Event& event, std::vector<tournament::PlayerId>& players);

Json players_json(const tournament::Event& event, const std::vector<tournament::PlayerId>& players,
                  const Decks& decks);

// Returns a message that says which catalogs the stored decks were checked against, and how to check them
// again.
Message stored_decks_note(const std::set<std::string>& catalogs);
// Returns a label such as "legal" or "illegal, waived", or an empty string for a player without a deck.
std::string deck_label(const Decks& decks, tournament::PlayerId player);

}  // namespace steward::views
