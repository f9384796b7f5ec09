#include "views/print/card_pages.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "base/lists.hpp"
#include "base/prose.hpp"
#include "rules/revival/deck_census.hpp"
#include "views/json.hpp"
#include "views/print/sheet.hpp"
#include "views/revival/tips.hpp"

namespace steward::views {

using enum Sheet::Style;

namespace {

std::vector<std::string> notes_for(const revival::Catalog& catalog, std::vector<std::string> notes) {
  if (catalog.invented()) notes.emplace_back(invented_notice);
  return notes;
}

// Returns the card's type from the catalog, or for an unknown card the types that the deck list allows it.
std::vector<revival::CardType> types_of(const revival::ListedCard& card, const revival::Catalog& catalog) {
  if (card.id) return {catalog[*card.id].type};
  std::vector<revival::CardType> types;
  std::ranges::copy_if(revival::card_types.values(), std::back_inserter(types),
                       [&](revival::CardType type) { return card.said.has(type); });
  return types;
}

bool is_web_address(const std::string& address) {
  return address.starts_with("https://") || address.starts_with("http://");
}

// Returns whether the address is an http(s) URL or a relative path. Any other, such as `javascript:`, is
// shown as text and not linked.
bool is_safe_link(const std::string& address) {
  return is_web_address(address) ||
         (address.find(':') == std::string::npos && address.find_first_of("/\\ \t\n") != 0);
}

Json card_json(const FoundCard& found) {
  std::vector<std::string> images = found.card.in_any_printing("image");
  const bool are_links = std::ranges::all_of(images, is_safe_link);
  Facts facts = facts_of(found);
  std::erase_if(facts, [&](const auto& fact) { return are_links && fact.front() == "image"; });
  if (!are_links) images.clear();
  for (std::string& image : images) {
    if (!is_web_address(image)) image = path_as_url(replace_all(image, "\\", "/"));
  }
  const auto fact_json = [](const auto& fact) {
    return Json{{"field", fact.front()}, {"value", fact.back()}};
  };
  return {{"name", found.card.name},
          {"type", found.card.type},
          {"in_sets", Json(found.card.in_any_printing("set")).dump()},
          {"facts", array_of(facts, fact_json)},
          {"images", images}};
}

}  // namespace

Pages deck_pages(const revival::DeckList& list, revival::Format format, const Diagnostics& findings,
                 const revival::Catalog& catalog) {
  std::vector<revival::ListedCard> cards = list.cards;
  std::ranges::stable_sort(cards, {},
                           [&](const revival::ListedCard& card) { return types_of(card, catalog); });
  Sheet::Block rows{.columns = {{"Copies", key}, {"Card"}, {"Type", label}, {"Seen", tick}},
                    .density = Sheet::Block::Density::tight};
  for (const revival::ListedCard& card : cards) {
    const auto titles = mapped(types_of(card, catalog), [](revival::CardType type) {
      return std::string(revival::card_type_titles[type]);
    });
    rows.rows.push_back({{std::to_string(card.copies), card.name, or_list(titles)}});
  }
  const Sheet::Block owner{.columns = {{"", label}, {}}, .rows = {{{"Player"}}, {{"Event"}}, {{"Judge"}}}};
  std::vector<std::string> notes;
  for (const Diagnostic& found : findings) {
    if (found.severity == Severity::error || found.code == "not-checked")
      notes.push_back(capitalised(found.message) + '.');
  }
  return {html_of({list.name().empty() ? "Deck list" : list.name(),
                   fmt::format("Rise of Revival, {}, {}: {}", revival::format_titles[format],
                               counted(revival::DeckCensus(list, format, catalog).size(), "card"),
                               revival::deck_verdicts[revival::verdict_of(findings)]),
                   {owner, rows},
                   notes_for(catalog, notes)})};
}

Pages plan_pages(const DeckPlan& plan) {
  Sheet::Block block{.columns = {{"Location", label}, {"Play"}, {"Sums"}, {"Buy"}},
                     .density = Sheet::Block::Density::prose};
  for (const Crib& crib : cribs_of(plan)) {
    const std::string game = plan.games.size() > 1 ? fmt::format("Game {}: ", crib.game) : "";
    block.rows.push_back({{crib.game == 1 ? crib.location : "", game + crib.cards(), crib.sums(),
                           crib.shopping + (crib.taken_back ? ". Take back " + *crib.taken_back : "")}});
  }
  return {html_of({"What to play",
                   plan.file,
                   {{.steps = tips_for(plan)}, block},
                   notes_for(*plan.terms.catalog, {plan.method()})})};
}

std::string card_browser(const std::vector<FoundCard>& cards, const std::vector<std::string>& notes) {
  std::set<std::string> types;
  std::set<std::string> sets;
  for (const FoundCard& found : cards) {
    if (!found.card.type.empty()) types.insert(found.card.type);
    for (std::string& set : found.card.in_any_printing("set")) sets.insert(std::move(set));
  }
  return fill("cards",
              {{"notes", notes}, {"types", types}, {"sets", sets}, {"cards", array_of(cards, card_json)}})
      .markup;
}

}  // namespace steward::views
