// Scoring a sheet, and refereeing a log.
#pragma once

#include <optional>
#include <string>

#include "app/catalogs.hpp"
#include "base/error.hpp"
#include "formats/saints/typed_hands.hpp"
#include "rules/core/house_rules.hpp"
#include "rules/saints/record.hpp"
#include "views/saints/replay.hpp"
#include "views/saints/scores.hpp"

namespace steward::app {

// The rules and the seed of the command line come before a log's own, and those before the event's.
struct SaintsTerms {
  HouseRules event_rules;
  HouseRules rules;
  std::optional<Seed> seed;
  Consent consent;
};

views::SaintsScores score_saints(const std::string& path, Catalogs& catalogs, const Consent& consent);

views::SaintsScores score_saints(const formats::TypedHands& typed, Catalogs& catalogs,
                                 const Consent& consent);
views::SaintsReplay replay_saints(const std::string& path, Catalogs& catalogs, const SaintsTerms& terms);

// From a score sheet, or from the log of a game that is over.
saints::Record scored_saints_game(const std::string& path, Catalogs& catalogs, const SaintsTerms& terms,
                                  Diagnostics& notes);

}  // namespace steward::app
