#pragma once

#include "app/revival/playable.hpp"
#include "views/revival/deck_diff.hpp"
#include "views/revival/odds.hpp"

namespace steward::app {

// Returns the odds of a match between two decks. They are exact in Basic, and simulated in Competitive.
views::MatchOdds match_odds(const revival::BySeat<formats::TableFile>& lists, const Analysis& setting,
                            const Simulation& simulation);

// Compares the two decks in `question.lists`, the older first. Without rivals, the newer deck plays the older
// one; if they cannot be played, only their cards are compared.
views::DeckDiff compare_decks(const Question& question, const Analysis& setting,
                              const Simulation& simulation);

}  // namespace steward::app
