#include <numeric>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "views/json.hpp"
#include "views/revival/match.hpp"
#include "views/revival/working.hpp"
#include "views/table.hpp"
#include "views/terminal.hpp"

namespace steward::views {

using namespace revival;

namespace {

// Returns text such as "2 worth 7: 3 + 4".
std::string resources_text(const std::vector<int>& values) {
  const Haul haul{static_cast<int>(values.size()), std::accumulate(values.begin(), values.end(), 0)};
  return haul_text(haul) + (values.size() > 1 ? fmt::format(": {}", fmt::join(values, " + ")) : "");
}

std::string side_text(const BareScore& score) {
  const auto& [tally, resources, disasters, wiped, bought, cost, versatile] = score.side;
  Table table({{}, {}});
  table.add({"Top row", working(tally.top)});
  table.add({"Bottom row", working(tally.bottom)});
  table.add({"Impact", working(tally)});
  if (disasters > 0) {
    table.add({"Disasters", fmt::format("{} × {}, which leaves {} to spend", disasters, disaster_cost,
                                        tally.impact() - disasters * disaster_cost)});
  }
  table.add({bought ? "Bought" : "Best purchase",
             resources_text(score.bought) + (cost ? fmt::format(", at a cost of {}", *cost) : "")});
  if (!wiped.empty()) {
    table.add({"Wiped out", resources_text(wiped)});
    table.add({"Left", haul_text(score.haul)});
  }
  return laid_out(table);
}

Json side_fields(const std::string& player, const BareScore& score) {
  Json fields = side_json(player, score.side.tally, score.haul);
  fields.update({{"bought", score.bought}, {"disasters", score.side.disasters}, {"wiped", score.side.wiped}});
  return fields;
}

Json game_fields(const TableScore& score) {
  Json fields = Json::object();
  Json sides = Json::array();
  sides.emplace_back(side_fields(score.players.first, score.first));
  if (score.second) {
    fields = verdict_json(winner({score.first.haul, score.second->haul}, score.winner_by), score.players);
    sides.emplace_back(side_fields(score.players.second, *score.second));
  }
  fields["players"] = std::move(sides);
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
  out.add(game_fields(score));
}

std::string render(const TableMatch& match, const AsText&) {
  return ink(Ink::bold,
             wrap(match_verdict(match.score, match.games.front().players, match.score.settled()))) +
         '\n';
}

void render(const TableMatch& match, const AsJson& out) {
  const MatchScore& score = match.score;
  out.add({{"finished", score.settled()},
           {"winner",
            score.settled() && score.winner() ? Json(match.games.front().players[*score.winner()]) : Json()},
           {"score", Json::array({score.wins.first, score.wins.second, score.draws})},
           {"games", array_of(match.games, game_fields)}});
}

}  // namespace steward::views
