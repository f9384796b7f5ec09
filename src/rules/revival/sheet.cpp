#include "rules/revival/sheet.hpp"

#include <utility>

namespace steward::revival {
namespace {

SheetPlay play_of(const Terms& terms, const Board& board, Seat seat) {
  SheetPlay play{.adjustments = board.mats[seat].adjustments};
  for (const Step step : steps) {
    if (step == Step::field_event) continue;
    for (const Move move : board.laid(step, step == Step::location ? opposite(seat) : seat)) {
      play.moves.push_back({step, {terms[move.card].name}});
      if (move.with) play.moves.back().with = {terms[*move.with].name};
    }
  }
  return play;
}

}  // namespace

std::vector<Written> Sheet::cards() const {
  std::vector<Written> all;
  for (const SheetGame& game : games) {
    if (game.field_event) all.push_back(*game.field_event);
    for (const Seat seat : seats) {
      for (const SheetMove& move : game.plays[seat].moves) {
        all.push_back(move.card);
        if (move.with) all.push_back(*move.with);
      }
    }
  }
  return all;
}

void Sheet::swap_seats() {
  std::swap(players.first, players.second);
  for (SheetGame& game : games) std::swap(game.plays.first, game.plays.second);
}

Sheet sheet_of(const Match& match, const BySeat<std::string>& players) {
  const Terms& terms = match.terms();
  Sheet sheet{.format = terms.format, .players = {{{players.first}}, {{players.second}}}};
  for (const auto& [board, result] : match.games()) {
    SheetGame game{.plays = {play_of(terms, board, Seat::first), play_of(terms, board, Seat::second)}};
    if (board.field_event) game.field_event = {terms[*board.field_event].name};
    sheet.games.push_back(std::move(game));
  }
  return sheet;
}

}  // namespace steward::revival
