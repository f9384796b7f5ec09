#include "store/commission_records.hpp"

namespace steward::store {
namespace {

commission::Record record_in(const Row& row) {
  commission::Record record{
      .number = row["game"].as_int(),
      .table = row["table_number"].as_optional_int(),
      .setup = {.variant =
                    row["learning"].as_bool() ? commission::Variant::learning : commission::Variant::full,
                .mature = row["mature"].as_bool() ? commission::Mature::kept : commission::Mature::removed},
      .seed = row["seed"].as_optional_seed(),
      .deal = row["deal"].as_optional_text(),
      .catalog = row["catalog"].as_text(),
      .invented = row["invented"].as_bool(),
      .result = {commission::outcomes.parse(row["outcome"].as_text(), "a stored outcome"),
                 row["round"].as_int(), row["spirit"].as_int(), row["world_left"].as_int()},
      .date = row["date"].as_optional_date()};
  record.setup.rules.set(describe(Rule::location_side).key, row["side"].as_text());
  record.setup.rules.set(describe(Rule::max_spirit).key, row["max_spirit"].as_text());
  return record;
}

}  // namespace

std::vector<commission::Record> load_commission_records(Database& database, EventId event) {
  std::vector<commission::Record> records;
  database.each(
      "SELECT * FROM commission_games JOIN commission_churches USING (event_id, game) WHERE event_id = ? "
      "ORDER BY game, seat",
      {value_of(event)}, [&](const Row& row) {
        if (records.empty() || records.back().number != row["game"].as_int())
          records.push_back(record_in(row));
        records.back().setup.players.push_back(
            {row["player"].as_text(), row["leader"].as_optional_text(), row["location"].as_optional_text()});
      });
  return records;
}

void save_record(Change& change, const commission::Record& record) {
  const commission::Setup& setup = record.setup;
  change.put("commission_games", {{"game", record.number},
                                  {"table_number", record.table},
                                  {"seed", record.seed},
                                  {"deal", record.deal},
                                  {"catalog", record.catalog},
                                  {"invented", record.invented},
                                  {"side", commission::sides[setup.side()]},
                                  {"learning", setup.variant == commission::Variant::learning},
                                  {"mature", setup.mature == commission::Mature::kept},
                                  {"max_spirit", setup.rules.text(Rule::max_spirit)},
                                  {"outcome", commission::outcomes[record.result.outcome]},
                                  {"round", record.result.round},
                                  {"spirit", record.result.spirit},
                                  {"world_left", record.result.world_left},
                                  {"date", record.date}});
  int seat = 0;
  for (const commission::Player& player : setup.players) {
    change.put("commission_churches", {{"game", record.number},
                                       {"seat", ++seat},
                                       {"player", player.name},
                                       {"leader", player.leader},
                                       {"location", player.location}});
  }
}

void erase_record(Change& change, const commission::Record& record) {
  for (int seat = 1; seat <= record.setup.size(); ++seat)
    change.erase("commission_churches", {{"game", record.number}, {"seat", seat}});
  change.erase("commission_games", {{"game", record.number}});
}

}  // namespace steward::store
