#include "views/revival/advice.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/lists.hpp"
#include "base/prose.hpp"
#include "views/diagnostics.hpp"
#include "views/json.hpp"
#include "views/table.hpp"
#include "views/terminal.hpp"

namespace steward::views {

using namespace revival;
using analysis::Figures;
using analysis::Swap;

namespace {

std::vector<std::string> names_of(const DeckAdvice& advice, const std::vector<CardId>& cards) {
  return mapped(cards, [&](CardId card) { return advice.terms[card].name; });
}

std::string locations_text(const DeckAdvice& advice) {
  auto rows = mapped(advice.locations, [&](CardId location) {
    return std::pair(advice.terms[location].name, advice.assessment.by_location.at(location));
  });
  rows.emplace_back("Average", advice.assessment.overall);
  if (!advice.swaps.empty()) rows.emplace_back("With every swap below", advice.after_swaps);
  return figures_text("Location", rows);
}

std::string dead_text(const DeckAdvice& advice) {
  if (advice.dead.empty())
    return "No dead cards: each is played on one of these Locations, or must be in the deck.";
  const auto counts =
      mapped(list_of({.cards = advice.dead}, *advice.terms.catalog).cards,
             [](const ListedCard& card) { return fmt::format("{} {}", card.copies, card.name); });
  return "Dead or spare cards, never played on these Locations: " + join(counts, ", ") + '.';
}

std::string swaps_text(const DeckAdvice& advice) {
  if (advice.swaps.empty()) return "No swap was found that would help.\n";
  Table table({{"Take out"}, {"Put in"}, {"For"}, right("Impact"), right("Resources"), right("Value")});
  for (const Swap& swap : advice.swaps) {
    const bool is_own = swap.own.games > 0;
    const Figures& figures = is_own ? swap.own : swap.opponents;
    const auto change = [&](int sum) { return fmt::format("{:+.2f}", figures.per_game(sum)); };
    table.add({join(names_of(advice, swap.out), ", "), join(names_of(advice, swap.in), ", "),
               is_own ? "you" : "opponent", change(figures.haul.impact), change(figures.haul.count),
               change(figures.haul.value)});
  }
  return laid_out(table) + "Changes are per game, for that swap alone. Each leaves the deck legal.\n";
}

}  // namespace

std::string render(const DeckAdvice& advice, const AsText& style) {
  const char* method = advice.terms.format == Format::basic
                           ? "with best play"
                           : "averaged over the games of a match, with no attacks by either side";
  return fmt::format("{}{}\n\n{}\n{}\n{}{}", diagnostics_text(advice.remarks, style),
                     wrap(fmt::format("{}, {}", advice.file, method)), locations_text(advice),
                     wrap(dead_text(advice)), advice.swaps_sought ? '\n' + swaps_text(advice) : "",
                     advice.chances ? '\n' + chances_text(*advice.chances) : "");
}

void render(const DeckAdvice& advice, const AsJson& out) {
  const auto location_json = [&](CardId location) {
    Json fields{{"name", advice.terms[location].name}};
    fields.update(figures_json(advice.assessment.by_location.at(location)));
    return fields;
  };
  const auto swap_json = [&](const Swap& swap) {
    return Json{{"out", names_of(advice, swap.out)},
                {"in", names_of(advice, swap.in)},
                {"gain", haul_json(swap.own)},
                {"opponent", haul_json(swap.opponents)}};
  };
  out.add({{"file", advice.file},
           {"format", format_names[advice.terms.format]},
           {"locations", array_of(advice.locations, location_json)},
           {"average", figures_json(advice.assessment.overall)},
           {"dead_cards", names_of(advice, advice.dead)},
           {"swaps", array_of(advice.swaps, swap_json)},
           {"after_swaps", figures_json(advice.after_swaps)},
           {"odds", chances_json(advice.chances)},
           {"diagnostics", diagnostics_json(advice.remarks, out)}});
}

}  // namespace steward::views
