#include "views/revival/match.hpp"

#include <fmt/format.h>

#include "base/prose.hpp"
#include "tournament/event/result.hpp"
#include "views/diagnostics.hpp"
#include "views/json.hpp"
#include "views/revival/mats.hpp"
#include "views/revival/working.hpp"
#include "views/terminal.hpp"

namespace steward::views {

using namespace revival;

namespace {

std::string game_text(const ResolvedSheet& sheet, std::size_t index) {
  const Terms& terms = sheet.refereed.match.terms();
  const PlayedGame& game = sheet.refereed.match.games()[index];
  return game_title(terms, game.board, index) + mats_text(terms, game.board, sheet.players) +
         ink(Ink::green, wrap(verdict_text(game.result.win, game.result.hauls, sheet.players))) + "\n\n";
}

Json game_json(const ResolvedSheet& sheet, const PlayedGame& game) {
  const Terms& terms = sheet.refereed.match.terms();
  const auto side = [&](Seat seat) {
    const Mat& mat = game.board.mats[seat];
    Json kept = Json::array();
    Json wiped = Json::array();
    for (std::size_t i = 0; i < mat.resources.size(); ++i)
      (game.result.wiped[seat][i] ? wiped : kept).emplace_back(terms[mat.resources[i].resource()].name);
    Json fields = side_json(sheet.players[seat], game.result.tallies[seat], game.result.hauls[seat]);
    fields["location"] = terms[*mat.location].name;
    fields["resources"] = std::move(kept);
    fields["wiped"] = std::move(wiped);
    fields["adjustments"] = array_of(mat.adjustments, [](const Adjustment& adjustment) {
      return Json{{"impact", adjustment.impact}, {"reason", adjustment.reason}};
    });
    return fields;
  };
  Json fields = verdict_json(game.result.win, sheet.players);
  fields["field_event"] = game.board.field_event ? Json(terms[*game.board.field_event].name) : Json();
  fields["players"] = array_of(seats, side);
  return fields;
}

}  // namespace

std::string render(const ResolvedSheet& sheet, const AsText& style) {
  const Match& match = sheet.refereed.match;
  std::string text;
  for (std::size_t game = 0; !sheet.games_were_shown && game < match.games().size(); ++game)
    text += game_text(sheet, game);
  if (!sheet.refereed.remarks.empty()) text += diagnostics_text(sheet.refereed.remarks, style) + '\n';
  return text + ink(Ink::bold, wrap(match_verdict(match.score(), sheet.players, sheet.finished))) + '\n';
}

void render(const ResolvedSheet& sheet, const AsJson& out) {
  const Match& match = sheet.refereed.match;
  const MatchScore score = match.score();
  out.add({{"format", format_names[match.terms().format]},
           {"finished", sheet.finished},
           {"winner", sheet.finished && score.winner() ? Json(sheet.players[*score.winner()]) : Json()},
           {"score", Json::array({score.wins.first, score.wins.second, score.draws})},
           {"games", array_of(match.games(), [&](const PlayedGame& game) { return game_json(sheet, game); })},
           {"diagnostics", diagnostics_json(sheet.refereed.remarks, out)}});
}

std::string match_verdict(const MatchScore& score, const BySeat<std::string>& players, bool finished) {
  const Seat leader = score.winner().value_or(Seat::first);
  const std::string games =
      tournament::to_string(tournament::Score{score.wins[leader], score.wins[opposite(leader)], score.draws});
  if (!finished)
    return fmt::format(
        "The match is not finished: the games stand at {}.",
        tournament::to_string(tournament::Score{score.wins.first, score.wins.second, score.draws}));
  if (!score.winner()) return fmt::format("The match is drawn, {}.", games);
  return fmt::format("{} wins the match, {}.", players[leader], games);
}

}  // namespace steward::views
