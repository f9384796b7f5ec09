#include "views/revival/match.hpp"

#include <fmt/format.h>

#include "base/prose.hpp"
#include "rules/revival/foul_text.hpp"
#include "tournament/event/result.hpp"
#include "views/diagnostics.hpp"
#include "views/json.hpp"
#include "views/revival/working.hpp"
#include "views/table.hpp"
#include "views/terminal.hpp"

namespace steward::views {

using namespace revival;

namespace {

// Describes one player's side of a game as text.
class SideText {
 public:
  SideText(const Terms& terms, const PlayedGame& game, Seat seat)
      : terms_(terms), board_(game.board), result_(game.result), mat_(board_.mats[seat]), seat_(seat) {}

  std::string text() const {
    Table table({{}, {}, {}, {}});
    const Tally& tally = result_.tallies[seat_];
    table.add({"", "Top row", working(tally.top), join(laid({Step::character, Step::partner}), ", ")});
    table.add({"", "Bottom row", working(tally.bottom), bottom_cards()});
    table.add({"", "Impact", working(tally), adjustments()});
    table.add({"", "Resources", haul_text(result_.hauls[seat_]), purchases()});
    if (!mat_.disasters.empty()) {
      table.add({"", "Disasters", fmt::format("{} points", disaster_cost * mat_.disasters.size()),
                 join(laid({Step::disasters}), ", ")});
    }
    if (mat_.retrieved) table.add({"", "Retrieves", "", terms_[*mat_.retrieved].name});
    return laid_out(table);
  }

 private:
  std::vector<std::string> laid(std::initializer_list<Step> in) const {
    std::vector<std::string> names;
    for (const Step step : in) {
      for (const Move move : board_.laid(step, seat_)) names.push_back(describe(terms_, move));
    }
    return names;
  }

  std::string bottom_cards() const {
    std::vector<std::string> names = laid({Step::action, Step::power_ups});
    if (const auto change = board_.mats[opposite(seat_)].change_of_plans) {
      names.front() = fmt::format("{} ({} replaced {})", terms_[*change->with].name,
                                  terms_[change->card].name, names.front());
    }
    return join(names, ", ");
  }

  std::string adjustments() const {
    std::vector<std::string> reasons;
    if (const int amount = result_.tallies[seat_].field_event; amount != 0)
      reasons.push_back(fmt::format("{:+} for {}", amount, terms_[*board_.field_event].name));
    for (const auto& [impact, reason] : mat_.adjustments)
      reasons.push_back(fmt::format("{:+} by the judge: {}", impact, reason));
    return join(reasons, "; ");
  }

  std::string purchases() const {
    std::vector<std::string> kept;
    std::vector<std::string> wiped;
    for (std::size_t i = 0; i < mat_.resources.size(); ++i) {
      const CardId resource = mat_.resources[i].resource();
      const int value = terms_[resource].value;
      const int cost = cost_of(terms_, board_, resource);
      (result_.wiped[seat_][i] ? wiped : kept)
          .push_back(fmt::format("{} {}{}", describe(terms_, mat_.resources[i]), value,
                                 cost == value ? "" : fmt::format(" (cost {})", cost)));
    }
    if (wiped.empty()) return join(kept, ", ");
    return fmt::format("{}{}wiped out: {}", join(kept, ", "), kept.empty() ? "" : "; ", join(wiped, ", "));
  }

  const Terms& terms_;
  const Board& board_;
  const GameResult& result_;
  const Mat& mat_;
  Seat seat_;
};

std::string game_text(const ResolvedSheet& sheet, std::size_t index) {
  const Terms& terms = sheet.refereed.match.terms();
  const PlayedGame& game = sheet.refereed.match.games()[index];
  std::string title = fmt::format("Game {}", index + 1);
  if (game.board.field_event) title += ", with the Field Event " + terms[*game.board.field_event].name;
  std::string text = ink(Ink::bold, wrap(title)) + '\n';
  for (const Seat seat : seats) {
    const std::string& location = terms[*game.board.mats[seat].location].name;
    text += wrap(fmt::format("{} on {}", sheet.players[seat], location)) + '\n' +
            SideText(terms, game, seat).text();
  }
  return text + ink(Ink::green, wrap(verdict_text(game.result.win, game.result.hauls, sheet.players))) +
         "\n\n";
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
  for (std::size_t game = 0; game < match.games().size(); ++game) text += game_text(sheet, game);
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

}  // namespace steward::views
