#include <algorithm>

#include "base/limits.hpp"
#include "rules/core/house_rules.hpp"

namespace steward {

std::span<const HouseRule> house_rule_table() {
  using enum HouseRule::Kind;
  using enum Origin;
  using enum Topic;
  // clang-format off
  static const std::vector<HouseRule> table{
      {Rule::deck_size, "deck-size", revival, printed, "standard", number, {"standard"}, 1, limits::copies,
       "The number of cards in a deck. Standard is 30 in Basic and 40 in Competitive."},
      {Rule::max_copies, "max-copies", revival, ruling, "none", number, {"none"}, 1, limits::copies,
       "The most copies of one card in a deck."},
      {Rule::low_value_max, "low-value-max", revival, ruling, "none", number, {"none"}, 0, 999,
       "The highest value that a low-value Action may have."},
      {Rule::legal_sets, "legal-sets", revival, printed, "all", text, {"all"}, 0, 0,
       "The sets whose cards a deck may hold, separated by commas. Any printing of such a card is allowed."},
      {Rule::boosters, "boosters", revival, printed, "required", word, {"required", "optional"}, 0, 0,
       "Whether a Competitive deck must hold a Booster for each Character that has one."},
      {Rule::field_events, "field-events", revival, ruling, "optional", word, {"optional", "required"}, 0, 0,
       "Whether a Competitive deck list must name some Field Events."},
      {Rule::winner_by, "winner-by", revival, printed, "count", word, {"count", "value"}, 0, 0,
       "What decides a game first: the number of Resources, or their combined value."},
      {Rule::disaster_wipes, "disaster-wipes", revival, ruling, "all", word, {"all", "one"}, 0, 0,
       "Whether a Disaster wipes out all of the opponent's Resources of its type, or only one."},
      {Rule::hold_back, "hold-back", revival, printed, "false", yes_no, {}, 0, 0,
       "Whether a player may buy fewer Resources than they can, and still play a Disaster."},

      {Rule::points, "points", events, ruling, "3,1,0", points, {}, 0, 0,
       "The points for winning, drawing and losing a match."},
      {Rule::best_of, "best-of", events, ruling, "3", word, {"1", "3", "5"}, 0, 0,
       "The number of games in a match. It decides which scores can be typed, when a match sheet is finished, and the score of a bye or a forfeit."},
      {Rule::tiebreaks, "tiebreaks", events, ruling, "omw,gw,ogw", tie_breaks, {"none"}, 0, 0,
       "The tie-breaks for players with equal points, in the order used. SAINTS, The Great Commission and TIMELINE each have their own default."},
      {Rule::tiebreak_floor, "tiebreak-floor", events, ruling, "1/3", fraction, {}, 0, 0,
       "The minimum for a share of match points or game points in tie-breaks. A lower share is raised to it."},
      {Rule::floor_own_gw, "floor-own-gw", events, ruling, "true", yes_no, {}, 0, 0,
       "Whether that minimum also applies to a player's own share of game points."},
      {Rule::keep_apart, "keep-apart", events, ruling, "weak", word, {"weak", "strong"}, 0, 0,
       "Whether keeping a group apart matters less than pairing by points (weak) or more (strong)."},
      {Rule::rest_round, "rest-round", events, ruling, "nothing", word, {"nothing", "win", "win-outside-pools"}, 0, 0,
       "What a round without an opponent is worth in a round robin."},
      {Rule::final_reset, "final-reset", events, ruling, "true", yes_no, {}, 0, 0,
       "Whether the final of a double elimination is played again if the player from the losers' side wins it."},

      {Rule::learning_game, "learning-game", commission, printed, "false", yes_no, {}, 0, 0,
       "Whether set-ups are for the learning game, which has no Events."},
      {Rule::mature_cards, "mature-cards", commission, printed, "true", yes_no, {}, 0, 0,
       "Whether set-ups keep the cards that are marked for mature audiences."},
      {Rule::location_side, "location-side", commission, printed, "auto", word, {"auto", "standard", "challenge"}, 0, 0,
       "Which side of the Locations is used. Auto means Standard in a solo or learning game, and Challenge otherwise."},
      {Rule::max_spirit, "max-spirit", commission, ruling, "none", number, {"none"}, 7, 999,
       "The most Spirit that a church can have."},

      {Rule::final_turns, "final-turns", saints, printed, "none", number, {"none"}, 0, 99,
       "How many full turns each player gets after the deck runs out. With none, there is no limit: play goes on until every stack is complete or the players agree to stop."},
      {Rule::trade_completed, "trade-completed", saints, ruling, "true", yes_no, {}, 0, 0,
       "Whether cards in completed stacks may be traded."},

      {Rule::build, "build", timeline, ruling, "next", word, {"next", "any-later"}, 0, 0,
       "What may go on a Tableau card: the next letter in play, or any later letter."},
      {Rule::draw, "draw", timeline, printed, "when-stuck", word, {"when-stuck", "any-time"}, 0, 0,
       "When a card may be drawn from the Stock."},
      {Rule::redeals, "redeals", timeline, ruling, "0", number, {}, 0, 9,
       "How many more times the player may go through the Stock after the first."},
      {Rule::columns, "columns", timeline, printed, "auto", number, {"auto"}, 1, 7,
       "The number of Tableau columns. Auto means seven, or fewer if the deck cannot fill seven."},
      {Rule::sets, "sets", timeline, printed, "all", text, {"all"}, 0, 0,
       "The sets of cards in play, separated by commas."},
      {Rule::waste_piles, "waste-piles", timeline, printed, "1", number, {}, 1, 5,
       "The number of Waste piles."},
      {Rule::open_tableau, "open-tableau", timeline, printed, "false", yes_no, {}, 0, 0,
       "Whether the whole Tableau is dealt face up."},
      {Rule::same_letter, "same-letter", timeline, printed, "false", yes_no, {}, 0, 0,
       "Whether a card may also go on a Tableau card of its own letter."},
  };
  // clang-format on
  return table;
}

const HouseRule& describe(Rule rule) {
  return *std::ranges::find(house_rule_table(), rule, &HouseRule::rule);
}

}  // namespace steward
