// Which events make up a season, and what they are worth.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tournament/event/event.hpp"

namespace steward::tournament {

// What one event gives a player.
class SeasonPoints {
 public:
  // The default is `ahead`.
  SeasonPoints() = default;
  // Parses "ahead", "matches", or points by place such as "10,8,6,5,1". Throws an Error for anything else,
  // and for a list in which a better place would earn less.
  static SeasonPoints parse(std::string_view text);

  struct Finish {
    int place = 1;
    int players_behind = 0;
    int match_points = 0;
  };
  int operator()(const Finish& finish) const;
  // Returns the rule as a sentence.
  std::string description() const;

 private:
  enum class Kind { ahead, matches, by_place };

  Kind kind_ = Kind::ahead;
  std::vector<int> by_place_;  // The last figure is for all later places too.
};

struct SeasonTerms {
  events::EventGame game = events::EventGame::revival;
  std::vector<std::string> patterns;  // event names, with * for any text; empty for every event
  Period period;
  std::optional<std::string> division;
  std::optional<int> best;  // count only this many of each player's best events
  std::optional<std::string> title;
  SeasonPoints points;

  bool takes(const std::string& name, Date date) const;
};

bool fits_pattern(std::string_view name, std::string_view pattern);

}  // namespace steward::tournament
