// Building a Rise of Revival deck, improving one, and planning how to play it.
#pragma once

#include "app/revival/collection.hpp"
#include "app/revival/playable.hpp"
#include "views/revival/advice.hpp"
#include "views/revival/built_deck.hpp"
#include "views/revival/plan.hpp"

namespace steward::app {

// `owned` holds the cards that the player owns. Without it, advise and build_deck choose among all of the
// catalog's cards.
views::DeckAdvice advise(const Question& question, const std::optional<OwnedCards>& owned,
                         std::size_t most_swaps, const Analysis& setting, const Simulation& simulation);
// Builds a deck that contains `question.cards`. If no deck is legal, throws an Error that says what is
// lacking.
views::BuiltDeck build_deck(const Question& question, const std::optional<OwnedCards>& owned,
                            const Analysis& setting, Seed seed);

views::DeckPlan plan_deck(const Question& question, const Analysis& setting);

}  // namespace steward::app
