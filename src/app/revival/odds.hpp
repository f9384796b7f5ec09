#pragma once

#include "app/revival/playable.hpp"
#include "views/revival/deck_diff.hpp"
#include "views/revival/odds.hpp"

namespace steward::app {

// Exact in Basic, and simulated in Competitive.
views::MatchOdds match_odds(const revival::BySeat<formats::TableFile>& lists, const Analysis& setting,
                            const Simulation& simulation);

// The question has two lists, the older first. Without rivals, the newer plays the older; and if that cannot
// be done, the cards alone are compared.
views::DeckDiff compare_decks(const Question& question, const Analysis& setting,
                              const Simulation& simulation);

}  // namespace steward::app
