#include "rules/saints/replay.hpp"

#include <fmt/format.h>

#include "base/error.hpp"

namespace steward::saints {
namespace {

// Returns the card that an action asks of another player (the first, in a trade), or null if there is none.
const Card* wanted_by(const Move& action) {
  if (const auto* take = std::get_if<Take>(&action)) return &take->card;
  const auto* trade = std::get_if<Trade>(&action);
  return trade != nullptr && !trade->get.empty() ? &trade->get.front() : nullptr;
}

PlayedTurn play_turn(Game& game, const LoggedTurn& turn) {
  PlayedTurn played{.player = game.to_move().name, .action = turn.action};
  if (turn.seat && turn.seat != game.seat_to_move() && !game.ending()) {
    throw refused("out-of-turn",
                  fmt::format("{} is to move, not {}", played.player, game.players()[*turn.seat].name),
                  "write down every turn, also one in which a player only draws");
  }
  if (game.must_draw() || turn.drew) {
    played.drew = turn.drew ? turn.drew : game.deck().front();
    game.apply(TurnDraw{turn.drew});
    if (game.ending() && std::holds_alternative<Pass>(turn.action)) return played;
  }
  if (auto* draw = std::get_if<Draw>(&played.action)) {
    played.asker = game.on_the_right().name;
    if (!draw->card && !game.deck().empty()) draw->card = game.deck().back();
  } else if (const Card* wanted = wanted_by(turn.action)) {
    const auto holder = game.holder_of(*wanted);
    if (turn.opponent && turn.opponent != holder) {
      throw refused(
          "not-held",
          fmt::format("{} does not hold {}", game.players()[*turn.opponent].name, to_string(*wanted)),
          holder ? game.players()[*holder].name + " does" : "it has not been drawn yet");
    }
    if (holder) played.asker = game.players()[*holder].name;
  }
  game.apply(turn.action);
  return played;
}

}  // namespace

std::vector<PlayedTurn> replay(Game& game, const std::vector<LoggedTurn>& turns) {
  std::vector<PlayedTurn> played;
  for (const LoggedTurn& turn : turns) {
    try {
      played.push_back(play_turn(game, turn));
    } catch (const Error& error) {
      Diagnostic cause = error.cause();
      cause.place = turn.place;
      cause.message = fmt::format("turn {}: {}", played.size() + 1, cause.message);
      throw Error(error.kind(), std::move(cause));
    }
  }
  return played;
}

}  // namespace steward::saints
