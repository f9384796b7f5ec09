// Results and pairings in a spreadsheet, for `event import`, `report --file` and `pair --file`.
#pragma once

#include <vector>

#include "formats/tables/table_file.hpp"
#include "tournament/past/past_event.hpp"

namespace steward::formats {

// Decides which columns must be there.
enum class RowsOf { past_event, results, pairings };

struct MatchRows {
  std::vector<tournament::MatchRow> rows;  // at least one, for a past event
  Diagnostics notes;
};

MatchRows read_match_rows(const TableFile& file, RowsOf purpose, events::BestOf best_of = {});

Error too_many_results();

// The other wordings of `player2`.
std::vector<std::string_view> second_player_headings();

// A score, or "draw" or "both absent". It names a score that a spreadsheet has turned into a date.
tournament::Result parse_result(std::string_view text);

}  // namespace steward::formats
