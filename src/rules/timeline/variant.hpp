// The settings of a TIMELINE game: the stacks in play, and the house rules that affect it.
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

  // Returns the story cards in play, sorted. Roles and artifacts are not used in TIMELINE.
  std::vector<Label> cards() const;

  // Returns whether `card` may go on `host` in the Tableau.
  bool fits(const Label& card, const Label& host) const;
  // Returns the letters of the cards that `card` may go on.
  std::vector<Letter> letters_it_fits_on(const Label& card) const;
  static bool fits_empty_column(const Label& card) { return card.position == card.of; }
  // Returns whether a move between columns turns up a card or empties a column. No other move between columns
  // prevents a draw. `height` and `face_down` count the cards of the column that the move starts from.
  static bool is_progress(std::size_t height, std::size_t face_down, bool into_empty_column) {
    return height == 1 ? !into_empty_column : face_down == height - 1;
  }

  // Returns single rule changes that may make a deal winnable, as KEY=VALUE, with the rulebook's own options
  // first. An open Tableau is not listed, because draw=any-time allows every move that it would allow.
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
