#include "app/revival/decks.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/prose.hpp"
#include "formats/catalog/yaml.hpp"
#include "formats/decks/deck_list.hpp"
#include "rules/revival/deck_rules.hpp"

namespace steward::app {
namespace {

using revival::CardId;
using revival::Format;
using revival::format_titles;

Format choose_format(const revival::DeckList& list, std::optional<Format> given,
                     const revival::Catalog& catalog, const revival::DeckRules& rules, Diagnostics& found) {
  if (given && list.format && given != list.format) {
    found.note("format", {list.file},
               fmt::format("the list says {}, but was checked as {}", format_titles[*list.format],
                           format_titles[*given]));
  }
  if (const auto stated = given ? given : list.format) return *stated;
  const Format likely = revival::likely_format(list, catalog, rules);
  found.note("format", {list.file},
             fmt::format("the list names no format, so its size decided: {}", format_titles[likely]),
             fmt::format("start the list with `Format: {}`", revival::format_names[likely]));
  return likely;
}

// Returns an excerpt of the catalog: the list's cards and, recursively, every card that they name. The
// Boosters of its Characters are included, as they decide whether the deck is legal.
CardSet cards_used(const revival::DeckList& list, const CardSet& all, const revival::Catalog& catalog) {
  std::vector<bool> used(catalog.size());
  std::vector<CardId> waiting;
  for (const revival::ListedCard& card : list.cards) {
    if (!card.id) continue;
    waiting.push_back(*card.id);
    if (catalog[*card.id].type == revival::CardType::character)
      append(waiting, revival::boosters_for(*card.id, catalog, {}));
  }
  while (!waiting.empty()) {
    const CardId id = waiting.back();
    waiting.pop_back();
    if (used[static_cast<std::size_t>(id)]) continue;
    used[static_cast<std::size_t>(id)] = true;
    const revival::Card& card = catalog[id];
    for (const auto* named :
         {&card.partners, &card.resources, &card.locations, &card.power_ups, &card.characters})
      waiting.insert(waiting.end(), named->begin(), named->end());
  }
  CardSet excerpt{
      .game = all.game, .name = "Cards of a registered deck", .partial = true, .invented = all.invented};
  for (std::size_t i = 0; i < all.cards.size(); ++i) {
    if (used[i]) excerpt.cards.push_back(all.cards[i]);
  }
  return excerpt;
}

}  // namespace

formats::TableFile read_deck_file(const formats::TablePath& source) {
  return formats::read_table_file(source, limits::deck_list_bytes);
}

formats::TableFile read_deck_file(const std::string& path, const Place& named_at) {
  try {
    return read_deck_file({path});
  } catch (const Error& error) {
    if (named_at.file.empty()) throw;
    Diagnostic cause = error.cause();
    cause.message = to_string(cause.place) + ": " + cause.message;
    if (cause.code == "unreadable") cause.fix = "check the path, which starts from this file's own folder";
    throw Error(error.kind(), cause).at(named_at);
  }
}

CheckedDeck check_deck(const formats::TableFile& file, const revival::Catalog& catalog,
                       std::optional<Format> format, const HouseRules& rules) {
  // No Deck is built for a larger list: a list may claim millions of copies, and a Deck stores each one.
  constexpr int most_in_a_deck = 100 * limits::copies;
  const revival::DeckRules deck_rules(rules);
  CheckedDeck checked;
  checked.list = formats::read_deck_list(file, catalog, checked.diagnostics);
  checked.format = choose_format(checked.list, format, catalog, deck_rules, checked.diagnostics);
  checked.diagnostics.add(revival::judge_deck(checked.list, checked.format, catalog, deck_rules));
  checked.diagnostics.sort();
  checked.diagnostics.put_errors_first();
  checked.verdict = revival::verdict_of(checked.diagnostics);
  int copies = 0;
  for (const revival::ListedCard& card : checked.list.cards) copies += card.copies;
  if (copies <= most_in_a_deck) checked.deck = revival::deck_of(checked.list, checked.format, catalog);
  return checked;
}

DeckEntry register_deck(const formats::TableFile& file, const std::optional<CardSet>& cards, Format format,
                        const HouseRules& rules) {
  const revival::Catalog catalog = cards ? revival::Catalog(*cards) : revival::Catalog();
  CheckedDeck checked = check_deck(file, catalog, format, rules);
  const CardSet used = cards ? cards_used(checked.list, *cards, catalog) : CardSet{};
  return {{.source = file.name,
           .list = formats::deck_text(file),
           .cards = used.cards.empty() ? "" : formats::write_catalog_yaml(used),
           .verdict = checked.verdict},
          std::move(checked.diagnostics)};
}

}  // namespace steward::app
