// Scores a SAINTS score sheet, and referees the log of a SAINTS game.
#pragma once

#include <optional>
#include <string>

#include "app/catalogs.hpp"
#include "base/error.hpp"
#include "formats/saints/typed_hands.hpp"
#include "rules/core/house_rules.hpp"
#include "tournament/operations/log.hpp"
#include "views/saints/replay.hpp"
#include "views/saints/scores.hpp"

namespace steward::app {

// The rules and the seed from the command line override a log's own, and a log's rules override the event's.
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

// Returns a game to record. `words` are "NAME=POINTS" for each player, or the path of a score sheet or a
// finished log.
tournament::LoggedGame scored_game(const std::vector<std::string>& words, Catalogs& catalogs,
                                   const SaintsTerms& terms, Diagnostics& notes);

}  // namespace steward::app
