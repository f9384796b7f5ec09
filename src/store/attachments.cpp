#include "store/attachments.hpp"

#include "store/events.hpp"
#include "store/failure.hpp"

namespace steward::store {
namespace {

using namespace tournament;

RegisteredDeck label_in(const Row& row) {
  return {.source = row["source"].as_text(),
          .verdict = row["verdict"].as(revival::deck_verdicts),
          .waiver = row["waiver"].as_text(),
          .catalog = row["catalog"].as_text()};
}

}  // namespace

void save_attachments(Change& change, const Attachments& attachments) {
  for (const auto& [player, deck] : attachments.decks) {
    change.put("decks", {{"player", number(player)},
                         {"verdict", revival::deck_verdicts[deck.verdict]},
                         {"waiver", deck.waiver},
                         {"catalog", deck.catalog},
                         {"source", deck.source},
                         {"list", deck.list},
                         {"cards", deck.cards}});
  }
  for (const auto& [match, sheet] : attachments.sheets) {
    Cells row = key_of(match);
    row.push_back({"sheet", sheet});
    change.put("sheets", row);
  }
}

std::optional<RegisteredDeck> load_deck(Database& database, EventId event, PlayerId player) {
  const auto rows = database.rows("SELECT * FROM decks WHERE event_id = ? AND player = ?",
                                  {value_of(event), number(player)});
  if (rows.empty()) return std::nullopt;
  RegisteredDeck deck = label_in(rows.front());
  deck.list = rows.front()["list"].as_text();
  deck.cards = rows.front()["cards"].as_text();
  return deck;
}

std::map<MatchId, std::string> load_sheets(Database& database, EventId event) {
  std::map<MatchId, std::string> sheets;
  database.each(
      "SELECT sheets.*, kind FROM sheets LEFT JOIN matches USING (event_id, division, round, slot) WHERE "
      "event_id = ?",
      {value_of(event)}, [&](const Row& row) {
        if (row["kind"].is_null()) throw damaged("a sheet has no match");
        sheets[{DivisionId{row["division"].as_int()}, row["round"].as_int(), row["slot"].as_int()}] =
            row["sheet"].as_text();
      });
  return sheets;
}

std::map<PlayerId, RegisteredDeck> load_deck_labels(Database& database, EventId event) {
  std::map<PlayerId, RegisteredDeck> labels;
  database.each("SELECT player, verdict, waiver, catalog, source FROM decks WHERE event_id = ?",
                {value_of(event)},
                [&](const Row& row) { labels[PlayerId{row["player"].as_int()}] = label_in(row); });
  return labels;
}

}  // namespace steward::store
