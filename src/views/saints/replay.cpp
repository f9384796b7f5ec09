#include "views/saints/replay.hpp"

#include <fmt/format.h>

#include "base/prose.hpp"
#include "views/diagnostics.hpp"
#include "views/json.hpp"
#include "views/saints/scores.hpp"
#include "views/saints/setup.hpp"
#include "views/table.hpp"
#include "views/terminal.hpp"

namespace steward::views {
namespace {

using saints::Answer;

std::string action_text(const saints::PlayedTurn& turn) {
  if (const auto* take = std::get_if<saints::Take>(&turn.action)) {
    return take->answer == Answer::right
               ? fmt::format("TAKE: wins {} from {}", to_string(take->card), turn.asker)
               : fmt::format("TAKE: misses {}, and loses {} to {}", to_string(take->card),
                             to_string(take->wager), turn.asker);
  }
  if (const auto* trade = std::get_if<saints::Trade>(&turn.action)) {
    return fmt::format("TRADE: gives {} to {} for {}", and_list(labels_of(trade->give)), turn.asker,
                       and_list(labels_of(trade->get)));
  }
  if (const auto* draw = std::get_if<saints::Draw>(&turn.action)) {
    return fmt::format("DRAW: asked by {}, {} {}", turn.asker,
                       draw->answer == Answer::right ? "keeps" : "puts back",
                       draw->card ? to_string(*draw->card) : "the card");
  }
  return "";
}

std::string ending_text(const saints::Game& game) {
  if (!game.ending()) {
    return wrap(fmt::format(
               "Every turn is legal. The game is not over: {} is to move, with {} in the deck.{}",
               game.to_move().name, counted(std::ssize(game.deck()), "card"),
               game.may_stop() ? " If the players agreed to stop here, add `stopped: true` to the log."
                               : "")) +
           '\n';
  }
  const char* reason = "The deck is empty and every stack is complete.\n";
  if (game.ending() == saints::Ending::final_turns)
    reason = "The deck is empty and the final turns are played.\n";
  if (game.ending() == saints::Ending::agreed) reason = "The deck is empty and the players agreed to stop.\n";
  return reason + wrap(winners_text(saints::results_of(game.players()))) + '\n';
}

}  // namespace

std::string render(const SaintsReplay& replay, const AsText& style) {
  Table table({right("Turn"), {"Player"}, {"Drew"}, {"Then"}});
  int number = 0;
  for (const saints::PlayedTurn& turn : replay.turns) {
    table.add(
        {std::to_string(++number), turn.player, turn.drew ? to_string(*turn.drew) : "", action_text(turn)});
  }
  return diagnostics_text(replay.notes, style) + laid_out(table) + '\n' +
         working_text(replay.game.players()) + ending_text(replay.game);
}

void render(const SaintsReplay& replay, const AsJson& out) {
  const saints::Game& game = replay.game;
  const auto ending = game.ending();
  const auto turn_json = [](const saints::PlayedTurn& turn) {
    return Json{{"player", turn.player},
                {"drew", turn.drew ? Json(turn.drew->name) : Json()},
                {"action", action_text(turn)}};
  };
  out.add(
      {{"finished", ending.has_value()},
       {"ending", ending ? Json(saints::endings[*ending]) : Json()},
       {"to_move", ending ? Json() : Json(game.to_move().name)},
       {"deck_size", game.deck().size()},
       {"turns", array_of(replay.turns, turn_json)},
       {"players", scores_json(game.players())},
       {"winners", ending ? saints::winners(saints::results_of(game.players())) : std::vector<std::string>()},
       {"diagnostics", diagnostics_json(replay.notes, out)}});
}

}  // namespace steward::views
