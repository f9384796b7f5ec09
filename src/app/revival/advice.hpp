// Making a deck, improving one, and playing it well.
#pragma once

#include "app/revival/collection.hpp"
#include "app/revival/playable.hpp"
#include "views/revival/advice.hpp"
#include "views/revival/built_deck.hpp"
#include "views/revival/plan.hpp"

namespace steward::app {

// Without a shoebox, these two choose among all of the catalog's cards.
views::DeckAdvice advise(const Question& question, const std::optional<OwnedCards>& shoebox,
                         std::size_t most_swaps, const Analysis& setting, const Simulation& simulation);
// The deck holds the question's cards. Throws an Error that says what is lacking if no deck is legal.
views::BuiltDeck build_deck(const Question& question, const std::optional<OwnedCards>& shoebox,
                            const Analysis& setting, Seed seed);

views::DeckPlan plan_deck(const Question& question, const Analysis& setting);

}  // namespace steward::app
