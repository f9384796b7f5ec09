#include "app/revival/odds.hpp"

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/lists.hpp"

namespace steward::app {

using namespace revival;

views::MatchOdds match_odds(const BySeat<formats::TableFile>& lists, const Analysis& setting,
                            const Simulation& simulation) {
  const BySeat<Deck> decks{playable_deck(lists.first, setting), playable_deck(lists.second, setting)};
  const Format format = decks.first.format;
  if (decks.second.format != format) {
    throw refused("format-mismatch",
                  fmt::format("{} is a {} deck, and {} a {} one", lists.first.name, format_titles[format],
                              lists.second.name, format_titles[decks.second.format]),
                  "give two decks of the same format");
  }
  const Terms terms(setting.catalog, format, setting.rules);
  const Match match(terms, {Holding(terms, decks.first), Holding(terms, decks.second)});
  views::MatchOdds odds{.decks = {lists.first.name, lists.second.name}, .format = format};
  if (format == Format::basic) {
    odds.outcomes = analysis::basic_outcomes(match);
    return odds;
  }
  const analysis::Player player = analysis::best_player(format);
  odds.outcomes =
      analysis::simulate(match, {player, player}, simulation.matches, simulation.seed, setting.workers);
  odds.seed = simulation.seed;
  std::vector<CardId> cards = decks.first.cards;
  append(cards, decks.second.cards);
  note_unpriced_resources(terms, cards, odds.remarks);
  return odds;
}

}  // namespace steward::app
