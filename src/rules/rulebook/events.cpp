#include "rules/core/events.hpp"

#include <fmt/format.h>

#include "base/lists.hpp"
#include "base/prose.hpp"
#include "rules/event_games.hpp"
#include "rules/rulebook/chapters.hpp"

namespace steward::rulebook {
namespace {

using namespace events;

Section results(const HouseRules& rules) {
  const BestOf best_of = Scoring(rules).best_of;
  return {
      "Results",
      {
          switchable(
              rules, Rule::best_of,
              fmt::format(
                  "A score gives the games won by each player, then any drawn: at most {0} won in all, and "
                  "at most {0} drawn. A bye (a round with no opponent) or a forfeit counts as a {1}-0 win.",
                  best_of.games, best_of.awarded())),
          ruling("If both players are absent, both lose. An agreed draw counts as no games played."),
          ruling("Players who were paired count as having met, whatever the result."),
          ruling("A knockout match cannot be typed in as a draw: the players play a deciding game."),
          ruling("A penalty is a note, a game loss, a match loss or a disqualification, and always has a "
                 "reason."),
          ruling("A disqualified player has no rank, prize or season points. Their opponents keep their "
                 "results."),

      }};
}

Section standings(const HouseRules& rules) {
  const Scoring scoring(rules);
  std::string order = "match points";
  for (const TieBreak tie_break : scoring.tie_breaks)
    order += fmt::format(", then {}", describe(tie_break).heading);
  return {
      "Standings",
      {
          switchable(
              rules, Rule::points,
              fmt::format("A match is worth {} for a win, {} for a draw, and {} for a loss.",
                          counted(scoring.points.win, "point"), scoring.points.draw, scoring.points.loss)),
          ruling(fmt::format("A game is always worth {} points for a win, and {} for a draw.",
                             game_points.win, game_points.draw)),
          switchable(rules, Rule::tiebreaks,
                     fmt::format("Players are ranked by {}. Those still tied share a rank.", order)),
          ruling("MW is the share of the possible match points that a player won, and GW is the same for "
                 "game points. Missed rounds do not count."),
          switchable(rules, Rule::tiebreak_floor,
                     fmt::format("OMW and OGW are the averages of the opponents' MW and GW, each counted as "
                                 "at least {}. Byes are left out.",
                                 rules.text(Rule::tiebreak_floor))),
          switchable(rules, Rule::floor_own_gw,
                     rules.is_on(Rule::floor_own_gw) ? "That minimum also applies to a player's own GW."
                                                     : "That minimum does not apply to a player's own GW."),
          ruling("For a prize or a cut (where only the top players go on), tied players are ordered by their "
                 "own match, then by a random draw."),
          ruling("A player who leaves before being paired is not ranked."),
          ruling("The matches after a cut decide places, but not points or tie-breaks."),
      }};
}

Section tie_breaks() {
  Section section{"Tie-breaks", mapped(tie_break_names.values(), [](TieBreak tie_break) {
                    return ruling(fmt::format("{} ({}) is {}.", describe(tie_break).heading,
                                              tie_break_names[tie_break], describe(tie_break).meaning));
                  })};
  section.statements.push_back(
      ruling("A forfeit counts as played, and an opponent met twice counts twice. Head to head is not "
             "repeated for players who are still tied after it."));
  return section;
}

Section round_robin(const HouseRules& rules) {
  const std::string_view rest = rules.text(Rule::rest_round);
  return {"Round robins and pools",
          {
              ruling("Everyone plays everyone once in each cycle, even late entries. Each player is player 1 "
                     "in half of their matches, give or take one."),
              switchable(
                  rules, Rule::rest_round,
                  rest == "nothing" ? "A round without an opponent does not count as a match."
                  : rest == "win"
                      ? "A round without an opponent is a bye."
                      : "A round without an opponent is a bye, but in pools it does not count as a match."),
              ruling("A match that a player sits out is played later, unless the opponent got a bye for it."),
              ruling("If rounds without an opponent do not count, a player who has won every match, and has "
                     "met everyone still playing, comes first whatever the points."),
              ruling("If a player leaves early, their matches may be annulled. Those matches, and any byes "
                     "that replaced them, then count for nobody."),
              ruling("Pools differ in size by at most one. Seeded players are shared out back and forth (A, "
                     "B, B, A), and the others at random, with each group spread out. Until the cut, each "
                     "pool is ranked separately."),
              ruling("A cut takes the pool winners, then the runners-up, and so on. Players with the same "
                     "place are ordered by points per match, then by tie-breaks."),
              ruling("When pools are compared, the unplayed matches of a player who left early count as that "
                     "player's losses."),
              ruling("Players from one pool are placed far apart in the bracket, but anyone who has earned a "
                     "bye keeps it."),
          }};
}

Section brackets(const HouseRules& rules) {
  return {
      "Brackets",
      {
          ruling("The top seeds (the highest-ranked players) get any byes, and meet last. Unseeded players "
                 "come after them, in random order."),
          ruling("A round includes every match whose players are known. If both players are absent, both are "
                 "out."),
          ruling("In double elimination, a first loss sends a player to the losers' side, which is laid out "
                 "as on the Challonge website."),
          switchable(rules, Rule::final_reset,
                     rules.is_on(Rule::final_reset)
                         ? "If the player from the losers' side wins the final, it is played again."
                         : "The final is played once, whoever wins it."),
          ruling("Getting further counts for more than points. In double elimination, players who go out at "
                 "the same stage share a rank, unless rounds before the bracket separate them."),
          ruling("A judge may give a place in the cut to the winner of a play-off, or to a substitute."),
          ruling("A consolation is a knockout for those who miss the cut. With no cut, it is for those who "
                 "lose the first match that they play, unless it is the final or they have a third-place "
                 "match."),
          ruling("The consolation ranks its own players, below everyone who made the cut or won a match in "
                 "the main bracket."),
      }};
}

Section tables() {
  return {
      "Tables: SAINTS, The Great Commission and TIMELINE",
      {
          ruling(fmt::format("As few tables as possible are used, with up to {} players each by default. "
                             "Their sizes differ by one at most, and nobody has a bye. TIMELINE is played "
                             "alone. An event has {} rounds by default.",
                             usual_table_size, usual_table_rounds)),
          ruling("Seating ignores the standings. Its aims, in strict order, are: the fewest repeat meetings; "
                 "fair turns at the smaller tables; keeping groups apart; fair turns in each seat. A random "
                 "draw settles the rest."),
          ruling("Someone who arrives during a round joins from the next, unless a judge seats them."),
          ruling("An absent player is left out of that game's figures, and neither wins nor loses."),
          ruling("Each winner of a game gets the points for a win, even if it is shared or co-operative. "
                 "Everyone else gets the points for a loss."),
          ruling("Ties are broken in SAINTS by Share, then Score; in The Great Commission by World, Rounds, "
                 "then Spirit; and in TIMELINE by Placed. If all at a table score 0, each has a Share of 1."),
          ruling("In The Great Commission, a figure that is not reported counts as the worst possible: the "
                 "whole World Deck left, the last round, or no Spirit."),
          ruling("In SAINTS a cut leads to one final table. Its scores decide the top places, and the "
                 "earlier rounds break ties."),
      }};
}

Section seasons() {
  return {"Groups and seasons",
          {
              ruling("A group's points are the sum of the points of all its players, or of its best few."),
              ruling("In a season, an event gives a player 1 point for playing, and 1 for each player of "
                     "their division "
                     "whom they finished ahead of."),
              ruling("Places are counted across all pools. In an event that is only a bracket, players who "
                     "go out at the same stage share a place."),
              ruling("Each division has its own ranking. Tied players are ordered by the most first places, "
                     "then the most second places, and so on."),
              ruling("A season never mixes games, and leaves out team events and simulated results."),
              ruling("In a season, a group earns what its members earned while they belonged to it."),
          }};
}

Section teams() {
  return {
      "Teams",
      {
          ruling("Each group is a team, and a meeting of two teams is a fixture. Three or more teams all "
                 "meet once in a cycle. Two teams play 3 fixtures, or enough for everyone to play once."),
          ruling("A fixture has one match (a board) for each player of the smaller team. The others take "
                 "turns to rest, and score nothing."),
          ruling("Team-mates never meet, and two players meet again only where that cannot be avoided."),
          ruling(
              "The team that wins more boards wins the fixture. Teams are ranked by fixture points, then "
              "boards won, then the fixtures between them. With two teams, the total of boards won decides."),
      }};
}

Section pairing(const HouseRules& rules) {
  const bool strong = rules.text(Rule::keep_apart) == "strong";
  return {
      "Swiss pairing",
      {
          ruling("The first aim is to avoid rematches. The second is to give the bye to a player with the "
                 "fewest byes."),
          ruling(fmt::format(
              "With up to {} players, the next aim is to leave the later rounds free of rematches "
              "and second byes.",
              largest_small_field)),
          ruling("Then the bye goes to a player with the fewest points, and opponents are as close in points "
                 "as can be."),
          switchable(
              rules, Rule::keep_apart,
              strong
                  ? "Keeping a group, such as siblings, apart matters more than these two aims about points."
                  : "A group, such as siblings, is kept apart if that harms none of these aims."),
          ruling("A random draw settles the rest, never the alphabet or the order of entry."),
          ruling(fmt::format("By default there are enough rounds to leave only one of round 1's players "
                             "unbeaten: at least {}, and no more than in a round robin.",
                             fewest_swiss_rounds)),
      }};
}

}  // namespace

Sections event_sections(const HouseRules& rules) {
  return {results(rules),  standings(rules), tie_breaks(), pairing(rules), round_robin(rules),
          brackets(rules), tables(),         teams(),      seasons()};
}

}  // namespace steward::rulebook
