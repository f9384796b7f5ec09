#include "views/saints/records.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/lists.hpp"
#include "base/prose.hpp"
#include "views/json.hpp"
#include "views/saints/scores.hpp"

namespace steward::views {
namespace {

Json json_of(const saints::Record& record) {
  const auto seat_json = [](const saints::Seat& seat) {
    return Json{{"name", seat.name},
                {"role", or_null(seat.role)},
                {"colour", or_null(seat.colour)},
                {"dealt", or_null(seat.dealt)},
                {"points", seat.points}};
  };
  return {{"game", record.number},
          {"seed", record.seed},
          {"table", record.table},
          {"players", array_of(record.seats, seat_json)},
          {"winners", saints::winners(record.results())},
          {"date", date_text(record.date)}};
}

}  // namespace

std::string summary_of(const saints::Record& record) {
  const auto text_of = [](const saints::Seat& seat) {
    return seat.points ? fmt::format("{} {}", seat.name, *seat.points) : seat.name;
  };
  return join(mapped(record.seats, text_of), ", ");
}

Receipt receipt_of(const std::string& event, const saints::Record& record, Diagnostics notes) {
  return {.event = event,
          .changed = true,
          .lines = {fmt::format("Recorded in {}.", event),
                    fmt::format("Game {}: {}.", record.number, summary_of(record)),
                    winners_text(record.results())},
          .diagnostics = std::move(notes),
          .details = json_part(json_of(record))};
}

Leaderboard leaderboard_of(const std::string& event, const std::vector<saints::Record>& records) {
  Leaderboard board{.title = "SAINTS results: " + event,
                    .standings = saints::standings(records),
                    .game_rows = Table::with_columns({"game", "seed", "players", "winners", "date"}),
                    .recalls_invented_cards = std::ranges::any_of(records, &saints::Record::invented)};
  for (const saints::Record& record : records) {
    board.game_rows.add({record.number, record.seed, summary_of(record),
                         record.is_scored() ? and_list(saints::winners(record.results())) : "not scored yet",
                         date_text(record.date)});
  }
  board.game_objects = json_part(array_of(records, json_of));
  return board;
}

}  // namespace steward::views
