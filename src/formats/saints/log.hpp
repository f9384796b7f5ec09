// Reads the log of a game of SAINTS: the starting position, and then each turn.
#pragma once

#include <optional>
#include <vector>

#include "formats/saints/sheet.hpp"
#include "rules/core/house_rules.hpp"
#include "rules/saints/replay.hpp"

namespace steward::formats {

struct SaintsLog {
  SaintsSheet start;
  std::optional<saints::Deck> deck;  // empty when the hands and the deck are to be dealt from a seed
  HouseRules rules;
  std::vector<saints::LoggedTurn> turns;
  bool stopped = false;  // whether the players agreed to stop after the last turn
};

SaintsLog read_saints_log(const Yaml& root, const history::Catalog& catalog);

}  // namespace steward::formats
