#include "app/revival/playable.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/prose.hpp"

namespace steward::app {

using namespace revival;

std::optional<std::string> obstacle_to_play(const CheckedDeck& checked, const Catalog& catalog) {
  for (const ListedCard& card : checked.list.cards) {
    if (card.name.empty()) return "its list gives counts without names";
    if (!card.id) return "the catalog has no card " + in_quotes(card.name);
    if (auto gap = describe_gap(catalog[*card.id])) return gap;
  }
  const auto locations = std::ranges::count(checked.list.cards, CardType::location,
                                            [&](const ListedCard& card) { return catalog[*card.id].type; });
  if (locations < games_per_match)
    return fmt::format("it has fewer than {} different Locations", games_per_match);
  if (!checked.deck) return "it has too many cards";
  return std::nullopt;
}

Deck playable_deck(const formats::TableFile& list, const Analysis& setting) {
  const CheckedDeck checked = check_deck(list, setting.catalog, setting.format, setting.rules);
  if (checked.verdict == DeckVerdict::illegal) {
    throw refused("illegal-deck", fmt::format("this is not a legal {} deck", format_titles[checked.format]),
                  "mend it, then try again", checked.diagnostics)
        .at(list.at());
  }
  if (const auto obstacle = obstacle_to_play(checked, setting.catalog)) {
    throw bad_input("incomplete-card", "this deck cannot be played out: " + *obstacle,
                    "name every card in the list, and enter each one in the catalog")
        .at(list.at());
  }
  return *checked.deck;
}

void note_unpriced_resources(const Terms& terms, const std::vector<CardId>& cards, Diagnostics& remarks) {
  std::set<std::string> unpriced;
  for (const CardId card : cards) {
    for (const CardId resource : terms[card].resources) {
      if (!terms[resource].missing.empty()) unpriced.insert(terms[resource].name);
    }
  }
  if (unpriced.empty() || terms.format == Format::basic) return;
  remarks.note("incomplete-card", {},
               fmt::format("no Versatile card stood for {}, as the catalog lacks a value or a type",
                           or_list({unpriced.begin(), unpriced.end()})));
}

}  // namespace steward::app
