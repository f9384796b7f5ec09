#include "views/event/tie_breaks.hpp"

#include <fmt/format.h>

#include "base/lists.hpp"
#include "base/prose.hpp"
#include "rules/events.hpp"
#include "views/json.hpp"
#include "views/receipt.hpp"
#include "views/table.hpp"
#include "views/terminal.hpp"

namespace steward::views {
namespace {

using namespace tournament;

std::string share_text(const Share& share) {
  const std::string raw = fmt::format("{}/{}", share.earned, share.possible);
  if (share.floored) return fmt::format("{}, raised to {}", raw, share.counts_as);
  return raw == share.counts_as ? raw : fmt::format("{} = {}", raw, share.counts_as);
}

Json share_json(const Share& share) {
  return Json{{"earned", share.earned},
              {"possible", share.possible},
              {"floored", share.floored},
              {"counts_as", share.counts_as}};
}

std::string mean_text(const Working& working, Share Working::Opponent::*share, const std::string& mean,
                      double value) {
  if (working.opponents.empty()) return "0, with no opponents";
  const auto terms =
      mapped(working.opponents, [&](const auto& opponent) { return (opponent.*share).counts_as; });
  return fmt::format("({}) / {} = {} = {}", join(terms, " + "), terms.size(), mean, percent(value, 2));
}

}  // namespace

std::string render(const TieBreaks& tie_breaks, const AsText&) {
  const auto& [event, standing, working] = tie_breaks;
  const Tally& tally = standing.tally;
  Table opponents({{"Opponent"}, {"Match points"}, {"Game points"}});
  for (const auto& opponent : working.opponents) {
    opponents.add({event[opponent.player].name, share_text(opponent.matches), share_text(opponent.games)});
  }
  std::vector<std::string> lines{
      fmt::format("Points = {} won × {} + {} drawn × {} = {}", tally.wins, events::win_points, tally.draws,
                  events::draw_points, tally.points()),
      "OMW = " + mean_text(working, &Working::Opponent::matches, working.omw, standing.omw),
      fmt::format("GW = {} = {}", share_text(working.own_games), percent(standing.gw, 2)),
      "OGW = " + mean_text(working, &Working::Opponent::games, working.ogw, standing.ogw)};
  if (tally.byes > 0)
    lines.push_back(counted(tally.byes, "bye") + ": a bye counts as a 2-0 win, and is no opponent.");
  if (standing.decider != Decider::none) {
    lines.push_back(fmt::format("The rank is shared; where an order is needed, {} decides.",
                                standing.decider == Decider::lot ? "a seeded lot" : "head to head"));
  }
  return ink(Ink::bold, wrap(fmt::format("{}: rank {}", event[standing.player].name, standing.rank))) + '\n' +
         (working.opponents.empty() ? "" : laid_out(opponents) + '\n') + paragraphs(lines);
}

void render(const TieBreaks& tie_breaks, const AsJson& out) {
  const Event& event = tie_breaks.event;
  const Standing& standing = tie_breaks.standing;
  const auto opponent_json = [&](const Working::Opponent& opponent) {
    return Json{{"player", event[opponent.player].name},
                {"matches", share_json(opponent.matches)},
                {"games", share_json(opponent.games)}};
  };
  out.add({{"event", event.name},
           {"player", event[standing.player].name},
           {"rank", standing.rank},
           {"points", standing.tally.points()},
           {"omw", standing.omw},
           {"gw", standing.gw},
           {"ogw", standing.ogw},
           {"games", share_json(tie_breaks.working.own_games)},
           {"opponents", array_of(tie_breaks.working.opponents, opponent_json)}});
}

}  // namespace steward::views
