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
  return mapped(cards, [&](CardId card) { return advice.assessor.terms()[card].name; });
}

Figures gain_of(const DeckAdvice& advice, const Swap& swap) {
  const Figures& today = advice.assessment.overall;
  return {.games = today.games,
          .haul = swap.total + Haul{-today.haul.count, -today.haul.value, -today.haul.impact}};
}

std::vector<std::string> figures_row(std::string title, const Figures& figures) {
  const auto mean = [&](int sum, int decimals) {
    return fmt::format("{:.{}f}", figures.per_game(sum), figures.games == 1 ? 0 : decimals);
  };
  const std::string yes_or_no = figures.with_partner > 0 ? "yes" : "no";
  return {std::move(title), mean(figures.haul.impact, 1), mean(figures.haul.count, 2),
          mean(figures.haul.value, 1),
          figures.games == 1 ? yes_or_no : percent(figures.per_game(figures.with_partner), 0)};
}

std::string locations_text(const DeckAdvice& advice) {
  const std::vector<std::string> names = names_of(advice, advice.assessor.locations());
  Table table({{"Location"}, right("Impact"), right("Resources"), right("Value"), right("Partner")});
  for (std::size_t i = 0; i < names.size(); ++i)
    table.add_texts(figures_row(names[i], advice.assessment.by_location[i]));
  table.add_texts(figures_row("Average", advice.assessment.overall));
  if (!advice.swaps.empty()) table.add_texts(figures_row("With every swap below", advice.after_swaps));
  return laid_out(table);
}

std::string dead_text(const DeckAdvice& advice) {
  const std::vector<std::string> dead = names_of(advice, advice.assessment.dead);
  if (dead.empty()) return "No dead cards: each is played on at least one of these Locations.";
  std::vector<std::string> counts;
  for (const std::string& name : dead) {
    std::string count = fmt::format("{} {}", std::ranges::count(dead, name), name);
    if (std::ranges::find(counts, count) == counts.end()) counts.push_back(std::move(count));
  }
  return "Dead or spare cards, never played on these Locations: " + join(counts, ", ") + '.';
}

std::string swaps_text(const DeckAdvice& advice) {
  if (advice.swaps.empty()) return "No swap was found that would help.\n";
  Table table({{"Take out"}, {"Put in"}, right("Impact"), right("Resources"), right("Value")});
  for (const Swap& swap : advice.swaps) {
    const Figures gain = gain_of(advice, swap);
    const auto change = [&](int sum) { return fmt::format("{:+.2f}", gain.per_game(sum)); };
    table.add({join(names_of(advice, swap.out), ", "), join(names_of(advice, swap.in), ", "),
               change(gain.haul.impact), change(gain.haul.count), change(gain.haul.value)});
  }
  return laid_out(table) + "Gains are per game, for that swap alone. Each leaves the deck legal.\n";
}

Json haul_json(const Figures& figures) {
  return {{"impact", figures.per_game(figures.haul.impact)},
          {"resource_count", figures.per_game(figures.haul.count)},
          {"resource_value", figures.per_game(figures.haul.value)}};
}

Json figures_json(const Figures& figures) {
  Json fields = haul_json(figures);
  fields["partner_coverage"] = figures.per_game(figures.with_partner);
  return fields;
}

}  // namespace

std::string render(const DeckAdvice& advice, const AsText& style) {
  const char* method = advice.assessor.terms().format == Format::basic
                           ? "with best play"
                           : "averaged over the games of a match, with no attacks by either side";
  return fmt::format("{}{}\n\n{}\n{}\n{}", diagnostics_text(advice.remarks, style),
                     wrap(fmt::format("{}, {}", advice.file, method)), locations_text(advice),
                     wrap(dead_text(advice)), advice.swaps_sought ? '\n' + swaps_text(advice) : "");
}

void render(const DeckAdvice& advice, const AsJson& out) {
  const std::vector<std::string> names = names_of(advice, advice.assessor.locations());
  Json locations = Json::array();
  for (std::size_t i = 0; i < names.size(); ++i) {
    Json fields{{"name", names[i]}};
    fields.update(figures_json(advice.assessment.by_location[i]));
    locations.emplace_back(std::move(fields));
  }
  const auto swap_json = [&](const Swap& swap) {
    return Json{{"out", names_of(advice, swap.out)},
                {"in", names_of(advice, swap.in)},
                {"gain", haul_json(gain_of(advice, swap))}};
  };
  out.add({{"file", advice.file},
           {"format", format_names[advice.assessor.terms().format]},
           {"locations", std::move(locations)},
           {"average", figures_json(advice.assessment.overall)},
           {"dead_cards", names_of(advice, advice.assessment.dead)},
           {"swaps", array_of(advice.swaps, swap_json)},
           {"after_swaps", figures_json(advice.after_swaps)},
           {"diagnostics", diagnostics_json(advice.remarks, out)}});
}

}  // namespace steward::views
