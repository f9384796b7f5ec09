#include "store/attachments.hpp"

#include "base/lists.hpp"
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

void save_deal(Change& change, MatchId match, int seats, const RecordedDeal& deal) {
  change.put("deals", joined(key_of(match), {{"seed", deal.seed},
                                             {"fingerprint", deal.fingerprint},
                                             {"catalog", deal.catalog},
                                             {"invented", deal.invented},
                                             {"rules", deal.rules},
                                             {"stacks", deal.stacks},
                                             {"moves", deal.moves},
                                             {"hints", deal.hints},
                                             {"undos", deal.undos}}));
  for (int seat = 0; seat < seats; ++seat) {
    if (const DealtHand hand = deal.hand_at(seat); hand == DealtHand()) {
      change.erase("hands", key_of(match, seat));
    } else {
      change.put("hands", joined(key_of(match, seat), {{"role", hand.role},
                                                       {"colour", hand.colour},
                                                       {"cards", hand.cards},
                                                       {"leader", hand.leader},
                                                       {"location", hand.location}}));
    }
  }
}

MatchId match_in(const Row& row) {
  return {DivisionId{row["division"].as_int()}, row["round"].as_int(), row["slot"].as_int()};
}

}  // namespace

void save_attachments(Change& change, const Event& event, const Attachments& attachments) {
  for (const auto& [match, deal] : attachments.deals)
    save_deal(change, match, event[match].seats.size(), deal);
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
        sheets[match_in(row)] = row["sheet"].as_text();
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

Deals load_deals(Database& database, EventId event) {
  Deals deals;
  database.each("SELECT * FROM deals WHERE event_id = ?", {value_of(event)}, [&](const Row& row) {
    deals[match_in(row)] = {
        row["seed"].as_optional_seed(), row["fingerprint"].as_text(),   row["catalog"].as_text(),
        row["invented"].as_bool(),      row["rules"].as_text(),         row["stacks"].as_text(),
        row["moves"].as_optional_int(), row["hints"].as_optional_int(), row["undos"].as_optional_int()};
  });
  database.each("SELECT * FROM hands WHERE event_id = ?", {value_of(event)}, [&](const Row& row) {
    deals[match_in(row)].hands[row["seat"].as_int() - 1] = {row["role"].as_text(), row["colour"].as_text(),
                                                            row["cards"].as_text(), row["leader"].as_text(),
                                                            row["location"].as_text()};
  });
  return deals;
}

}  // namespace steward::store
