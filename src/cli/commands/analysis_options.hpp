// Options and helpers that the `match` and `deck` commands share.
#pragma once

#include "app/revival/collection.hpp"
#include "app/revival/playable.hpp"
#include "cli/call.hpp"
#include "cli/commands/workers.hpp"

namespace steward::cli {

inline constexpr Choice<revival::Format> deck_format{
    "--format", "FORMAT", revival::format_names,
    "The deck format. Default: the one named in the deck list, otherwise the one closest to its size"};
inline constexpr Day as_of{"--as-of",
                           "Apply the card bans and limits in force on this date. Default: the event's date, "
                           "or today if there is no event"};
inline constexpr Paths collection{
    "--collection", "FILE",
    "A list of the cards that you own, as text or as a spreadsheet with a count column"};
inline constexpr Path deck_file{"FILE", "", "The file with the deck list"};
inline constexpr Paths against{"--against", "PATH",
                               "A deck list that you expect to play against, or a folder of them"};
inline constexpr Texts location{"--location", "NAME",
                                "A Location that you expect to play on. Default: every Location in the "
                                "catalog, or those in the --against decks if you give any"};
inline constexpr Number matches{"--matches", 1, 100'000'000,
                                "How many matches to simulate, for Competitive decks. Default: 10000"};

// Returns the house rules of the named or running event, overridden by --rule. It also sets the day whose
// card restrictions apply, so call it before reading the catalogs.
HouseRules rules_for_analysis(Call& call);
// Does the same, and gives the call that event's catalog if it has no other.
HouseRules rules_and_catalog_for_analysis(Call& call);

app::Analysis analysis_of(Call& call, std::string doing);
app::Simulation simulation_of(const Call& call);

// Reads the deck lists that `decks` name, and returns them with the rivals of --against and the Locations of
// --location.
app::Question question_of(Call& call, const std::vector<Path>& decks);
// Returns the owned cards that --collection lists, or nothing without that option.
std::optional<app::OwnedCards> owned_cards_of(Call& call, const revival::Catalog& catalog);
// Returns the cards of --collection, or else the owned cards that the catalog's spreadsheets count.
std::optional<app::OwnedCards> cards_to_choose_from(Call& call, const revival::Catalog& catalog);

}  // namespace steward::cli
