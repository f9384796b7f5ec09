
#include "rules/events.hpp"

#include <fmt/format.h>

#include "rules/rulebook/chapters.hpp"

namespace steward::rulebook {
namespace {

using namespace events;
using fmt::format;

Section results() {
  return {"Results",
          {
              ruling(format("A score is the games won by each side, then any drawn: at most {} won in all, "
                            "and at most {} drawn.",
                            most_games_won, most_games_drawn)),
              ruling(format("A bye or a forfeit is a {}-0 win. If both players are absent, both lose.",
                            games_awarded)),
              ruling("Players who were paired have met, whatever the result."),
              ruling("A typed score cannot draw a knockout match: the players play a deciding game."),
              ruling("A penalty is a note, a game loss or a match loss, and always has a reason."),
              ruling("A season adds up match points by name, and leaves out simulated results."),
          }};
}

Section standings(const HouseRules& rules) {
  return {
      "Standings",
      {
          ruling(format("A match or a game is worth {} points for a win, and {} for a draw.", win_points,
                        draw_points)),
          ruling(
              "Players rank by match points, then OMW, then GW, then OGW. Those still level share a rank."),
          ruling("MW and GW are a player's shares of the match points and the game points on offer. Rounds "
                 "missed do not count."),
          switchable(rules, Rule::tiebreak_floor,
                     format("OMW and OGW average the opponents' shares, each counted as at least {}. A "
                            "bye is no opponent.",
                            rules.text(Rule::tiebreak_floor))),
          switchable(rules, Rule::floor_own_gw,
                     rules.is_on(Rule::floor_own_gw) ? "A player's own GW has that floor too."
                                                     : "A player's own GW has no floor."),
          ruling("Where a cut or a prize needs an order among level players, their match decides, and then a "
                 "seeded lot."),
      }};
}

Section pairing(const HouseRules& rules) {
  const bool strong = rules.text(Rule::keep_apart) == "strong";
  return {
      "Swiss pairing",
      {
          ruling("Avoiding rematches comes first, and then giving the bye to a player with the fewest byes."),
          ruling(format("With up to {} players, the next aim is to leave the later rounds free of rematches "
                        "and second byes.",
                        largest_small_field)),
          ruling("Then the bye goes to a player with the fewest points, and opponents are as close in points "
                 "as can be."),
          switchable(
              rules, Rule::keep_apart,
              strong ? "Keeping a group apart, such as siblings, comes before both aims that concern points."
                     : "A group, such as siblings, is kept apart where that costs none of these aims."),
          ruling("The event's seed settles the rest, never the alphabet or the order of entry."),
          ruling(format("Unless the organiser sets a number, there are enough rounds to leave one player "
                        "unbeaten: at least {}, and no more than a round robin has.",
                        fewest_swiss_rounds)),
      }};
}

}  // namespace

Sections event_sections(const HouseRules& rules) {
  return {results(), standings(rules), pairing(rules)};
}

}  // namespace steward::rulebook
