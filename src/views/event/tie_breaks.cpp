#include "views/event/tie_breaks.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/prose.hpp"
#include "rules/core/events.hpp"
#include "views/event/standings.hpp"
#include "views/json.hpp"
#include "views/receipt.hpp"
#include "views/table.hpp"
#include "views/terminal.hpp"

namespace steward::views {
namespace {

using namespace tournament;

Json share_json(const Share& share) {
  return Json{{"earned", share.earned},
              {"possible", share.possible},
              {"floored", share.floored},
              {"counts_as", share.counts_as}};
}

std::string points_line(const Event& event, const Tally& tally, const events::Points& points) {
  return fmt::format(
      "Points = {} won × {}{}{} = {}", tally.wins, points.win,
      !event.is_head_to_head() ? "" : fmt::format(" + {} drawn × {}", tally.draws, points.draw),
      points.loss > 0 ? fmt::format(" + {} lost × {}", tally.losses, points.loss) : "", tally.points());
}

}  // namespace

std::string render(const TieBreaks& tie_breaks, const AsText&) {
  const auto& [event, standing, working] = tie_breaks;
  const Tally& tally = standing.tally;
  Table opponents({{"Opponent"}, {"Match points"}, {"Game points"}});
  for (const auto& opponent : working.opponents) {
    opponents.add({event[opponent.player].name, to_string(opponent.matches), to_string(opponent.games)});
  }
  const events::Scoring scoring = event.scoring();
  std::vector lines{points_line(event, tally, scoring.points)};
  for (std::size_t i = 0; i < scoring.tie_breaks.size(); ++i) {
    const events::TieBreak tie_break = scoring.tie_breaks[i];
    lines.push_back(fmt::format("{} = {} = {}", describe(tie_break).heading, working.sums[i],
                                figure_text(tie_break, standing.tie_breaks[i])));
  }
  for (const events::TieBreak tie_break : scoring.tie_breaks)
    lines.push_back(fmt::format("{} ({}) is {}.", describe(tie_break).heading,
                                events::tie_break_names[tie_break], describe(tie_break).meaning));
  if (tally.byes > 0)
    lines.push_back(fmt::format("{}: a bye counts as a {}-0 win, and does not count as an opponent.",
                                counted(tally.byes, "bye"), scoring.best_of.awarded()));
  if (standing.decider != Decider::none) {
    lines.push_back(fmt::format("The rank is shared; where an order is needed, {} decides.",
                                standing.decider == Decider::lot ? "a random draw" : "their own match"));
  }
  const bool has_shares =
      std::ranges::any_of(scoring.tie_breaks, [](events::TieBreak one) { return describe(one).is_share(); });
  return ink(Ink::bold,
             wrap(event[standing.player].name +
                  (standing.is_ranked() ? fmt::format(": rank {}", standing.rank) : ": no rank"))) +
         '\n' + (working.opponents.empty() || !has_shares ? "" : laid_out(opponents) + '\n') +
         paragraphs(lines);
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
           {"rank", rank_of(standing)},
           {"points", standing.tally.points()}});
  out.add(shares_json(event.scoring().tie_breaks, standing));
  out.add({{"games", share_json(tie_breaks.working.own_games)},
           {"opponents", array_of(tie_breaks.working.opponents, opponent_json)},
           {"tiebreaks", tie_breaks_json(event.scoring().tie_breaks, standing)}});
}

}  // namespace steward::views
