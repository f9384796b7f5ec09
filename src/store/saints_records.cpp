#include "store/saints_records.hpp"

namespace steward::store {

std::vector<saints::Record> load_saints_records(Database& database, EventId event) {
  std::vector<saints::Record> records;
  database.each(
      "SELECT * FROM saints_games JOIN saints_seats USING (event_id, game) WHERE event_id = ? ORDER BY game, "
      "seat",
      {value_of(event)}, [&](const Row& row) {
        if (records.empty() || records.back().number != row["game"].as_int()) {
          records.push_back({.number = row["game"].as_int(),
                             .seed = row["seed"].as_optional_seed(),
                             .table = row["table_number"].as_int(),
                             .invented = row["invented"].as_bool(),
                             .date = row["date"].as_optional_date()});
        }
        records.back().seats.push_back({row["name"].as_text(), row["role"].as_text(), row["colour"].as_text(),
                                        row["dealt"].as_text(), row["points"].as_optional_int()});
      });
  return records;
}

void save_record(Change& change, const saints::Record& record) {
  change.put("saints_games", {{"game", record.number},
                              {"seed", record.seed},
                              {"table_number", record.table},
                              {"invented", record.invented},
                              {"date", record.date}});
  int number = 0;
  for (const saints::Seat& seat : record.seats) {
    change.put("saints_seats", {{"game", record.number},
                                {"seat", ++number},
                                {"name", seat.name},
                                {"role", seat.role},
                                {"colour", seat.colour},
                                {"dealt", seat.dealt},
                                {"points", seat.points}});
  }
}

void erase_record(Change& change, const saints::Record& record) {
  for (int seat = 1; seat <= std::ssize(record.seats); ++seat)
    change.erase("saints_seats", {{"game", record.number}, {"seat", seat}});
  change.erase("saints_games", {{"game", record.number}});
}

}  // namespace steward::store
