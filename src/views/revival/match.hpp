#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rules/revival/bare_score.hpp"
#include "rules/revival/referee.hpp"
#include "views/view.hpp"

namespace steward::views {

struct ResolvedSheet {
  revival::BySeat<std::string> players;
  revival::RefereedMatch refereed;
  bool finished = true;  // if not, the match has no result yet
  bool games_were_shown = false;
};

std::string render(const ResolvedSheet& sheet, const AsText&);
void render(const ResolvedSheet& sheet, const AsJson& out);

// Returns a sentence such as "Red wins the match, 2-1."
std::string match_verdict(const revival::MatchScore& score, const revival::BySeat<std::string>& players,
                          bool finished);

struct TableScore {
  revival::BySeat<std::string> players;
  revival::BareScore first;
  std::optional<revival::BareScore> second;
  revival::WinnerBy winner_by = revival::WinnerBy::count;
};

std::string render(const TableScore& score, const AsText&);
void render(const TableScore& score, const AsJson& out);

// One or more games that were scored by question and answer, and have been shown already.
struct TableMatch {
  std::vector<TableScore> games;
  revival::MatchScore score;
};

std::string render(const TableMatch& match, const AsText&);
void render(const TableMatch& match, const AsJson& out);

}  // namespace steward::views
