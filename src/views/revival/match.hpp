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
};

std::string render(const ResolvedSheet& sheet, const AsText&);
Json::Object render(const ResolvedSheet& sheet, AsJson);

struct TableScore {
  revival::BySeat<std::string> players;
  revival::BareScore first;
  std::optional<revival::BareScore> second;
  revival::WinnerBy winner_by = revival::WinnerBy::count;
};

std::string render(const TableScore& score, const AsText&);
Json::Object render(const TableScore& score, AsJson);

}  // namespace steward::views
