#include "views/commission/results.hpp"

#include <fmt/format.h>

#include "base/prose.hpp"
#include "rules/core/seating.hpp"
#include "views/commission/setup.hpp"
#include "views/history/leaderboard.hpp"
#include "views/json.hpp"
#include "views/receipt.hpp"
#include "views/table.hpp"
#include "views/terminal.hpp"

namespace steward::views {
namespace {

using commission::outcomes;
using commission::Player;
using commission::RankedRecord;
using commission::Record;

std::string cell(std::optional<int> number) {
  return number ? std::to_string(*number) : "";
}

// All that tells one deal from another.
std::string deal_title(const Record& record) {
  std::string title = record.seed ? fmt::format("Seed {}", number(*record.seed)) : "Shuffled by hand";
  title += ": " + options_of(record.setup);
  if (!record.setup.rules.is_default(Rule::max_spirit))
    title += fmt::format(", at most {} Spirit", record.setup.rules.text(Rule::max_spirit));
  for (const Player& player : record.setup.players) {
    if (player.leader || player.location)
      title += fmt::format("; {}{}", player.leader.value_or("a church"),
                           player.location ? " at " + *player.location : "");
  }
  if (!record.catalog.empty()) return title + "; catalog " + record.catalog;
  return record.seed ? title + "; no catalog" : title;
}

// Games won, and games lost.
std::pair<int, int> totals_of(const CommissionResults& view) {
  std::pair totals(0, 0);
  for (const auto& games : view.deals) {
    for (const RankedRecord& game : games)
      ++(game.record.result.outcome == commission::Outcome::won ? totals.first : totals.second);
  }
  return totals;
}

Json json_of(const Record& record) {
  const commission::Setup& setup = record.setup;
  return {
      {"game", record.number},
      {"table", record.table},
      {"deal", record.deal},
      {"seed", record.seed},
      {"catalog", or_null(record.catalog)},
      {"side", commission::sides[setup.side()]},
      {"learning", !setup.has_events()},
      {"mature", setup.mature == commission::Mature::kept},
      {"churches",
       array_of(
           setup.players,
           [](const Player& player) {
             return Json{{"player", player.name}, {"leader", player.leader}, {"location", player.location}};
           })},
      {"outcome", outcomes[record.result.outcome]},
      {"round", record.result.round},
      {"spirit", record.result.spirit},
      {"world_left", record.result.world_left},
      {"date", date_text(record.date)}};
}

}  // namespace

std::string summary_of(const Record& record) {
  const commission::Result& result = record.result;
  return fmt::format(
      "Game {}{} ({}): {} in round {} with Spirit {}{}", record.number,
      record.table ? fmt::format(", table {}", *record.table) : "",
      and_list(player_names(record.setup.players)), outcomes[result.outcome], result.round, result.spirit,
      result.world_left > 0 ? fmt::format(" and {} left", counted(result.world_left, "World card")) : "");
}

Receipt receipt_of(const std::string& event, const Record& record, RecordChange change) {
  static constexpr auto changes = keywords<RecordChange>("added", "corrected", "unchanged");
  static constexpr auto openings = keywords<RecordChange>("Recorded", "Corrected", "Already recorded");
  Json details = json_of(record);
  details["change"] = changes[change];
  return {.event = event,
          .changed = change != RecordChange::unchanged,
          .lines = {fmt::format("{} in {}.", openings[change], event), summary_of(record) + '.',
                    deal_title(record) + '.'},
          .details = json_part(std::move(details))};
}

std::string render(const CommissionResults& view, const AsText& style) {
  if (view.deals.empty())
    return paragraphs({view.event + " has no games yet; " + suggest("commission record").with("help") +
                       " shows how to add one."},
                      style);
  std::string text = wrap(ink(Ink::bold, view.event)) + '\n';
  for (const auto& games : view.deals) {
    Table table({right("Rank"),
                 right("Table"),
                 right("Game"),
                 right("Date"),
                 {"Players"},
                 {"Outcome"},
                 right("Round"),
                 right("Spirit"),
                 right("World")});
    for (const auto& [record, rank] : games) {
      const commission::Result& result = record.result;
      table.add({cell(rank), cell(record.table), record.number, date_text(record.date),
                 join(player_names(record.setup.players), ", "), std::string(outcomes[result.outcome]),
                 cell(result.round), cell(result.spirit), cell(result.world_left)});
    }
    text += '\n' + wrap(deal_title(games.front().record)) + '\n' + laid_out(table);
  }
  Table players({{"Player"}, right("Games"), right("Wins"), right("Losses")});
  for (const history::Standing& row : view.standings)
    players.add({row.name, row.games, row.wins, row.losses()});
  const auto [wins, losses] = totals_of(view);
  return fmt::format("{}\n{}: {} won, {} lost.\n{}", text, counted(wins + losses, "game"), wins, losses,
                     laid_out(players));
}

void render(const CommissionResults& view, const AsJson& out) {
  Json results = Json::array();
  for (const auto& games : view.deals) {
    for (const auto& [record, rank] : games) {
      Json fields{{"rank", rank}};
      fields.update(json_of(record));
      results.emplace_back(std::move(fields));
    }
  }
  const auto standing_json = [](const history::Standing& row) {
    return Json{{"player", row.name}, {"games", row.games}, {"wins", row.wins}, {"losses", row.losses()}};
  };
  const auto [wins, losses] = totals_of(view);
  out.add({{"event", view.event},
           {"results", std::move(results)},
           {"wins", wins},
           {"losses", losses},
           {"standings", array_of(view.standings, standing_json)}});
}

Table render(const CommissionResults& view, AsTable) {
  Table table = Table::with_columns({"deal", "seed", "rank", "table", "game", "players", "outcome", "round",
                                     "spirit", "world_left", "invented_cards", "date"});
  for (const auto& games : view.deals) {
    for (const auto& [record, rank] : games) {
      const commission::Result& result = record.result;
      table.add({record.deal, record.seed, rank, record.table, record.number,
                 join(player_names(record.setup.players), ", "), outcomes[result.outcome], result.round,
                 result.spirit, result.world_left, record.invented, date_text(record.date)});
    }
  }
  return table;
}

}  // namespace steward::views
