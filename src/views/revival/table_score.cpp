#include <fmt/format.h>

#include "base/lists.hpp"
#include "base/prose.hpp"
#include "views/json.hpp"
#include "views/revival/match.hpp"
#include "views/revival/working.hpp"
#include "views/table.hpp"
#include "views/terminal.hpp"

namespace steward::views {

using namespace revival;

namespace {

std::string side_text(const BareScore& side) {
  const auto values = mapped(side.bought, [](int value) { return std::to_string(value); });
  Table table({{}, {}});
  table.add({"Top row", working(side.tally.top)});
  table.add({"Bottom row", working(side.tally.bottom)});
  table.add({"Impact", working(side.tally)});
  table.add({"Best purchase", haul_text(side.haul) + (values.size() > 1 ? ": " + join(values, " + ") : "")});
  return laid_out(table);
}

Json side_fields(const std::string& player, const BareScore& side) {
  Json fields = side_json(player, side.tally, side.haul);
  fields["bought"] = array_of(side.bought, std::identity());
  return fields;
}

}  // namespace

std::string render(const TableScore& score, const AsText&) {
  if (!score.second) return side_text(score.first);
  const BySeat<Haul> hauls{score.first.haul, score.second->haul};
  return fmt::format(
      "{}\n{}\n{}\n{}\n{}\n", ink(Ink::bold, wrap(score.players.first)), side_text(score.first),
      ink(Ink::bold, wrap(score.players.second)), side_text(*score.second),
      ink(Ink::bold, wrap(verdict_text(winner(hauls, score.winner_by), hauls, score.players))));
}

void render(const TableScore& score, const AsJson& out) {
  Json fields = Json::object();
  Json sides = Json::array();
  sides.emplace_back(side_fields(score.players.first, score.first));
  if (score.second) {
    fields = verdict_json(winner({score.first.haul, score.second->haul}, score.winner_by), score.players);
    sides.emplace_back(side_fields(score.players.second, *score.second));
  }
  fields["players"] = std::move(sides);
  out.add(std::move(fields));
}

}  // namespace steward::views
