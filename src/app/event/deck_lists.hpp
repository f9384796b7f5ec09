// Takes the deck lists that players hand in, and says whose are still wanted.
#pragma once

#include <optional>
#include <string>

#include "app/catalogs.hpp"
#include "app/event/scope.hpp"
#include "formats/tables/table_file.hpp"
#include "views/event/status.hpp"
#include "views/receipt.hpp"

namespace steward::app {

// Asks first if the list bears the name of another player.
views::Receipt replace_deck(const Scope& scope, Catalogs& catalogs, const std::string& player,
                            const formats::TablePath& deck, const std::optional<std::string>& waiver);

// Keeps each good list in the folder as the deck of its player. Every other list has an error among the
// receipt's diagnostics.
views::Receipt take_deck_folder(const Scope& scope, Catalogs& catalogs, const std::string& folder,
                                const std::optional<std::string>& worksheet);

// Returns the players who are to play without an accepted list. Nobody is returned until some list is in.
views::WantedLists wanted_lists(Session& session, const tournament::Event& event);

}  // namespace steward::app
