#pragma once

#include <optional>

#include "rules/core/format.hpp"
#include "rules/core/house_rules.hpp"
#include "rules/revival/catalog.hpp"
#include "rules/revival/scoring.hpp"

namespace steward::revival {

enum class DisasterWipes { all, one };

WinnerBy winner_by(const HouseRules& rules);
DisasterWipes disaster_wipes(const HouseRules& rules);

// The catalog, format and house rules under which a match is played. The catalog must outlive the Terms.
struct Terms {
  Terms(const Catalog& cards, Format played, const HouseRules& rules);

  const Card& operator[](CardId card) const { return (*catalog)[card]; }

  const Catalog* catalog;
  Format format;
  WinnerBy winner_by;
  DisasterWipes disaster_wipes;
  bool hold_back;
  std::optional<int> low_value_max;
};

}  // namespace steward::revival
