#include "app/timeline/deals.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "analysis/timeline/odds.hpp"
#include "base/error.hpp"
#include "base/prose.hpp"

namespace steward::app {
namespace {

std::string way_out(const views::TimelineDeck& deck, Seed first, int tries) {
  constexpr int tries_for_each = 20;
  for (const std::string& rule : deck.variant.easier_rules()) {
    HouseRules easier = deck.rules;
    easier.set(rule);
    if (const auto seed =
            analysis::find_winnable({deck.catalog, easier}, first, std::min(tries, tries_for_each))) {
      return fmt::format("with --rule {}, seed {} can be won; or raise --tries", rule, number(*seed));
    }
  }
  return "no single easier rule helped: combine --same-letter with --waste-piles 5 and fewer --columns, or "
         "raise --tries";
}

}  // namespace

views::TimelineDeck timeline_deck(const std::optional<std::string>& stacks, Catalogs& catalogs,
                                  const HouseRules& rules) {
  if (stacks) return {history::Catalog(history::parse_stacks(*stacks)), rules};
  if (const auto set = catalogs.cards(Game::church_history)) return {history::Catalog(*set), rules};
  throw bad_input("no-catalog", "TIMELINE needs to know the cards",
                  "give the size of each stack, as in B3 C2 D3 E5, or --catalog FILE, or --catalog sample");
}

views::TimelineDeal winnable_deal(views::TimelineDeck deck, Seed first, int tries) {
  if (const auto seed = analysis::find_winnable(deck.variant, first, tries)) {
    return {.deck = std::move(deck), .seed = *seed, .known_winnable = true};
  }
  throw refused("none-winnable",
                fmt::format("no winnable deal was found in {} from seed {}", counted(tries, "try", "tries"),
                            number(first)),
                way_out(deck, first, tries));
}

}  // namespace steward::app
