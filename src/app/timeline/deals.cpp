#include "app/timeline/deals.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "analysis/timeline/odds.hpp"
#include "rules/core/error.hpp"
#include "rules/core/prose.hpp"

namespace steward::app {
namespace {

// The printed options come first. An open Tableau is no help to a solver that sees every card.
std::vector<std::string> easier_rules(const timeline::Variant& variant) {
  std::vector<std::string> rules;
  for (int piles = variant.waste_piles + 1; piles <= describe(Rule::waste_piles).most; ++piles) {
    rules.push_back(fmt::format("waste-piles={}", piles));
  }
  if (!variant.same_letter) rules.emplace_back("same-letter=true");
  for (int columns = variant.columns - 1; columns > 0; --columns)
    rules.push_back(fmt::format("columns={}", columns));
  if (variant.draw != timeline::Drawing::any_time) rules.emplace_back("draw=any-time");
  if (variant.build != timeline::Build::any_later) rules.emplace_back("build=any-later");
  if (const int most = describe(Rule::redeals).most; variant.redeals < most)
    rules.push_back(fmt::format("redeals={}", most));
  return rules;
}

std::string way_out(const views::TimelineDeck& deck, Seed first, int tries) {
  constexpr int tries_for_each = 20;
  for (const std::string& rule : easier_rules(deck.variant)) {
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
