// TIMELINE as it is being played: the stacks in play, and the house rules that bear on it.
#pragma once

#include <string>
#include <vector>

#include "rules/core/house_rules.hpp"
#include "rules/history/catalog.hpp"

namespace steward::timeline {

using history::Label;
using history::Letter;

enum class Build { next, any_later };
enum class Drawing { any_time, when_stuck };

struct Variant {
  // Throws an Error if there are no story cards, or too few for the columns asked for.
  Variant(const history::Catalog& catalog, const HouseRules& rules);

  // Roles and artifacts have no part in the game. Sorted.
  std::vector<Label> cards() const;

  // Whether `card` may go on `host` in the Tableau.
  bool fits(const Label& card, const Label& host) const;
  // The letters of the cards that `card` fits on.
  std::vector<Letter> hosts_of(const Label& card) const;
  static bool fits_empty_column(const Label& card) { return card.position == card.of; }
  // Whether a move between columns turns up a card or empties a column. No other such move stands in the way
  // of a draw. `height` and `face_down` count the cards of the column that it starts from.
  static bool is_progress(std::size_t height, std::size_t face_down, bool into_empty_column) {
    return height == 1 ? !into_empty_column : face_down == height - 1;
  }

  // Single changes that may make a deal winnable, as KEY=VALUE, with the printed options first. An open
  // Tableau is not among them: all that it allows, draw=any-time allows too.
  std::vector<std::string> easier_rules() const;

  std::vector<history::Stack> stacks;
  int columns = 0;
  int waste_piles = 1;
  int redeals = 0;
  Build build = Build::next;
  Drawing draw = Drawing::when_stuck;
  bool same_letter = false;
  bool open_tableau = false;
};

}  // namespace steward::timeline
