#pragma once

#include <optional>
#include <string>

#include "rules/revival/bare_score.hpp"
#include "rules/revival/referee.hpp"
#include "views/view.hpp"

namespace steward::views {

struct ResolvedSheet {
  revival::BySeat<std::string> players;
  revival::RefereedMatch refereed;
  bool finished = true;  // if not, the match has no result yet
};

std::string render(const ResolvedSheet& sheet, const AsText&);
void render(const ResolvedSheet& sheet, const AsJson& out);

struct TableScore {
  revival::BySeat<std::string> players;
  revival::BareScore first;
  std::optional<revival::BareScore> second;
  revival::WinnerBy winner_by = revival::WinnerBy::count;
};

std::string render(const TableScore& score, const AsText&);
void render(const TableScore& score, const AsJson& out);

}  // namespace steward::views
