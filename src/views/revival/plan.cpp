#include "views/revival/plan.hpp"

#include <fmt/format.h>

#include "base/lists.hpp"
#include "base/prose.hpp"
#include "views/diagnostics.hpp"
#include "views/json.hpp"
#include "views/revival/working.hpp"
#include "views/table.hpp"
#include "views/terminal.hpp"

namespace steward::views {

using namespace revival;

namespace {

// One game of the plan, with the cards given by name.
struct Crib {
  Crib(const Terms& terms, const PlayedGame& game)
      : tally(game.result.tallies.first), haul(game.result.hauls.first) {
    const Mat& mat = game.board.mats.first;
    const auto add = [&](std::vector<std::string>& row, std::optional<CardId> card) {
      if (card) row.push_back(terms[*card].name);
    };
    location = terms[*mat.location].name;
    if (mat.character) {
      add(top, mat.character->card);
      add(top, mat.character->with);
    }
    add(top, mat.partner);
    add(bottom, mat.action);
    for (const CardId card : mat.power_ups) add(bottom, card);
    for (const Move& move : mat.resources)
      purchases.push_back(terms[move.card].name + (move.with ? " as " + terms[*move.with].name : ""));
  }

  std::string shopping() const { return purchases.empty() ? "nothing" : join(purchases, ", "); }

  std::string location;
  std::vector<std::string> top;
  std::vector<std::string> bottom;
  std::vector<std::string> purchases;
  Tally tally;
  Haul haul;
};

}  // namespace

std::string DeckPlan::method() const {
  return terms.format == Format::basic
             ? "No play with this deck does better."
             : "The most that the deck can do in a first game, with no Field Event and no attacks. "
               "What you play is discarded, so you may want to keep cards for later.";
}

std::string render(const DeckPlan& plan, const AsText& style) {
  std::string text = diagnostics_text(plan.remarks, style);
  for (const PlayedGame& game : plan.games) {
    const Crib crib(plan.terms, game);
    Table table({{""}, {""}});
    table.add({"Play", join(joined(crib.top, crib.bottom), ", ")});
    table.add({"Impact", working(crib.tally)});
    table.add({"Buy",
               crib.shopping() + (crib.purchases.empty() ? "" : fmt::format(" ({})", haul_text(crib.haul)))});
    text += fmt::format("{}\n{}\n", ink(Ink::bold, crib.location), laid_out(table));
  }
  return text + wrap(plan.method()) + '\n';
}

void render(const DeckPlan& plan, const AsJson& out) {
  const auto game_json = [&](const PlayedGame& game) {
    const Crib crib(plan.terms, game);
    return Json{{"name", crib.location},
                {"top_row", crib.top},
                {"bottom_row", crib.bottom},
                {"impact", crib.tally.impact()},
                {"buy", crib.purchases},
                {"resource_count", crib.haul.count},
                {"resource_value", crib.haul.value}};
  };
  out.add({{"file", plan.file},
           {"format", format_names[plan.terms.format]},
           {"locations", array_of(plan.games, game_json)},
           {"diagnostics", diagnostics_json(plan.remarks, out)}});
}

Table render(const DeckPlan& plan, AsTable) {
  Table table = Table::with_columns({"location", "top_row", "bottom_row", "impact", "buy"});
  for (const PlayedGame& game : plan.games) {
    const Crib crib(plan.terms, game);
    table.add(
        {crib.location, join(crib.top, ", "), join(crib.bottom, ", "), crib.tally.impact(), crib.shopping()});
  }
  return table;
}

}  // namespace steward::views
