#pragma once

#include "app/catalogs.hpp"
#include "app/event/scope.hpp"
#include "app/session.hpp"
#include "views/cards/check_reports.hpp"

namespace steward::app {

// Checks an event's decks again, under its rules and the restrictions of `day`, else of its own date. Without
// a catalog, each is checked against the cards that were stored with it.
views::DeckReport check_stored_decks(const Scope& scope, Catalogs& catalogs, std::optional<Date> day);

// Gives a new verdict to each stored deck whose format or rules this session has changed. Names the
// players whose decks are now illegal.
tournament::Notices check_decks_again(Session& session);

}  // namespace steward::app
