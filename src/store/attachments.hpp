// Loads and saves deck lists, match sheets and deals.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "store/change.hpp"
#include "tournament/event/attachments.hpp"
#include "tournament/event/event.hpp"

namespace steward::store {

void save_attachments(Change& change, const tournament::Event& event,
                      const tournament::Attachments& attachments);

tournament::Deals load_deals(Database& database, EventId event);

std::optional<tournament::RegisteredDeck> load_deck(Database& database, EventId event,
                                                    tournament::PlayerId player);
std::map<tournament::MatchId, std::string> load_sheets(Database& database, EventId event);

// Returns every registered deck, with `list` and `cards` left empty.
std::map<tournament::PlayerId, tournament::RegisteredDeck> load_deck_labels(Database& database,
                                                                            EventId event);

}  // namespace steward::store
