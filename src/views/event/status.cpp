#include "views/event/status.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/lists.hpp"
#include "base/prose.hpp"
#include "tournament/event/attendance.hpp"
#include "tournament/event/wording.hpp"
#include "tournament/ranking/doubts.hpp"
#include "tournament/schedule/next_step.hpp"
#include "tournament/schedule/schedule.hpp"
#include "views/diagnostics.hpp"
#include "views/event/matches.hpp"
#include "views/event/teams.hpp"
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

std::string clock_text(std::optional<Instant> end, Instant now) {
  if (!end) return "";
  const std::int64_t left = number(*end) - number(now);
  return left > 0 ? fmt::format("Clock: {}:{:02} left.\n", left / 60, left % 60)
                  : ink(Ink::yellow, "Clock: time is up.") + '\n';
}

std::string score_text(const Event& event, const Division& division) {
  if (!division.plan.has_teams() || division.rounds.empty()) return "";
  return paragraphs({"Score: " + running_score(event, {division.id, division.rounds_paired()})});
}

std::string division_text(const Event& event, const Division& division) {
  int entered = 0;
  int left = 0;
  for (const PlayerId player : division.members) {
    if (event[player].is_removed()) continue;
    ++entered;
    left += event[player].active ? 0 : 1;
  }
  Table open({{""}, {""}});
  for (const MatchId id : open_matches(event, division.id))
    open.add({fmt::format("  Table {}", *event[id].table), match_line(event, event[id])});
  // The total number of rounds is shown only with a bracket. Without one, the round's title already has it.
  const bool shows_total_rounds = !division.rounds.empty() &&
                                  stages_of(division.plan).back()->traits.eliminates &&
                                  phase_of(event, division.id) != Phase::complete;
  return paragraphs(
             {fmt::format(
                  "{}{}; {}{}{}.", event.has_divisions() ? division.name + ": " : "",
                  plan_line(division.plan), counted(entered, "player"),
                  left > 0 ? fmt::format(", of whom {} left", left) : "",
                  shows_total_rounds ? "; " + length_line(total_length(event, division.id)) + " in all" : ""),
              progress_line(event, division)}) +
         notices_text(closing_remarks(event, division.id), {}) + laid_out(open) + score_text(event, division);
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
                {"table_size", !event.is_head_to_head() ? Json(division.plan.seats_at_a_table()) : Json()},
                {"first_table", division.plan.first_table}};
  };
  return {{"event", event.name},
          {"seed", event.seed},
          {"finished", event.finished},
          {"rules", std::move(rules)},
          {"divisions", array_of(event.divisions, division_json)},
          {"game", events::event_games[event.game()]},
          {"date", to_string(event.date)},
          {"log", event.is_log()},
          {"season", event.in_season}};
}

Notices notices_on(const WantedLists& wanted, const Event& event) {
  Notices notices;
  for (const auto& [what, players] :
       {std::pair("Deck list refused", &wanted.refused), {"No deck list", &wanted.missing}}) {
    const auto names = mapped(*players, [&](PlayerId player) { return event[player].name; });
    if (!names.empty()) notices.emplace_back(fmt::format("{}: {}.", what, join(names, ", ")));
  }
  return notices;
}

std::string render(const Status& status, const AsText& style) {
  const Event& event = status.event;
  std::string text = ink(Ink::bold, wrap(event.name + (event.finished ? " (finished)" : ""))) + '\n';
  if (!event.rules.chosen().empty()) text += paragraphs({"House rules: " + rules_line(event.rules)});
  if (event.is_log()) {
    Suggestion results = next_step(event);
    results.event = event.name;
    return text + paragraphs({fmt::format("A log of {} of {}, not a tournament. Show them with ",
                                          counted(std::ssize(all_matches(event)), "game"),
                                          event.game_traits().title) +
                              results + "."},
                             style);
  }
  for (const Division& division : event.divisions)
    text += (event.has_divisions() ? "\n" : "") + division_text(event, division) +
            clock_text(time_up(event, division.id), status.now);
  if (takes_attendance(event))
    text += paragraphs(joined({attendance_line(event)}, not_checked_in_notice(event)), style);
  return text + paragraphs(notices_on(status.wanted_lists, event), style) +
         diagnostics_text(outdated_cuts(event), style) + next_text(next_step(event), event.name, style);
}

void render(const Status& status, const AsJson& out) {
  const Event& event = status.event;
  Json object = settings_json(event);
  object["open_tables"] = matches_json(event, open_matches(event));

  object["next"] = out.spell_alone(next_step(event));
  const auto name_of = [&](PlayerId player) { return event[player].name; };
  object["not_checked_in"] = array_of(awaited_in(event), name_of);
  object["no_deck"] = array_of(status.wanted_lists.missing, name_of);
  object["deck_refused"] = array_of(status.wanted_lists.refused, name_of);
  std::optional<Instant> soonest;
  for (const Division& division : event.divisions) {
    const auto end = time_up(event, division.id);
    object["divisions"][number(division.id) - 1]["clock"] = clock_json(end, status.now);
    if (end) soonest = std::min(*end, soonest.value_or(*end));
  }
  object["clock"] = clock_json(soonest, status.now);
  object["diagnostics"] = diagnostics_json(outdated_cuts(event), out);
  out.add(std::move(object));
}

std::string attendance_line(const Event& event) {
  if (!takes_attendance(event)) return "Nobody has checked in, so everyone plays.";
  const auto present = std::ranges::count(event.players, Attendance::present, &Player::attendance);
  return fmt::format("{} of {} {} checked in.", present, present + std::ssize(awaited_in(event)),
                     present == 1 ? "has" : "have");
}

std::optional<Instant> time_up(const Event& event, DivisionId division) {
  return phase_of(event, division) == Phase::playing ? event[division].time_up : std::nullopt;
}

Json clock_json(std::optional<Instant> end, Instant now) {
  if (!end) return {};
  return {{"ends_at", number(*end)}, {"seconds_left", std::max<std::int64_t>(0, number(*end) - number(now))}};
}

std::string still_out(const Event& event) {
  constexpr std::size_t most_named = 3;
  const std::vector<MatchId> open = open_matches(event);
  if (open.empty()) return "";
  const auto named = [&](MatchId id) {
    return fmt::format("table {} ({})", *event[id].table, match_line(event, event[id]));
  };
  return paragraphs({fmt::format(
      "Still playing: {}.", open.size() <= most_named
                                ? and_list(mapped(open, named))
                                : tables_line(mapped(open, [&](MatchId id) { return *event[id].table; })))});
}

}  // namespace steward::views
