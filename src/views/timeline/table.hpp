// Views of the cards on the table in a game of TIMELINE.
#pragma once

#include <string>
#include <vector>

#include "rules/timeline/game.hpp"
#include "views/view.hpp"

namespace steward::views {

// The cards in play, and the rules under which they are played.
struct TimelineDeck {
  TimelineDeck(history::Catalog cards, HouseRules house_rules)
      : catalog(std::move(cards)), rules(std::move(house_rules)), variant(catalog, rules) {}

  history::Catalog catalog;
  HouseRules rules;
  timeline::Variant variant;
};

enum class Sight { player, all_cards };

struct TimelineDeal {
  TimelineDeck deck;
  Seed seed{};
  Sight sight = Sight::player;  // applies to the text only; JSON has every card
  bool known_winnable = false;

  timeline::Game game() const { return {deck.variant, seed}; }
};

// Returns the house rules that are not at their default, such as "waste-piles=2 same-letter=true".
std::string rules_text(const TimelineDeck& deck);
Json rules_json(const TimelineDeck& deck);

std::string heading_text(const TimelineDeal& deal);
std::string table_text(const timeline::Game& game, Sight sight);
// Returns a row for each column, listed from the bottom, and one for the Stock, listed from the top. Every
// card is named.
Facts piles_of(const TimelineDeal& deal);
Json table_json(const timeline::Game& game, const history::Catalog& catalog);

// Returns the moves as a player would type them, when they are made in order starting from `game`.
std::vector<std::string> typed_moves(const timeline::Game& game, const std::vector<timeline::Move>& moves);

std::string render(const TimelineDeal& deal, const AsText&);
void render(const TimelineDeal& deal, const AsJson& out);

}  // namespace steward::views
