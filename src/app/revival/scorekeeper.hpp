// Scores a match at the table, by asking for the numbers on the cards in the order of play.
#pragma once

#include <optional>
#include <string>

#include "app/dialogue.hpp"
#include "rules/core/format.hpp"
#include "views/revival/match.hpp"

namespace steward::app {

// What is known before the first question.
struct Scorekeeping {
  revival::BySeat<std::optional<std::string>> names;
  std::optional<revival::Format> format;
  HouseRules rules;
};

// Returns the games that were scored to the end, which may be none.
views::TableMatch keep_score(const Scorekeeping& setting, const Dialogue& dialogue);

}  // namespace steward::app
