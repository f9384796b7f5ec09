#include "views/timeline/play.hpp"

#include <fmt/format.h>

#include "base/prose.hpp"
#include "views/diagnostics.hpp"
#include "views/json.hpp"
#include "views/terminal.hpp"

namespace steward::views {

std::string timeline_help() {
  return "B1 t    B 1/3 to the Timeline      d       draw (d 2: to Waste pile 2)\n"
         "C2 4    C 2/2 to column 4          r       redeal, if the rules allow it\n"
         "C2 B3   C 2/2 on B 3/3             u       undo\n"
         "C2      wherever it fits           h       hint; it sees the hidden cards\n"
         "3 5     column 3 to column 5       show    the table\n"
         "w t     from the Waste; s: Stock   q       quit\n";
}

std::string hint_text(const timeline::Game& game, analysis::Solvability verdict,
                      std::optional<timeline::Move> move) {
  if (game.is_won()) return "Hint: the game is won.\n";
  const std::string typed = move ? typed_moves(game, {*move}).front() : "undo";
  if (verdict == analysis::Solvability::solved) return fmt::format("Hint: {}\n", typed);
  const char* outlook = verdict == analysis::Solvability::unsolvable ? "the game cannot be won from here"
                                                                     : "no win was found from here";
  return fmt::format("Hint: {}. Try {}.\n", outlook, move ? typed + ", or undo" : typed);
}

std::string notice_text(const timeline::Game& game) {
  if (game.is_won()) return ink(Ink::green, "You win: the Timeline is complete!") + '\n';
  return game.is_dead_end() ? ink(Ink::red, "Dead end: no card can reach the Timeline.") + '\n' : "";
}

std::string render(const TimelineSitting& sitting, const AsText& style) {
  const timeline::Layout& layout = sitting.game.layout();
  std::string text;
  if (sitting.shown == TimelineSitting::Shown::nothing) {
    text = heading_text(sitting.deal) + join(sitting.replies, "") +
           diagnostics_text(sitting.refusals, style) + table_text(sitting.game, sitting.deal.sight) +
           notice_text(sitting.game);
  }
  text += fmt::format("{} of {} placed, in {}.\n", layout.cards_placed(),
                      counted(layout.cards_placed() + layout.cards_left(), "card"),
                      counted(std::ssize(sitting.moves), "move"));
  return sitting.recorded ? text + wrap("Recorded as " + *sitting.recorded + '.') + '\n' : text;
}

void render(const TimelineSitting& sitting, const AsJson& out) {
  const timeline::Game& game = sitting.game;
  const char* unwon = game.is_dead_end() ? "dead-end" : "unfinished";
  out.add(
      {{"seed", sitting.deal.seed},
       {"outcome", game.is_won() ? "won" : unwon},
       {"placed", game.layout().cards_placed()},
       {"left", game.layout().cards_left()},
       {"moves", typed_moves(sitting.deal.game(), sitting.moves)},
       {"hints", sitting.hints},
       {"undos", sitting.undos},
       {"replies", array_of(sitting.replies,
                            [](const std::string& reply) { return for_terminal(trim(reply), Colour::off); })},
       {"recorded", sitting.recorded},
       {"diagnostics", diagnostics_json(sitting.refusals, out)}});
  out.add(table_json(game, sitting.deal.deck.catalog));
}

}  // namespace steward::views
