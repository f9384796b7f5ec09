#include <algorithm>
#include <unordered_map>

#include <fmt/format.h>

#include "app/catalog/tools.hpp"
#include "base/error.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "rules/games.hpp"

namespace steward::app {
namespace {

using views::FoundCard;
using Cards = std::vector<FoundCard>;

std::vector<std::string> keys_of(const CardRecord& card) {
  std::vector<std::string> keys{card_key(card.name)};
  for (const std::string& alias : card.in_any_printing("aliases")) keys.push_back(card_key(alias));
  return keys;
}

void add_cards(const CardSet& set, Cards& cards) {
  std::unordered_map<std::string, std::size_t> positions;
  for (const CardRecord& card : set.cards) {
    for (std::string& key : keys_of(card)) positions.emplace(std::move(key), cards.size());
    cards.push_back({set.game, card});
  }
  for (const Restriction& restriction : set.restrictions) {
    const auto named = positions.find(card_key(restriction.card));
    if (named != positions.end()) cards[named->second].restrictions.push_back(describe(restriction));
  }
  for (const CardRecord& card : set.cards) {
    for (const FieldSchema& field : schema_of(set.game).fields_of(card.type)) {
      if (field.kind != FieldSchema::Kind::cards) continue;
      for (const std::string& name : card.list(field.name)) {
        const auto named = positions.find(card_key(name));
        if (named != positions.end()) cards[named->second].listed_on.push_back(card.name);
      }
    }
  }
}

Cards cards_called(const std::string& name, const Cards& cards) {
  const std::string wanted = card_key(name);
  Cards whole;
  Cards partly;
  NearestName nearest(name);
  for (const FoundCard& found : cards) {
    const std::vector<std::string> keys = keys_of(found.card);
    const auto holds_it = [&](const std::string& key) { return key.find(wanted) != std::string::npos; };
    if (std::ranges::count(keys, wanted) > 0 ||
        std::ranges::count(found.card.in_any_printing("id"), name) > 0)
      whole.push_back(found);
    if (std::ranges::any_of(keys, holds_it)) partly.push_back(found);
    nearest.consider(found.card.name);
  }
  if (!whole.empty()) return whole;
  if (!partly.empty()) return partly;
  throw refused("unknown-card", "the catalog has no card called " + in_quotes(name),
                nearest.best() ? fmt::format("did you mean {}?", *nearest.best())
                               : "leave out the name to list every card");
}

}  // namespace

views::CardLookup look_up_cards(Catalogs& catalogs, const CardQuery& query) {
  constexpr std::size_t most_pages = 5;
  Cards cards;
  std::vector<std::string_view> types;
  for (const CardSet& set : catalogs.entries(query.game)) {
    add_cards(set, cards);
    for (const TypeSchema& type : schema_of(set.game).types) types.push_back(type.type);
  }
  if (query.type) {
    const std::string_view type = types[require_word(types, *query.type, "--type")];
    std::erase_if(cards, [&](const FoundCard& found) { return found.card.type != type; });
  }
  if (query.names.empty()) return {std::move(cards)};

  views::CardLookup lookup;
  for (const std::string& name : query.names)
    std::ranges::move(cards_called(name, cards), std::back_inserter(lookup.cards));
  if (lookup.cards.size() <= std::max(most_pages, query.names.size()))
    lookup.detail = views::CardLookup::Detail::page;
  return lookup;
}

}  // namespace steward::app
