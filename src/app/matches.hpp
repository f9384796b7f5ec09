// Refereeing a sheet, the odds of a match, and advice on a deck. The catalog must outlive each result.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/decks.hpp"
#include "views/revival/advice.hpp"
#include "views/revival/match.hpp"
#include "views/revival/odds.hpp"

namespace steward::app {

// `lists` outrank the decks that the sheet names. A list that names all its cards is used even if it is
// illegal, with a warning: what happened at the table can still be scored.
views::ResolvedSheet resolve_sheet(const revival::Sheet& sheet, const revival::Catalog& catalog,
                                   const HouseRules& rules,
                                   const revival::BySeat<std::optional<formats::TextFile>>& lists = {});

// Why automatic players cannot play this deck, if they cannot.
std::optional<std::string> obstacle_to_play(const CheckedDeck& checked, const revival::Catalog& catalog);

struct Analysis {
  const revival::Catalog& catalog;
  std::optional<revival::Format> format;
  HouseRules rules;
  analysis::Workers workers;
};

struct Simulation {
  std::size_t matches = 0;
  Seed seed{};
};

// These two refuse an illegal deck.

views::MatchOdds match_odds(const revival::BySeat<formats::TextFile>& lists, const Analysis& setting,
                            const Simulation& simulation);

struct AdviceRequest {
  std::vector<std::string> locations;  // empty for all of the catalog's
  std::optional<formats::TextFile> collection;
  std::size_t swaps = 0;
};

views::DeckAdvice advise(const formats::TextFile& list, const Analysis& setting,
                         const AdviceRequest& request);

}  // namespace steward::app
