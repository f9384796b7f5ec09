#include "store/timeline_records.hpp"

namespace steward::store {

std::vector<timeline::Record> load_timeline_records(Database& database, EventId event) {
  std::vector<timeline::Record> records;
  database.each("SELECT * FROM timeline_games WHERE event_id = ? ORDER BY game", {value_of(event)},
                [&](const Row& row) {
                  records.push_back({.number = row["game"].as_int(),
                                     .name = row["name"].as_text(),
                                     .seed = row["seed"].as_seed(),
                                     .stacks = row["stacks"].as_text(),
                                     .rules = row["rules"].as_text(),
                                     .invented = row["invented"].as_bool(),
                                     .cards = row["cards"].as_int(),
                                     .placed = row["placed"].as_int(),
                                     .moves = row["moves"].as_int(),
                                     .hints = row["hints"].as_int(),
                                     .undos = row["undos"].as_int()});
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
                                {"undos", record.undos}});
}

}  // namespace steward::store
