#include "app/revival/advice.hpp"

#include "cli/commands/analysis_options.hpp"
#include "cli/commands/commands.hpp"

namespace steward::cli {
namespace {

constexpr int default_swaps = 5;
constexpr Path deck_file{"FILE", "", "A legal deck list"};
constexpr Texts location{"--location", "NAME",
                         "A Location that you expect to be handed; else all in the catalog"};
constexpr Path collection{"--collection", "FILE",
                          "A list of all the cards that you own; swaps use only these"};
constexpr Number swaps{"--swaps", 0, 40, "The most swaps to suggest; else 5"};

Exit advise(Call& call) {
  const formats::TableFile list = app::read_deck_file(call.table_path(*call.get(deck_file)));
  app::AdviceRequest request{.locations = call.get(location),
                             .swaps = static_cast<std::size_t>(call.get(swaps).value_or(default_swaps))};
  if (const auto path = call.get(collection))
    request.collection = app::read_deck_file(call.table_path(*path));
  const revival::Catalog catalog(call.catalogs().required_cards(Game::revival));
  return call.answer(app::advise(list, analysis_of(call, catalog, "Trying swaps"), request));
}

}  // namespace

Commands advice_commands() {
  return {{.name = "deck advise",
           .summary = "Measure a deck, and find the swaps that help it most",
           .required = {deck_file},
           .optional = {location, collection, swaps, deck_format, worksheet, threads},
           .examples = {"steward deck advise decks/basic/first-deck.txt --catalog sample",
                        "steward deck advise mine.txt --catalog cards.yaml --collection shoebox.txt"},
           .run = advise,
           .uses = uses::event | uses::cards | uses::match_rules}};
}

}  // namespace steward::cli
