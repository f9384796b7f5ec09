#include "views/revival/chances.hpp"

#include <fmt/format.h>

#include "base/prose.hpp"
#include "views/json.hpp"
#include "views/table.hpp"
#include "views/terminal.hpp"

namespace steward::views {

using analysis::Figures;
using analysis::Outcomes;

namespace {

double share(std::size_t matches, const Outcomes& outcomes) {
  return static_cast<double>(matches) / static_cast<double>(outcomes.matches());
}

}  // namespace

std::string method_text(const Outcomes& outcomes, std::optional<Seed> seed) {
  if (!seed) return "Exact, with best play, over every way that the Locations can line up.";
  return fmt::format(
      "From {} between automatic players.",
      counted(static_cast<std::int64_t>(outcomes.matches()), "simulated match", "simulated matches"));
}

std::string chances_text(const Chances& chances) {
  Table table({{"Against " + chances.opponents}, right("Win"), right("Draw"), right("Loss")});
  for (const auto& [key, title, outcomes] : chances.rows) {
    table.add({title, percent(share(outcomes.wins, outcomes)), percent(share(outcomes.draws, outcomes)),
               percent(share(outcomes.losses, outcomes))});
  }
  return laid_out(table) + wrap(method_text(chances.rows.front().outcomes, chances.seed)) + '\n';
}

Json chances_json(const std::optional<Chances>& chances) {
  if (!chances) return {};
  Json object{{"against", chances->opponents}, {"exact", !chances->seed}, {"seed", chances->seed}};
  for (const auto& [key, title, outcomes] : chances->rows) {
    object[key] = {{"win", share(outcomes.wins, outcomes)},
                   {"draw", share(outcomes.draws, outcomes)},
                   {"loss", share(outcomes.losses, outcomes)},
                   {"matches", outcomes.matches()}};
  }
  return object;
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

std::string figures_text(std::string heading, const std::vector<std::pair<std::string, Figures>>& rows) {
  Table table({{std::move(heading)}, right("Impact"), right("Resources"), right("Value"), right("Partner")});
  for (const auto& row : rows) {
    const Figures& figures = row.second;
    const auto mean = [&](int sum, int decimals) {
      return fmt::format("{:.{}f}", figures.per_game(sum), figures.games == 1 ? 0 : decimals);
    };
    const std::string yes_or_no = figures.with_partner > 0 ? "yes" : "no";
    table.add({row.first, mean(figures.haul.impact, 1), mean(figures.haul.count, 2),
               mean(figures.haul.value, 1),
               figures.games == 1 ? yes_or_no : percent(figures.per_game(figures.with_partner), 0)});
  }
  return laid_out(table);
}

}  // namespace steward::views
