// What the `match` and `deck` commands share.
#pragma once

#include "app/revival/playable.hpp"
#include "cli/call.hpp"
#include "cli/commands/workers.hpp"

namespace steward::cli {

inline constexpr Choice<revival::Format> deck_format{"--format", "FORMAT", revival::format_names,
                                                     "The format; else the one that the list names"};
inline constexpr Day as_of{"--as-of", "Apply the restrictions of this day; else the event's, else today's"};
inline constexpr Paths collection{"--collection", "FILE",
                                  "The cards that you own, as a list or a spreadsheet with a count column"};
inline constexpr Texts location{"--location", "NAME",
                                "A Location that you expect to be handed; else all in the catalog"};
inline constexpr Number matches{"--matches", 1, 100'000'000, "Competitive matches to simulate; else 10000"};

// Returns --rule, on top of the house rules of the event that --event names. It also tells the catalogs the
// day, so it comes before they are read. Without --event no database is opened.
HouseRules enter_event(Call& call);

app::Analysis analysis_of(Call& call, std::string doing, app::CardOrder order = app::CardOrder::by_name);
app::Simulation simulation_of(const Call& call);

// The files of --collection.
std::vector<formats::TablePath> collection_paths(Call& call);

}  // namespace steward::cli
