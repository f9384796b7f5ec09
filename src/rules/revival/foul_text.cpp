#include "rules/revival/foul_text.hpp"

#include <fmt/format.h>

#include "base/prose.hpp"

namespace steward::revival {
namespace {

struct Wording {
  const char* code;
  const char* text;  // a format string, whose named arguments explain() supplies
};

Wording wording(Foul::Kind kind) {
  using enum Foul::Kind;
  // clang-format off
  switch (kind) {
    case nothing_played: return {"missing-play", "{player} played no {place}, and every game needs one"};
    case place_taken: return {"one-per-game", "{player} plays {card}, but a game has room for only one {place}"};
    case wrong_type: return {"wrong-type", "{player} cannot play {card} there: its type is {type}"};
    case competitive_only: return {"competitive-only", "{card} belongs to the Competitive game, and this match is Basic"};
    case barred: return {"barred", "{player} cannot play {card}: the Field Event {field_event} bars every {type}"};
    case not_in_stack: return {"not-in-stack", "no {card} is left in the stack of the two decks' Field Events"};
    case not_in_deck: return {"not-in-deck", "{player}'s deck has no {card} to play, and players use only their own cards"};
    case discarded: return {"discarded", "{player}'s last {card} was discarded in game {earlier}: every card played but Power-Ups is gone for the match"};
    case location_repeated: return {"location-repeated", "{opponent} already played on {card} in game {earlier}, and each game needs a new Location"};
    case second_metal: return {"second-metal", "{player} cannot play {card}: a player may use only one Silver or Gold Character in a match"};
    case booster_not_for_character: return {"booster-not-listed", "{player} cannot play {card}: a Booster goes only on a Character that it lists"};
    case partner_not_listed: return {"partner-not-listed", "{player} cannot play {card}: a Partner must be listed on the Location, {location}"};
    case location_not_listed: return {"location-not-listed", "{player} cannot play {card}: a {type} must list the Location, {location}"};
    case no_replacement: return {"no-replacement", "{player} plays {card} alone, but a Change of Plans must give a low-value Action"};
    case not_low_value: return {"not-low-value", "{player} cannot give {card}: a Change of Plans gives one of the player's own low-value Actions"};
    case nothing_to_replace: return {"nothing-to-replace", "{player} cannot play {card}: {opponent} has no Action to replace"};
    case protected_by_silver: return {"protected-by-silver", "{player} cannot play {card}: {opponent}'s Silver Character protects the Action"};
    case power_up_not_listed: return {"power-up-not-listed", "{player} cannot play {card}: a Power-Up must be listed on the Action, {action}"};
    case power_up_repeated: return {"power-up-repeated", "{player} plays {card} twice, but each Power-Up counts once"};
    case resource_not_listed: return {"resource-not-listed", "{player} cannot buy {card}: a Resource must be listed on the Location, {location}"};
    case resource_repeated: return {"resource-repeated", "{player} buys {card} twice, but each listed Resource is bought at most once"};
    case versatile_mismatch: return {"versatile-mismatch", "{player}'s {card} must stand for one listed Resource of its own type, {resource_type}"};
    case not_versatile: return {"not-versatile", "{player}'s {card} cannot stand for another Resource: only a Versatile card can"};
    case overspent: return {"overspent", "{player} cannot afford {card}: it costs {cost}, with {unspent} left of {impact} Impact"};
    case held_back: return {"held-back", "{player} cannot play {card}: a Disaster comes only after buying as many Resources as one can, and {player} bought {bought} of a possible {needed}"};
    case wrong_target: return {"wrong-target", "{player} cannot wipe out {card}: a Disaster takes a Resource of its type from the opponent's mat, and never a Versatile card"};
    case not_gold: return {"not-gold", "{player} cannot retrieve {card}: that takes a Gold Character in the same game"};
    case not_retrievable: return {"not-retrievable", "{player} cannot retrieve {card}: a Gold Character takes back neither itself nor a Location"};
    case not_discarded: break;
  }
  return {"not-discarded", "{player} cannot retrieve {card}: it is not among {player}'s discards"};
  // clang-format on
}

// Returns the number of the last game in which the player played this card, or 0 if there is none.
int game_that_used(const Match& match, Seat seat, CardId card) {
  int number = static_cast<int>(match.games().size());
  while (number > 0 && !lists(match.games()[number - 1].board.cards_of(seat), card)) --number;
  return number;
}

std::string suggest_legal_moves(const Match& match, Seat seat, const std::string& player) {
  const Step step = match.step();
  std::vector<std::string> choices;
  for (const Move move : match.legal_moves(seat)) choices.push_back(describe(match.terms(), move));
  if (choices.empty()) {
    return match.must_move(seat)
               ? fmt::format("check {}'s deck: it has no other {}", player, step_titles[step])
               : fmt::format("take it off the sheet: no {} was possible here", step_titles[step]);
  }
  if (step == Step::field_event) return "it could have been " + or_list(choices);
  const char* verb = step == Step::location    ? "handed over"
                     : step == Step::retrieval ? "retrieved"
                                               : "played";
  return fmt::format("{} could have {} {}{}", player, verb, or_list(choices),
                     match.holding(seat).known() || step == Step::retrieval ? "" : ", if the deck has it");
}

}  // namespace

std::string describe(const Terms& terms, Move move) {
  const Card& card = terms[move.card];
  if (!move.with) return card.name;
  const char* link = card.type == CardType::versatile  ? "as"
                     : card.type == CardType::disaster ? "on"
                                                       : "with";
  return fmt::format("{} {} {}", card.name, link, terms[*move.with].name);
}

Error explain(const Match& match, const IllegalPlay& play, const BySeat<std::string>& players) {
  const Terms& terms = match.terms();
  const Board& board = match.board();
  const Seat seat = play.seat;
  const auto name = [&](std::optional<CardId> card) { return card ? terms[*card].name : "which is missing"; };
  const std::optional<CardId> id = play.foul.card;
  const Card card = id ? terms[*id] : Card();
  const bool held_back = play.foul.kind == Foul::Kind::held_back;
  const auto [code, text] = wording(play.foul.kind);
  const std::string message = fmt::format(
      fmt::runtime(text), fmt::arg("player", players[seat]), fmt::arg("opponent", players[opposite(seat)]),
      fmt::arg("place", step_titles[match.step()]), fmt::arg("card", card.name),
      fmt::arg("type", card_type_titles[card.type]),
      fmt::arg("resource_type", card.resource_type ? terms.catalog->name_of(*card.resource_type) : ""),
      fmt::arg("field_event", name(board.field_event)), fmt::arg("location", name(board.mats[seat].location)),
      fmt::arg("action", name(board.action_of(seat))),
      fmt::arg("earlier", id ? game_that_used(match, seat, *id) : 0),
      fmt::arg("cost", id ? cost_of(terms, board, *id) : 0), fmt::arg("unspent", unspent(terms, board, seat)),
      fmt::arg("impact", tally(terms, board, seat).impact()),
      fmt::arg("bought", board.mats[seat].resources.size()),
      fmt::arg("needed", held_back ? match.needed_before_disasters(seat) : 0));
  return refused(code, fmt::format("game {}: {}", match.games().size() + 1, message),
                 held_back
                     ? "take the Disaster off the sheet, or allow it with " + option("rule", "hold-back=true")
                     : Message(suggest_legal_moves(match, seat, players[seat])));
}

}  // namespace steward::revival
