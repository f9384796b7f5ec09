#include "views/results/game_results.hpp"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "base/prose.hpp"
#include "tournament/event/wording.hpp"
#include "tournament/ranking/standings.hpp"
#include "views/columns.hpp"
#include "views/results/game_list.hpp"
#include "views/saints/scores.hpp"
#include "views/table.hpp"
#include "views/terminal.hpp"

namespace steward::views {
namespace {

using namespace tournament;
using Names = std::vector<std::string>;

bool is_cooperative(const Event& event) {
  return event.game_traits().shape == events::ResultShape::shared_outcome;
}

// Returns the named columns of a table as text, with headings shortened and capitalised for the screen.
std::string columns_as_text(const Table& table, const Names& columns) {
  static const Names of_words{"player", "players", "winner", "winners",
                              "loser",  "outcome", "rules",  "division"};
  std::vector<std::size_t> positions;
  std::vector<Table::Heading> headings;
  for (const std::string& name : columns) {
    const auto found = std::ranges::find(table.headings(), name, &Table::Heading::text);
    positions.push_back(found - table.headings().begin());
    headings.push_back({capitalised(name.substr(0, name.find('_'))),
                        std::ranges::count(of_words, name) > 0 ? Table::Align::left : Table::Align::right});
  }
  Table shown(headings);
  for (const Table::Row& row : table.rows())
    shown.add(mapped(positions, [&](std::size_t position) { return row[position]; }));
  return laid_out(shown);
}

// One player's totals. The rank comes from the standings, but the figures also count the games after a cut.
struct Total {
  int rank = 0;
  std::string player;
  std::string division;
  std::map<Verdict, int> games;
  int points = 0;
  std::optional<int> best;
  bool is_best_all = false;  // the best game is a TIMELINE win whose cards were not counted

  int count(Verdict verdict) const { return games.contains(verdict) ? games.at(verdict) : 0; }
};

std::vector<Total> totals_in(const Event& event) {
  const events::Points worth = event.scoring().points;
  const bool counts_cards = event.game_traits().shape == events::ResultShape::cards_placed;
  const int uncounted = counts_cards ? cards_in_a_win(event) : 0;
  PerPlayer<Total> totals(event);
  for (const MatchId id : all_matches(event)) {
    const Match& match = event[id];
    for (int seat = 0; match.result && !event.is_annulled(match) && seat < match.seats.size(); ++seat) {
      if (match.result->is_empty_at(seat)) continue;
      Total& total = totals[match.seats[seat]];
      const Verdict verdict = match.result->verdict_at(seat);
      const auto counted_points = match.result->points_at(seat);
      ++total.games[verdict];
      total.points +=
          match.result->is_match() ? points_for(verdict, worth) : counted_points.value_or(uncounted);
      if (match.result->is_match() || counted_points.value_or(uncounted) <= total.best) continue;
      total.best = counted_points.value_or(uncounted);
      total.is_best_all = counts_cards && !counted_points;
    }
  }
  std::vector<Total> ranked;
  for (const Division& division : event.divisions) {
    for (const Standing& row : standings(event, division.id)) {
      if (totals[row.player].games.empty() || event.is_disqualified(row.player)) continue;
      Total& total = ranked.emplace_back(totals[row.player]);
      total.rank = row.rank;
      total.player = event[row.player].name;
      total.division = division.name;
    }
  }
  return ranked;
}

Columns<Total> total_columns() {
  return {{"rank", &Total::rank},
          {"player", &Total::player},
          {"games",
           [](const Total& total) {
             return total.count(Verdict::won) + total.count(Verdict::drawn) + total.count(Verdict::lost);
           }},
          {"wins", [](const Total& total) { return total.count(Verdict::won); }},
          {"points", &Total::points},
          {"best", &Total::best},
          {"losses", [](const Total& total) { return total.count(Verdict::lost); }},
          {"draws", [](const Total& total) { return total.count(Verdict::drawn); }},
          {"division", &Total::division}};
}

Table standings_as_text(const Event& event) {
  Columns<Total> columns = total_columns();
  const auto named = [&](std::string_view name) -> auto& {
    return std::ranges::find(columns, name, &Column<Total>::name)->cell;
  };
  named("best") = [](const Total& total) { return total.is_best_all ? "all" : Table::Cell(total.best); };
  if (event.has_divisions())
    named("player") = [](const Total& total) { return fmt::format("{} ({})", total.player, total.division); };
  return table_of(totals_in(event), columns);
}

std::ptrdiff_t count_of(Verdict verdict, const std::vector<ListedGame>& games) {
  return std::ranges::count(games, verdict,
                            [](const ListedGame& game) { return game.match->result->verdict_at(0); });
}

// Returns the games of The Great Commission as text: one list for each deal of a log, or for each round of a
// tournament.
std::string deals_text(const Event& event, const std::vector<ListedGame>& games) {
  const GameLayout layout = layout_of(event.game());
  std::string text;
  for (auto first = games.begin(); first != games.end();) {
    const auto end = std::find_if(first + 1, games.end(), [&](const ListedGame& game) {
      return game.round != first->round &&
             (game.deal.fingerprint.empty() || game.deal.fingerprint != first->deal.fingerprint);
    });
    const std::string title =
        event.is_log()
            ? deal_title(*first)
            : capitalised(round_name(event, event[first->match->seats[0]].division, first->round->number));
    text += '\n' + wrap(title) + '\n' +
            columns_as_text(table_of(std::vector(first, end), layout.columns), layout.on_screen);
    first = end;
  }
  return fmt::format("{}\n{}: {} won, {} lost.\n", text, counted(std::ssize(games), "game"),
                     count_of(Verdict::won, games), count_of(Verdict::lost, games));
}

std::string uncounted_wins_note(const Event& event, const std::vector<ListedGame>& games) {
  const auto is_uncounted = [](const ListedGame& game) { return game.result().points.empty(); };
  if (event.game_traits().shape != events::ResultShape::cards_placed ||
      std::ranges::none_of(games, is_uncounted))
    return "";
  const int cards = cards_in_a_win(event);
  return paragraphs({"A win that was recorded without a number counts as placing all the cards" +
                     (cards > 1 ? fmt::format(", which these games show to be at least {}.", cards)
                                : ", but no game shows how many those are.")});
}

}  // namespace

std::string render(const GameResults& results, const AsText& style) {
  const Event& event = results.event;
  const std::vector<ListedGame> games = games_in(event, results.deals);
  const std::string title =
      ink(Ink::bold, wrap(fmt::format("{} results: {}", event.game_traits().title, event.name))) + '\n';
  if (std::ranges::none_of(games, [&](const ListedGame& game) {
        return game.match->result || results.shows == GameResults::Shows::games;
      })) {
    return title +
           paragraphs({event.is_log()
                           ? "No result is recorded yet; " +
                                 suggest(std::string(event.game_traits().command) + " record").with("help") +
                                 " shows how to add one."
                           : "No result is reported yet."},
                      style);
  }
  const GameLayout layout = layout_of(event.game());
  if (is_cooperative(event))
    return title + deals_text(event, games) +
           columns_as_text(standings_as_text(event), {"player", "games", "wins", "losses"});
  if (results.shows == GameResults::Shows::games)
    return title + columns_as_text(table_of(games, layout.columns), layout.on_screen);
  const Names figures = event.is_head_to_head() ? Names{"draws", "points"} : Names{"points", "best"};
  return title +
         columns_as_text(standings_as_text(event),
                         joined({"rank", "player", "games", "wins", "losses"}, figures)) +
         uncounted_wins_note(event, games);
}

void render(const GameResults& results, const AsJson& out) {
  const Event& event = results.event;
  const std::vector<ListedGame> games = games_in(event, results.deals);
  const GameLayout layout = layout_of(event.game());
  out.add({{"event", event.name},
           {"standings", objects_of(table_of(totals_in(event), total_columns()))},
           {is_cooperative(event) ? "results" : "games", objects_of(games, layout.columns, layout.extend)}});
  if (is_cooperative(event))
    out.add({{"wins", count_of(Verdict::won, games)}, {"losses", count_of(Verdict::lost, games)}});
}

Table render(const GameResults& results, AsTable) {
  const Event& event = results.event;
  if (results.shows == GameResults::Shows::games || is_cooperative(event))
    return table_of(games_in(event, results.deals), layout_of(event.game()).columns);
  return table_of(totals_in(event), total_columns());
}

Receipt receipt_of(const Event& log, const Deals& deals, MatchId game, RecordChange change) {
  static constexpr auto changes = keywords<RecordChange>("added", "corrected", "unchanged");
  static constexpr auto openings = keywords<RecordChange>("Recorded", "Corrected", "Already recorded");
  const ListedGame listed = listed_game(log, deals, game);
  const GameLayout layout = layout_of(log.game());
  Json details = objects_of(std::vector{listed}, layout.columns, layout.extend).front();
  details["change"] = changes[change];
  Receipt receipt{.event = log.name,
                  .changed = change != RecordChange::unchanged,
                  .lines = {fmt::format("{} in {}.", openings[change], log.name),
                            capitalised(match_line(log, game)) + '.'},
                  .details = json_part(std::move(details))};
  if (is_cooperative(log)) receipt.lines.push_back(deal_title(listed) + '.');
  if (log.game() == events::EventGame::saints) {
    std::vector<saints::Result> scores;
    for (const std::string& name : names_at(log, log[game]))
      scores.push_back({name, *log[game].result->points_at(static_cast<int>(scores.size()))});
    receipt.lines.push_back(winners_text(scores));
  }
  return receipt;
}

}  // namespace steward::views
