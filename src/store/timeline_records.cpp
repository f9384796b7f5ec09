#include "store/timeline_records.hpp"

namespace steward::store {

std::vector<timeline::Record> load_timeline_records(Database& database, EventId event) {
  std::vector<timeline::Record> records;
  database.each(
      "SELECT * FROM timeline_games WHERE event_id = ? ORDER BY game", {value_of(event)},
      [&](const Row& row) {
        records.push_back({.number = row["game"].as_int(),
                           .name = row["name"].as_text(),
                           .seed = row["seed"].as_optional_seed(),
                           .stacks = row["stacks"].as_text(),
                           .rules = row["rules"].as_text(),
                           .invented = row["invented"].as_bool(),
                           .cards = row["cards"].as_optional_int(),
                           .placed = row["placed"].as_optional_int(),
                           .moves = row["moves"].as_optional_int(),
                           .hints = row["hints"].as_optional_int(),
                           .undos = row["undos"].as_optional_int(),
                           .won = row["won"].is_null() ? row["placed"] == row["cards"] : row["won"].as_bool(),
                           .date = row["date"].as_optional_date()});
      });
  return records;
}

void save_record(Change& change, const timeline::Record& record) {
  change.put("timeline_games", {{"game", record.number},
                                {"name", record.name},
                                {"seed", record.seed},
                                {"stacks", record.stacks},
                                {"rules", record.rules},
                                {"invented", record.invented},
                                {"cards", record.cards},
                                {"placed", record.placed},
                                {"moves", record.moves},
                                {"hints", record.hints},
                                {"undos", record.undos},
                                {"won", record.won},
                                {"date", record.date}});
}

void erase_record(Change& change, const timeline::Record& record) {
  change.erase("timeline_games", {{"game", record.number}});
}

}  // namespace steward::store
