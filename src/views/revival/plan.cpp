#include "views/revival/plan.hpp"

#include <fmt/format.h>

#include "base/lists.hpp"
#include "base/prose.hpp"
#include "rules/revival/foul_text.hpp"
#include "views/diagnostics.hpp"
#include "views/json.hpp"
#include "views/revival/tips.hpp"
#include "views/revival/working.hpp"
#include "views/table.hpp"
#include "views/terminal.hpp"

namespace steward::views {

using namespace revival;

namespace {

Crib crib_of(const Terms& terms, const PlayedGame& game, int number) {
  const Mat& mat = game.board.mats.first;
  Crib crib{.location = terms[*mat.location].name,
            .game = number,
            .tally = game.result.tallies.first,
            .haul = game.result.hauls.first,
            .left = unspent(terms, game.board, Seat::first)};
  const auto add = [&](std::vector<std::string>& row, std::optional<CardId> card) {
    if (card) row.push_back(terms[*card].name);
  };
  if (mat.character) {
    add(crib.top, mat.character->card);
    add(crib.top, mat.character->with);
  }
  add(crib.top, mat.partner);
  add(crib.bottom, mat.action);
  for (const CardId card : mat.power_ups) add(crib.bottom, card);
  crib.purchases = mapped(mat.resources, [&](Move move) { return describe(terms, move); });
  crib.shopping =
      mat.resources.empty()
          ? "nothing"
          : fmt::format("{}, leaving {}", purchase_working(terms, game.board, mat.resources), crib.left);
  if (mat.retrieved) crib.taken_back = terms[*mat.retrieved].name;
  return crib;
}

Json crib_json(const Crib& crib) {
  return {{"top_row", crib.top},   {"bottom_row", crib.bottom},         {"impact", crib.tally.impact()},
          {"buy", crib.purchases}, {"resource_count", crib.haul.count}, {"resource_value", crib.haul.value},
          {"left", crib.left},     {"take_back", crib.taken_back}};
}

}  // namespace

std::string Crib::cards() const {
  return join(joined(top, bottom), ", ");
}

std::string Crib::sums() const {
  return fmt::format("{}; {}; {}", working(tally.top), working(tally.bottom), working(tally));
}

std::vector<Crib> cribs_of(const DeckPlan& plan) {
  std::vector<Crib> cribs;
  for (const auto& [location, opening] : plan.games.front()) {
    int number = 0;
    for (const analysis::PlannedGame& game : plan.games)
      cribs.push_back(crib_of(plan.terms, game.at(location), ++number));
  }
  return cribs;
}

std::string DeckPlan::method() const {
  return terms.format == Format::basic ? "No play with this deck does better."
                                       : "Each game is shown with no Field Event and no attacks, and as if "
                                         "you still had every Partner and "
                                         "Resource. What you play is discarded, so leave out what has gone.";
}

std::string render(const DeckPlan& plan, const AsText& style) {
  std::string text = diagnostics_text(plan.remarks, style);
  for (const std::string& tip : tips_for(plan)) text += wrap(tip) + "\n\n";
  for (const Crib& crib : cribs_of(plan)) {
    Table table({{""}, {""}});
    table.add({"Play", crib.cards()});
    table.add({"Impact", crib.sums()});
    table.add({"Buy", crib.shopping});
    if (crib.taken_back) table.add({"Take back", *crib.taken_back});
    const std::string game = plan.games.size() > 1 ? fmt::format(", in game {}", crib.game) : "";
    text += fmt::format("{}\n{}\n", ink(Ink::bold, crib.location + game), laid_out(table));
  }
  return text + wrap(plan.method()) + '\n';
}

void render(const DeckPlan& plan, const AsJson& out) {
  Json locations = Json::array();
  for (const Crib& crib : cribs_of(plan)) {
    if (crib.game == 1) {
      locations.push_back({{"name", crib.location}});
      locations.back().update(crib_json(crib));
    }
    if (plan.games.size() > 1) locations.back()["games"].push_back(crib_json(crib));
  }
  out.add({{"file", plan.file},
           {"format", format_names[plan.terms.format]},
           {"locations", std::move(locations)},
           {"tips", tips_for(plan)},
           {"diagnostics", diagnostics_json(plan.remarks, out)}});
}

Table render(const DeckPlan& plan, AsTable) {
  Table table = Table::with_columns(
      {"location", "top_row", "bottom_row", "impact", "buy", "game", "left", "take_back"});
  for (const Crib& crib : cribs_of(plan)) {
    table.add({crib.location, join(crib.top, ", "), join(crib.bottom, ", "), crib.tally.impact(),
               crib.purchases.empty() ? "nothing" : join(crib.purchases, ", "),
               plan.games.size() > 1 ? Table::Cell(crib.game) : Table::Cell(""), crib.left,
               crib.taken_back.value_or("")});
  }
  return table;
}

}  // namespace steward::views
