#include "app/revival/table_play.hpp"

#include <unordered_set>

#include <fmt/format.h>

#include "analysis/revival/autoplay.hpp"
#include "app/revival/playable.hpp"
#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "formats/catalog/yaml.hpp"
#include "formats/revival/sheet_yaml.hpp"
#include "rules/core/card_check.hpp"
#include "rules/revival/card_schema.hpp"
#include "views/revival/working.hpp"

namespace steward::app {
namespace {

using revival::BySeat;
using revival::Catalog;

BySeat<std::string> names_at(const TableSetting& setting) {
  return {setting.seats[0].name, setting.seats[1].name};
}

// Adds the cards of `more` to `cards`. If both sets have a card, the one in `cards` is kept.
void add_new_cards(CardSet& cards, CardSet more) {
  std::unordered_set<std::string> known;
  for (const CardRecord& card : cards.cards) known.insert(card_key(card.name));
  std::erase_if(more.cards, [&](const CardRecord& card) { return known.contains(card_key(card.name)); });
  cards.add(std::move(more));
}

CardSet stored_cards(const TableSetting& setting) {
  CardSet cards{.partial = true};
  Diagnostics found;
  for (const auto& [name, deck] : setting.seats) {
    if (deck && !deck->cards.empty())
      add_new_cards(cards,
                    formats::read_catalog_yaml({fmt::format("{}'s stored cards", name), deck->cards}, found));
  }
  found.add(check_cards(cards, revival::card_schema()));
  if (!found.has_errors()) return cards;
  throw refused("faulty-catalog",
                fmt::format("the cards stored with the decks of {} and {} contradict each other",
                            setting.seats[0].name, setting.seats[1].name),
                "register both again from one catalog, with " +
                    suggest("player deck", {blank("PLAYER"), blank("FILE")}),
                found);
}

std::optional<formats::TableFile> list_of(const Seat& seat) {
  return seat.deck ? std::optional(formats::TableFile{seat.deck->source, seat.deck->list}) : std::nullopt;
}

revival::Sheet sheet_for(const formats::TextFile& file, const TableSetting& setting) {
  revival::Sheet sheet = formats::read_sheet(file);
  const auto seated = [&](const BySeat<std::string>& names) {
    return person_key(names.first) == person_key(setting.seats[0].name) &&
           person_key(names.second) == person_key(setting.seats[1].name);
  };
  if (seated(sheet.names().swapped())) sheet.swap_seats();
  if (!seated(sheet.names())) {
    throw refused("wrong-players",
                  fmt::format("this sheet is for {} and {}, but the table has {} and {}", sheet.names().first,
                              sheet.names().second, setting.seats[0].name, setting.seats[1].name),
                  "check the table's number, or correct the names on the sheet")
        .at(sheet.at(sheet.players.first.name.line));
  }
  if (sheet.format != setting.format) {
    throw refused("format-mismatch",
                  fmt::format("this sheet is {}, but the table plays {}",
                              revival::format_titles[sheet.format], revival::format_titles[setting.format]),
                  "check the sheet's `format`")
        .at(sheet.at(sheet.format_line));
  }
  return sheet;
}

revival::Holding holding_at(const Seat& seat, const revival::Terms& terms, const HouseRules& rules) {
  const auto refusal = [&](const std::string& why) {
    return refused(
        "no-deck", fmt::format("{}'s match cannot be played automatically: {}", seat.name, why),
        "register a deck with " +
            suggest("player deck", {blank("PLAYER"), blank("FILE")}).with("catalog", blank("PATH")) +
            ", or type the score");
  };
  if (!seat.deck) throw refusal("no deck is registered");
  if (seat.deck->cards.empty()) throw refusal("the deck was registered without a catalog");
  const CheckedDeck checked = check_deck(*list_of(seat), *terms.catalog, terms.format, rules);
  if (const Diagnostics obstacles = obstacles_to_play(checked, *terms.catalog); !obstacles.empty())
    throw refusal(and_list(mapped(std::vector(obstacles.begin(), obstacles.end()), &Diagnostic::message)));
  return {terms, *checked.deck};
}

RefereedMatch result_at(const TableSetting& setting, const revival::Match& match, std::string sheet) {
  const revival::MatchScore score = match.score();
  RefereedMatch result{.score = {score.wins.first, score.wins.second, score.draws},
                       .sheet = std::move(sheet),
                       .invented = match.terms().catalog->invented()};
  if (score.winner() || !setting.decider) return result;
  const revival::Win win = revival::break_tie(match.totals(), *setting.decider);
  result.tiebreak_winner = static_cast<int>(win.seat);
  result.remarks.push_back(fmt::format(
      "A knockout match cannot be drawn. Over all its games, {}{}",
      views::verdict_text(win, match.totals(), names_at(setting)),
      win.on == revival::Criterion::lot ? fmt::format(" Its seed is {}.", number(*setting.decider)) : ""));
  return result;
}

// Adds the referee's remarks to `lines`. Tips for the players are only counted, as whoever reports the match
// needs only what affects the result.
void add_remarks(const Diagnostics& remarks, const std::string& sheet, std::vector<Message>& lines) {
  int tips = 0;
  for (const Diagnostic& remark : remarks) {
    if (remark.code == "better-purchase" || remark.code == "idle-disaster") {
      ++tips;
    } else {
      lines.emplace_back(remark.message);
    }
  }
  if (tips > 0)
    lines.push_back(suggest("match resolve", {sheet}) +
                    fmt::format(" has {} for the players", counted(tips, "tip")));
}

}  // namespace

RefereedMatch referee_table(const formats::TextFile& file, const TableSetting& setting, Catalogs& catalogs,
                            const SheetClaim& claim) {
  const revival::Sheet sheet = sheet_for(file, setting);
  CardSet cards = stored_cards(setting);
  if (auto today =
          cards.cards.empty() ? catalogs.required_cards(Game::revival) : catalogs.cards(Game::revival))
    add_new_cards(cards, std::move(*today));
  const Catalog catalog(cards);
  const views::ResolvedSheet resolved = resolve_sheet(sheet, catalog, setting.rules, claim,
                                                      {list_of(setting.seats[0]), list_of(setting.seats[1])});
  if (!resolved.finished) throw unfinished_sheet(sheet, setting.rules);
  RefereedMatch result = result_at(setting, resolved.refereed.match, file.text);
  result.at_time = claim.at_time;
  add_remarks(resolved.refereed.remarks, file.name, result.remarks);
  return result;
}

RefereedMatch simulate_table(const TableSetting& setting, Seed seed) {
  const Catalog catalog(stored_cards(setting));
  const revival::Terms terms(catalog, setting.format, setting.rules);
  const revival::Match fresh(terms, {holding_at(setting.seats[0], terms, setting.rules),
                                     holding_at(setting.seats[1], terms, setting.rules)});
  const analysis::Player player = analysis::best_player(setting.format);
  const revival::Match match = analysis::play_out(fresh, {player, player}, analysis::deal(fresh, seed));
  const std::string notice = catalog.invented() ? fmt::format("# {}\n", views::invented_notice) : "";
  return result_at(
      setting, match,
      "# A simulated match.\n" + notice + formats::write_sheet(sheet_of(match, names_at(setting))));
}

}  // namespace steward::app
