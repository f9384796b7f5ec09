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
  return {"Results",
          {
              switchable(rules, Rule::best_of,
                         fmt::format(
                             "A score is the games won by each side, then any drawn: at most {0} won in all, "
                             "and at most {0} drawn. A bye or a forfeit is a {1}-0 win.",
                             best_of.games, best_of.awarded())),
              ruling("If both players are absent, both lose. An agreed draw counts no games."),
              ruling("Players who were paired have met, whatever the result."),
              ruling("A typed score cannot draw a knockout match: the players play a deciding game."),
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
                     fmt::format("Players rank by {}. Those still level share a rank.", order)),
          ruling("MW and GW are a player's shares of the match points and the game points on offer. Rounds "
                 "missed do not count."),
          switchable(rules, Rule::tiebreak_floor,
                     fmt::format("OMW and OGW average the opponents' shares, each counted as at least {}. A "
                                 "bye is no opponent.",
                                 rules.text(Rule::tiebreak_floor))),
          switchable(rules, Rule::floor_own_gw,
                     rules.is_on(Rule::floor_own_gw) ? "A player's own GW has that floor too."
                                                     : "A player's own GW has no floor."),
          ruling("Where a cut or a prize needs an order among level players, their match decides, and then a "
                 "seeded lot."),
          ruling("A player who leaves before being paired is not ranked."),
          ruling("A top cut decides places, but adds nothing to points or tie-breaks."),
      }};
}

Section tie_breaks() {
  Section section{"Tie-breaks", mapped(tie_break_names.values(), [](TieBreak tie_break) {
                    return ruling(fmt::format("{} ({}) is {}.", describe(tie_break).heading,
                                              tie_break_names[tie_break], describe(tie_break).meaning));
                  })};
  section.statements.push_back(
      ruling("A forfeit counts as played, and an opponent met twice counts twice. Head to head is not "
             "applied again to those it leaves level."));
  return section;
}

Section round_robin(const HouseRules& rules) {
  const std::string_view rest = rules.text(Rule::rest_round);
  return {
      "Round robins and pools",
      {
          ruling("Every pair meets once in each cycle, also after a late entry. Each player is player 1 in "
                 "half of their matches, give or take one."),
          switchable(rules, Rule::rest_round,
                     rest == "nothing" ? "A round without an opponent is no match at all."
                     : rest == "win"
                         ? "A round without an opponent is a bye."
                         : "A round without an opponent is a bye, but in pools it is no match at all."),
          ruling("A match that a player sits out is made up later, unless the opponent got a bye for it."),
          ruling("Where rests count for nothing, a player who has won every match, and has met everyone who "
                 "is still there, comes first whatever the points."),
          ruling("A leaver's matches may be annulled. They, and the byes given in their place, then count "
                 "for nobody."),
          ruling("Pools differ in size by at most one. Seeds are dealt in a snake, and the others by lot, "
                 "with each group spread out. Until the cut, a rank is within the pool."),
          ruling("A cut takes the pools' winners, then their runners-up, and so on; within these, by points "
                 "for each match, then the tie-breaks."),
          ruling("Across pools, the matches that a leaver did not play count as their losses."),
          ruling("Pool-mates are placed far apart in the bracket, and whoever has earned a bye keeps it."),
      }};
}

Section brackets(const HouseRules& rules) {
  return {
      "Brackets",
      {
          ruling("The best seeds get any byes, and meet last. Players without a seed come after those with "
                 "one, by lot."),
          ruling(
              "A round seats every match whose players are known. If both players are absent, both are out."),
          ruling("In double elimination a first loss sends a player to the losers' side, by the routes that "
                 "Challonge uses."),
          switchable(rules, Rule::final_reset,
                     rules.is_on(Rule::final_reset)
                         ? "If the player from the losers' side wins the final, it is played again."
                         : "The final is played once, whoever wins it."),
          ruling("Going further outranks any points. Those who go out of a double elimination at the same "
                 "step share a rank, unless rounds before it order them."),
          ruling("A judge may give a place in the cut to the winner of a play-off, or to a substitute."),
          ruling("A consolation is a knockout for those who miss the cut. With no cut, it is for those who "
                 "lose the first match that they play, unless it is the final or they have a third-place "
                 "match."),
          ruling("It orders its players among themselves, below everyone who made the cut or won a match in "
                 "the main bracket."),
      }};
}

Section tables() {
  return {
      "Tables: SAINTS, The Great Commission and TIMELINE",
      {
          ruling(fmt::format(
              "There are as few tables as their size allows, {} unless it is set. They differ by one at "
              "most, and nobody has a bye. TIMELINE seats one. An event has {} rounds, unless that is set.",
              usual_table_size, usual_table_rounds)),
          ruling(
              "Seating ignores the standings. Its aims, in strict order, are: the fewest pairs who have met "
              "before; fair shares of the smaller tables; groups apart; fair shares of each seat; the seed."),
          ruling("Someone who arrives during a round joins from the next, unless a judge seats them."),
          ruling("An empty seat is no part of that game's figures, and its player neither wins nor loses."),
          ruling("Each winner of a game, also a shared or co-operative one, gets the points of a win, and "
                 "everyone else those of a loss."),
          ruling("Ties are broken in SAINTS by Share, then Score; in The Great Commission by World, Rounds, "
                 "then Spirit; and in TIMELINE by Placed. If all at a table score 0, each has a Share of 1."),
          ruling("A figure of The Great Commission that is not reported counts as the worst: the whole World "
                 "Deck, the last round, and no Spirit."),
          ruling("In SAINTS a cut leads to one final table. Its scores decide the first places, and the "
                 "earlier rounds order equal scores."),
      }};
}

Section seasons() {
  return {"Groups and seasons",
          {
              ruling("A group's points are the sum of its players' points, or of its best few."),
              ruling("In a season, an event gives a player 1 point for playing, and 1 for each player of "
                     "their division "
                     "whom they finished ahead of."),
              ruling("Places run across pools. In a bracket with no stage before it, players who go out at "
                     "the same step "
                     "share a place."),
              ruling("Each division has its own table. Level players are ordered by the most first places, "
                     "then the most "
                     "seconds, and so on."),
              ruling("A season never mixes games, and leaves out team events and simulated results."),
              ruling("In a season, a group earns what its members earned while they belonged to it."),
          }};
}

Section teams() {
  return {"Teams",
          {
              ruling("Each group is a team. Three or more teams each meet once in a cycle. Two teams play 3 "
                     "fixtures, or as many "
                     "as let everyone play once."),
              ruling("A fixture has a board for each player of its smaller team. The others rest in turn, "
                     "and score nothing."),
              ruling("Team-mates never meet, and two players meet again only where that cannot be avoided."),
              ruling("The team that wins more boards wins the fixture. Teams rank by fixture points, then "
                     "boards won, then "
                     "their own fixtures. With two teams, the total of boards decides."),
          }};
}

Section pairing(const HouseRules& rules) {
  const bool strong = rules.text(Rule::keep_apart) == "strong";
  return {
      "Swiss pairing",
      {
          ruling("Avoiding rematches comes first, and then giving the bye to a player with the fewest byes."),
          ruling(fmt::format(
              "With up to {} players, the next aim is to leave the later rounds free of rematches "
              "and second byes.",
              largest_small_field)),
          ruling("Then the bye goes to a player with the fewest points, and opponents are as close in points "
                 "as can be."),
          switchable(
              rules, Rule::keep_apart,
              strong ? "Keeping a group apart, such as siblings, comes before both aims that concern points."
                     : "A group, such as siblings, is kept apart where that costs none of these aims."),
          ruling("The event's seed settles the rest, never the alphabet or the order of entry."),
          ruling(fmt::format(
              "Unless the organiser sets a number, there are enough rounds to leave one player of round 1 "
              "unbeaten: at least {}, and no more than a round robin has.",
              fewest_swiss_rounds)),
      }};
}

}  // namespace

Sections event_sections(const HouseRules& rules) {
  return {results(rules),  standings(rules), tie_breaks(), pairing(rules), round_robin(rules),
          brackets(rules), tables(),         teams(),      seasons()};
}

}  // namespace steward::rulebook
