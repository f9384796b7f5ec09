#include "app/saints/referee.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "formats/saints/log.hpp"
#include "rules/core/seating.hpp"
#include "rules/saints/setup.hpp"

namespace steward::app {
namespace {

using formats::Yaml;

saints::Game start_of(const formats::SaintsLog& log, const history::Catalog& catalog,
                      const HouseRules& rules) {
  if (log.deck) return {log.start.players, *log.deck, rules};
  if (!log.start.seed || catalog.cards().empty()) {
    throw bad_input("missing-field", "the log lists no hands, so it needs a seed and a catalog to deal them",
                    log.start.seed ? "add --catalog" : "add `seed:`, or each player's `cards`");
  }
  saints::Table table{.number = log.start.table, .players = log.start.players};
  saints::deal(table, catalog, *log.start.seed);
  return {table.players, {table.deck.begin(), table.deck.end()}, rules};
}

struct Replayed {
  formats::SaintsSheet start;
  views::SaintsReplay replay;
};

Replayed replay(const Yaml& root, const history::Catalog& catalog, const SaintsTerms& terms) {
  formats::SaintsLog log = formats::read_saints_log(root, catalog);
  if (terms.seed) log.start.seed = terms.seed;
  const HouseRules rules = terms.event_rules.with(log.rules).with(terms.rules);
  saints::Game game =
      formats::blaming(root.required("players"), [&] { return start_of(log, catalog, rules); });
  auto turns = saints::replay(game, log.turns);
  if (log.stopped) formats::blaming(root.required("stopped"), [&] { game.stop(); });
  return {log.start, {std::move(game), std::move(turns), log.start.notes}};
}

// Returns the players and their cards at the end of the game, from a score sheet or by replaying a log.
formats::SaintsSheet end_of(const Yaml& root, const history::Catalog& catalog, const SaintsTerms& terms) {
  if (root.find("turns") == nullptr) return formats::read_saints_sheet(root, catalog);
  auto [sheet, played] = replay(root, catalog, terms);
  if (!played.game.ending() && played.game.may_stop()) {
    terms.consent.require(question("not-over",
                                   "the log ends with the deck empty, but some stacks are not complete",
                                   {go_on("score the game here, as the players agreed to stop")},
                                   "add the remaining turns, or `stopped: true`")
                              .at(root.required("turns").place()));
    played.game.stop();
  }
  if (!played.game.ending()) {
    throw refused("not-over", "the game is not over",
                  "add the remaining turns, or type the scores as NAME=POINTS")
        .at(root.required("turns").place());
  }
  sheet.players = played.game.players();
  return sheet;
}

// Asks for consent if the game is close and a card's name nearly matches a role's artifact. A misspelling
// there costs the artifact's point, which could change the winner.
void ask_about_near_misses(const std::vector<saints::Player>& players, const Diagnostics& notes,
                           const Consent& consent) {
  std::vector<int> points =
      mapped(players, [](const saints::Player& player) { return saints::score(player).points(); });
  std::ranges::sort(points, std::greater());
  if (points.size() < 2 || points[0] - points[1] > saints::points_for_role_artifact) return;
  for (const Diagnostic& note : notes) {
    if (note.code != "near-miss") continue;
    consent.require(question(note.code, note.message + ", and one point could change the winner",
                             {go_on("score them as different cards")}, note.fix)
                        .at(note.place));
  }
}

views::SaintsScores scores_of(formats::SaintsSheet sheet, const Consent& consent) {
  ask_about_near_misses(sheet.players, sheet.notes, consent);
  return {std::move(sheet.players), std::move(sheet.notes)};
}

Yaml read(const std::string& path) {
  return formats::parse_yaml(formats::read_text(path));
}

tournament::LoggedGame game_in_file(const std::string& path, Catalogs& catalogs, const SaintsTerms& terms,
                                    Diagnostics& notes) {
  const Yaml root = read(path);
  const formats::SaintsSheet sheet = end_of(root, catalogs.history(), terms);
  formats::blaming(root, [&] { saints::check_table(sheet.players); });
  ask_about_near_misses(sheet.players, sheet.notes, terms.consent);
  notes.add(sheet.notes);

  const events::TableResult result{
      mapped(sheet.players, [](const saints::Player& player) { return saints::score(player).points(); })};
  tournament::LoggedGame game{.names = player_names(sheet.players),
                              .result = result,
                              .table = sheet.table,
                              .deal = {.seed = sheet.seed, .invented = catalogs.used_invented()}};
  for (int seat = 0; seat < std::ssize(sheet.players); ++seat) {
    if (const auto& role = sheet.players[seat].role; role && !role->name.empty())
      game.deal.hands[seat].role = role->name;
  }
  return game;
}

tournament::LoggedGame typed_game(const std::vector<std::string>& words) {
  std::vector<saints::Player> players;
  events::TableResult result;
  for (const std::string& word : words) {
    const auto equals = word.rfind('=');
    const auto points = equals == std::string::npos ? std::nullopt : parse_int(trim(word.substr(equals + 1)));
    if (!points || *points < 0 || *points > events::most_game_points) {
      throw bad_input("usage", in_quotes(word) + " is not a player's score",
                      "write NAME=POINTS for each player, as in Ann=12 Ben=9, or name one file");
    }
    players.push_back({.name = checked_name(word.substr(0, equals), "a player's name")});
    result.points.push_back(*points);
  }
  saints::check_table(players);
  return {.names = player_names(players), .result = result, .table = 1};
}

}  // namespace

views::SaintsScores score_saints(const std::string& path, Catalogs& catalogs, const Consent& consent) {
  return scores_of(formats::read_saints_sheet(read(path), catalogs.history()), consent);
}

views::SaintsScores score_saints(const formats::TypedHands& typed, Catalogs& catalogs,
                                 const Consent& consent) {
  return scores_of(formats::read_typed_hands(typed, catalogs.history(), consent), consent);
}

views::SaintsReplay replay_saints(const std::string& path, Catalogs& catalogs, const SaintsTerms& terms) {
  views::SaintsReplay played = replay(read(path), catalogs.history(), terms).replay;
  if (played.game.ending()) ask_about_near_misses(played.game.players(), played.notes, terms.consent);
  return played;
}

tournament::LoggedGame scored_game(const std::vector<std::string>& words, Catalogs& catalogs,
                                   const SaintsTerms& terms, Diagnostics& notes) {
  const auto equals = words.front().rfind('=');
  const bool is_file =
      words.size() == 1 && (equals == std::string::npos || !parse_int(words.front().substr(equals + 1)));
  tournament::LoggedGame game =
      is_file ? game_in_file(words.front(), catalogs, terms, notes) : typed_game(words);
  if (terms.seed) game.deal.seed = terms.seed;
  return game;
}

}  // namespace steward::app
