// Deck lists and match sheets. They are large and seldom needed, so an Event is loaded without them.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "store/change.hpp"
#include "tournament/event/event.hpp"
#include "tournament/event/registered_deck.hpp"

namespace steward::store {

// Those that a command is about to store.
struct Attachments {
  std::map<tournament::PlayerId, tournament::RegisteredDeck> decks;
  std::map<tournament::MatchId, std::string> sheets;
};

void save_attachments(Change& change, const Attachments& attachments);

std::optional<tournament::RegisteredDeck> load_deck(Database& database, EventId event,
                                                    tournament::PlayerId player);
std::map<tournament::MatchId, std::string> load_sheets(Database& database, EventId event);

// Every registered deck, without its list and cards.
std::map<tournament::PlayerId, tournament::RegisteredDeck> load_deck_labels(Database& database,
                                                                            EventId event);

}  // namespace steward::store
