#include "views/event/status.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/prose.hpp"
#include "tournament/event/wording.hpp"
#include "tournament/stages/next_step.hpp"
#include "tournament/stages/schedule.hpp"
#include "views/event/matches.hpp"
#include "views/json.hpp"
#include "views/receipt.hpp"
#include "views/table.hpp"
#include "views/terminal.hpp"

namespace steward::views {
namespace {

using namespace tournament;

std::string progress_line(const Event& event, const Division& division) {
  const Phase phase = phase_of(event, division.id);
  if (division.rounds.empty()) {
    if (phase == Phase::too_few_players) return "Not started: a round needs 2 players.";
    return fmt::format("Not started; {} planned.", length_line(total_length(event, division.id)));
  }
  const std::string title = round_title(event, {division.id, division.rounds_paired()});
  switch (phase) {
    case Phase::playing:
      return fmt::format("{}, {} open:", title,
                         counted(std::ssize(open_matches(event, division.id)), "table"));
    case Phase::ready: return title + ", all reported.";
    case Phase::too_few_players: return title + ", all reported; too few players are left for another round.";
    case Phase::complete: break;
  }
  return title + ", all reported; no round is left to play.";
}

std::string division_text(const Event& event, const Division& division) {
  const auto entered = std::ranges::count(event.players, division.id, &Player::division);
  const auto left = entered - std::ssize(event.active_in(division.id));
  Table open({{""}, {""}});
  for (const MatchId id : open_matches(event, division.id))
    open.add({fmt::format("  Table {}", *event[id].table), match_line(event, event[id])});
  // Without a bracket, the round's own title has the number.
  const bool tells_length = !division.rounds.empty() && stages_of(division.plan).back()->traits.eliminates &&
                            phase_of(event, division.id) != Phase::complete;
  return paragraphs(
             {fmt::format(
                  "{}{}; {}{}{}.", event.has_divisions() ? division.name + ": " : "",
                  plan_line(division.plan), counted(entered, "player"),
                  left > 0 ? fmt::format(", of whom {} left", left) : "",
                  tells_length ? "; " + length_line(total_length(event, division.id)) + " in all" : ""),
              progress_line(event, division)}) +
         notices_text(closing_remarks(event, division.id), {}) + laid_out(open);
}

}  // namespace

Json settings_json(const Event& event) {
  Json rules = Json::object();
  for (const auto& [rule, value] : event.rules.chosen()) rules[describe(rule).key] = value;
  const auto division_json = [&](const Division& division) {
    const Length total = total_length(event, division.id);
    return Json{{"name", division.name},
                {"format", revival::format_names[division.plan.format]},
                {"system", systems[division.plan.system]},
                {"rounds", planned_rounds(event, division.id)},
                {"cut", division.plan.cut},
                {"third_place", division.plan.third_place},
                {"round", division.rounds_paired()},
                {"phase", phases[phase_of(event, division.id)]},
                {"active_players", event.active_in(division.id).size()},
                {"cycles", division.plan.cycles},
                {"pools", division.plan.pools},
                {"cut_system", division.plan.cut ? Json(systems[division.plan.cut_system]) : Json()},
                {"consolation", division.plan.consolation},
                {"fewest_rounds", total.least},
                {"most_rounds", total.most},
                {"table_size", event.has_tables() ? Json(division.plan.seats_at_a_table()) : Json()}};
  };
  return {{"event", event.name},
          {"seed", event.seed},
          {"finished", event.finished},
          {"rules", std::move(rules)},
          {"divisions", array_of(event.divisions, division_json)},
          {"game", events::event_games[event.game()]},
          {"date", to_string(event.date)}};
}

std::string render(const Status& status, const AsText& style) {
  const Event& event = status.event;
  std::string text =
      ink(Ink::bold, wrap(fmt::format("{} ({}seed {})", event.name, event.finished ? "finished; " : "",
                                      number(event.seed)))) +
      '\n';
  if (!event.rules.chosen().empty()) text += paragraphs({"House rules: " + rules_line(event.rules)});
  if (status.is_log) {
    const auto results = [&](const char* game) {
      Suggestion command = suggest(std::string(game) + " results");
      command.event = event.name;
      return command;
    };
    return text + paragraphs({"A log of games, not a tournament. Show them with " + results("saints") + ", " +
                              results("commission") + " or " + results("timeline") + "."},
                             style);
  }
  for (const Division& division : event.divisions)
    text += (event.has_divisions() ? "\n" : "") + division_text(event, division);
  return text + next_text(next_step(event), event.name, style);
}

void render(const Status& status, const AsJson& out) {
  const Event& event = status.event;
  Json object = settings_json(event);
  object["open_tables"] = matches_json(event, open_matches(event));
  object["log"] = status.is_log;
  if (status.is_log) object["game"] = nullptr;
  object["next"] = out.spell_alone(next_step(event));
  out.add(std::move(object));
}

}  // namespace steward::views
