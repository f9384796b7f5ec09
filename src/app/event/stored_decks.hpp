#pragma once

#include "app/catalogs.hpp"
#include "app/event/scope.hpp"
#include "app/session.hpp"
#include "views/cards/check_reports.hpp"

namespace steward::app {

// Checks an event's registered decks again, under its house rules and the card restrictions in force on `day`
// (default: the event's date). Without a catalog, each deck is checked against the cards stored with it.
views::DeckReport check_stored_decks(const Scope& scope, Catalogs& catalogs, std::optional<Date> day);

// Updates the verdict of each registered deck whose format or deck rules this session has changed. Returns a
// notice that names the players whose decks have become illegal.
tournament::Notices check_decks_again(Session& session);

}  // namespace steward::app
