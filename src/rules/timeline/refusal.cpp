// Explains to the player why a move is illegal.
#include <fmt/format.h>

#include "base/error.hpp"
#include "base/prose.hpp"
#include "rules/timeline/game.hpp"

namespace steward::timeline {
namespace {

std::string name_of(Spot spot) {
  if (spot.kind == Spot::Kind::column) return fmt::format("column {}", spot.index + 1);
  if (spot.kind == Spot::Kind::waste) return fmt::format("Waste pile {}", spot.index + 1);
  return spot == the_stock ? "the Stock" : "the Timeline";
}

std::string where_it_fits(const Variant& variant, const Label& card) {
  const auto letters = to_strings(variant.letters_it_fits_on(card));
  return letters.empty() ? "no letter in play comes before it"
                         : fmt::format("it goes on a card of stack {}", or_list(letters));
}

}  // namespace

void Game::refuse(const Move& move, Fault fault) const {
  const auto top = [this](Spot spot) { return layout_.pile(spot)->back(); };
  const auto because = [](std::string message, std::string fix) {
    return refused("illegal-move", std::move(message), std::move(fix));
  };
  switch (fault) {
    case Fault::no_such_pile:
      throw because("there is no " + name_of(layout_.pile(move.from) == nullptr ? move.from : move.to),
                    fmt::format("this game has {} and {}", counted(variant_.columns, "column"),
                                counted(variant_.waste_piles, "Waste pile")));
    case Fault::leaves_timeline: throw because("a card never leaves the Timeline", "undo takes a move back");
    case Fault::no_card:
      throw because(name_of(move.from) + " is empty",
                    move.is_draw() && is_legal(redeal) ? "redeal turns the Waste over" : "move another card");
    case Fault::goes_nowhere:
      throw because(fmt::format("{} cannot go from {} to {}", to_string(top(move.from)), name_of(move.from),
                                name_of(move.to)),
                    "move it to another column, or to the Timeline");
    case Fault::out_of_sequence: {
      const Label card = top(move.from);
      throw because(
          to_string(card) + " cannot go to the Timeline yet",
          to_string(Label{card.stack, layout_.row_length(card.stack) + 1, card.of}) + " comes first");
    }
    case Fault::wrong_letter:
      throw because(fmt::format("{} cannot go on {}", to_string(top(move.from)), to_string(top(move.to))),
                    where_it_fits(variant_, top(move.from)));
    case Fault::not_last_card:
      throw because(to_string(top(move.from)) + " cannot go into an empty column",
                    "only the last card of a stack can");
    case Fault::not_from_stock:
      throw because("only the top card of the Stock goes to a Waste pile",
                    "move it to a column, or to the Timeline");
    case Fault::not_stuck: {
      const Move useful = useful_move().value();
      throw because("you cannot draw while a card can move",
                    fmt::format("{} can go to {}; the house rule draw=any-time allows a draw instead",
                                to_string(top(useful.from)), name_of(useful.to)));
    }
    case Fault::stock_not_empty: throw because("the Stock is not empty yet", "draw first");
    case Fault::no_redeal: break;
  }
  throw because("no further pass through the Stock is allowed", "the house rule `redeals` gives more");
}

}  // namespace steward::timeline
