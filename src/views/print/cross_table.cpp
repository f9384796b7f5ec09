#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "base/lists.hpp"
#include "base/prose.hpp"
#include "base/table.hpp"
#include "tournament/event/wording.hpp"
#include "views/print/event_pages.hpp"
#include "views/print/sheet.hpp"

namespace steward::views {
namespace {

using namespace tournament;
using enum Sheet::Style;
using Scores = std::map<std::pair<PlayerId, PlayerId>, std::vector<std::string>>;

Scores scores_in(const Event& event, std::span<const Round> rounds) {
  Scores scores;
  for (const Round& round : rounds) {
    for (const Match& match : round.matches) {
      if (!match.is_reported() || event.is_annulled(match)) continue;
      scores[{match.seats[0], match.seats[1]}].push_back(
          to_string(match.result->as_match().score_for(Side::first)));
      scores[{match.seats[1], match.seats[0]}].push_back(
          to_string(match.result->as_match().score_for(Side::second)));
    }
  }
  return scores;
}

// Returns the block of a cross-table whose columns are the opponents from `first` up to, but not including,
// `end`.
Sheet::Block block_of(const Event& event, const std::vector<Standing>& rows, const Scores& scores, int first,
                      int end) {
  Sheet::Block block{.columns = {{"No.", number}, {"Player"}}, .density = Sheet::Block::Density::tight};
  for (int column = first; column < end; ++column)
    block.columns.push_back({std::to_string(column + 1), square});
  block.columns.insert(block.columns.end(), {{"Pts", number}, {"Rank", key}});
  for (int row = 0; row < std::ssize(rows); ++row) {
    std::vector cells{std::to_string(row + 1), standing_name(event, rows[row])};
    for (int column = first; column < end; ++column) {
      const auto found = scores.find({rows[row].player, rows[column].player});
      cells.push_back(row == column ? "×" : found == scores.end() ? "" : join(found->second, " "));
    }
    append(cells, {std::to_string(rows[row].tally.points()), Table::Cell(rank_of(rows[row])).text});
    block.rows.push_back({std::move(cells)});
  }
  return block;
}

}  // namespace

Pages cross_tables(const Event& event, DivisionId id) {
  constexpr int most_columns = 12;
  constexpr int rows_on_a_page = 40;
  constexpr int heading_rows = 4;
  const Division& division = event[id];
  const Stage& stage = first_stage(division);
  const std::span rounds = rounds_of(division, stage);
  if (!stage.traits.meets_everyone || rounds.empty()) return {};

  const Scores scores = scores_in(event, rounds);
  std::map<std::optional<int>, std::vector<Standing>> pools;
  for (Standing& row : standings(event, id, rounds.back().number)) {
    if (event[row.player].pool || !division.plan.pools)
      pools[event[row.player].pool].push_back(std::move(row));
  }
  std::vector<Sheet> sheets;
  int rows_used = rows_on_a_page;
  for (const auto& [pool, rows] : pools) {
    const auto size = static_cast<int>(rows.size());
    if (size > limits::rounds + 1) {
      throw bad_input("limit", fmt::format("a cross-table holds at most {} players", limits::rounds + 1),
                      "use " + suggest("print standings"));
    }
    const int blocks = (size + most_columns - 1) / most_columns;
    for (int i = 0; i < blocks; ++i) {
      if (rows_used + size + heading_rows > rows_on_a_page) {
        sheets.push_back({"Cross-table",
                          event.has_divisions() ? event.name + ", " + division.name : event.name,
                          {},
                          {"Read along a row. Each square has that player's games first, against the player "
                           "with the column's number."}});
        rows_used = 0;
      }
      rows_used += size + heading_rows;
      Sheet::Block& block = sheets.back().blocks.emplace_back(
          block_of(event, rows, scores, i * size / blocks, (i + 1) * size / blocks));
      if (pool) block.heading = "Pool " + pool_name(*pool);
    }
  }
  return mapped(sheets, html_of);
}

}  // namespace steward::views
