#include "rules/commission/record.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/format.h>

#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "base/ranks.hpp"
#include "rules/core/seating.hpp"

namespace steward::commission {
namespace {

std::string fingerprint(const Setup& setup, Seed seed, const std::vector<std::string>& cards) {
  std::vector<std::string> parts{std::string(sides[setup.side()]), setup.has_events() ? "full" : "learning",
                                 setup.mature == Mature::kept ? "mature" : "",
                                 std::string(setup.rules.text(Rule::max_spirit))};
  for (const Player& player : setup.players)
    parts.insert(parts.end(), {card_key(player.leader.value_or("")), card_key(player.location.value_or(""))});
  append(parts, cards);
  return fmt::format("{:016x}", number(derive(seed, join(parts, "\n"))));
}

void rank(std::vector<RankedRecord>& games) {
  if (games.size() < 2) return;
  std::ranges::stable_sort(games, [](const RankedRecord& a, const RankedRecord& b) {
    const auto order = compare(a.record.result, b.record.result);
    return std::is_eq(order) ? a.record.table < b.record.table : std::is_lt(order);
  });
  assign_ranks(games, [](const RankedRecord& game) { return game.record.result; });
}

}  // namespace

Record record_of(const Setup& setup, std::optional<Seed> seed, const Result& result) {
  check_possible(result, setup.size());
  Record record{.setup = setup, .seed = seed, .result = result};
  if (seed) record.deal = fingerprint(setup, *seed, {});
  return record;
}

Record record_of(const Setup& setup, const Deal& deal, const Catalog& catalog, const Result& result) {
  Record record = record_of(setup, deal.seed, result);
  record.catalog = catalog.name();
  record.invented = catalog.invented();
  Pile cards;
  const auto add = [&](const Pile& pile) { append(cards, pile); };
  for (const Pile* pile : {&deal.events, &deal.world, &deal.blessings, &deal.troubles}) add(*pile);
  for (int seat = 0; seat < setup.size(); ++seat) {
    const StartingChurch& church = deal.churches[seat];
    record.setup.players[seat].leader = catalog[church.leader].name;
    record.setup.players[seat].location = catalog[church.location].name;
    for (const Pile* pile : {&church.members, &church.hand, &church.troubles}) add(*pile);
  }
  if (deal.seed) record.deal = fingerprint(record.setup, *deal.seed, catalog.names(cards));
  return record;
}

bool have_same_players(const Record& a, const Record& b) {
  const auto keys = [](const Record& record) {
    std::set<std::string> all;
    for (const Player& player : record.setup.players) all.insert(person_key(player.name));
    return all;
  };
  return keys(a) == keys(b);
}

int table_for(const Record& record, const std::vector<Record>& of_its_deal) {
  const bool named = record.setup.players.front().name != default_name(0);
  for (const Record& earlier : of_its_deal) {
    if (named && earlier.table && have_same_players(earlier, record)) return *earlier.table;
  }
  int table = 1;
  while (std::ranges::count(of_its_deal, table, &Record::table) > 0) ++table;
  return table;
}

std::vector<std::vector<RankedRecord>> rank_by_deal(const std::vector<Record>& records) {
  std::vector<std::vector<RankedRecord>> deals;
  std::map<std::string, std::size_t> places;
  for (const Record& record : records) {
    const std::size_t place =
        record.deal ? places.emplace(*record.deal, deals.size()).first->second : deals.size();
    if (place == deals.size()) deals.emplace_back();
    deals[place].push_back({record});
  }
  std::ranges::for_each(deals, rank);
  return deals;
}

std::vector<history::Standing> standings(const std::vector<Record>& records) {
  using enum history::Leaderboard::Outcome;
  history::Leaderboard board;
  for (const Record& record : records) {
    for (const Player& player : record.setup.players)
      board.add(player.name, 0, record.result.outcome == Outcome::won ? won : lost);
  }
  return board.standings();
}

}  // namespace steward::commission
