#include "app/event/players.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/event/reception.hpp"
#include "app/event/stored_decks.hpp"
#include "base/lists.hpp"
#include "base/prose.hpp"
#include "tournament/event/attendance.hpp"
#include "tournament/event/wording.hpp"
#include "tournament/operations/check_in.hpp"
#include "views/event/status.hpp"

namespace steward::app {
using namespace tournament;

std::string details_line(const Event& event, PlayerId id) {
  const Player& player = event[id];
  return fmt::format("{}{}, {}{}", event.has_divisions() ? event[player.division].name + ", " : "",
                     player.group.empty() ? "no group" : "group " + player.group,
                     player.fixed_table ? fmt::format("table {}", *player.fixed_table) : "no fixed table",
                     player.chosen_seed ? fmt::format(", seed {}", *player.chosen_seed) : "");
}

views::Receipt change_players(const Scope& scope, const std::vector<std::string>& players, Details details) {
  Session session = Session::to_change_any(scope.workspace);
  Event& event = session.event();
  const std::vector<PlayerId> ids = find_players(event, players);
  Answers answers(scope.consent);
  if (!trim(details.group.value_or("")).empty()) {
    details.group = checked_name(*details.group, "a group's name");
    respell_groups(session, {&*details.group}, answers);
  }
  answers.require_used();
  std::vector<std::string> lines;
  std::vector<std::string> were;
  std::vector<PlayerId> moved;
  for (const PlayerId id : ids) {
    were.push_back((ids.size() > 1 ? event[id].name + ": " : "") + details_line(event, id));
    const DivisionId division = event[id].division;
    change_details(event, id, details);
    lines.push_back(fmt::format("{}: {}", event[id].name, details_line(event, id)));
    if (event[id].division != division && event[id].active) moved.push_back(id);
  }
  const Notices notices = joined(admit(event, moved), check_decks_again(session));
  return ids.size() == 1 ? conclude(session, {lines.front(), were.front()}, notices)
                         : conclude_list(session, "Set " + counted(std::ssize(ids), "player"), lines,
                                         and_list(were), notices);
}

views::Receipt drop_players(const Scope& scope, const std::vector<std::string>& players,
                            TheirMatches matches) {
  Session session = Session::to_change(scope.workspace);
  Event& event = session.event();
  const std::vector<PlayerId> dropped = find_players(event, players);
  for (const PlayerId player : dropped) {
    if (matches == TheirMatches::annul) annul(event, player);
  }
  const Notices notices = drop(event, dropped);
  return conclude(session,
                  {"Dropped " + names_line(event, dropped) +
                   (matches == TheirMatches::annul ? ", and annulled their matches" : "")},
                  notices, names_line(event, dropped) + " had already left.");
}

views::Receipt check_in_players(const Scope& scope, const std::vector<std::string>& players) {
  Session session = Session::to_change(scope.workspace);
  Event& event = session.event();
  std::vector<PlayerId> ids = players.empty() ? event.entered() : find_players(event, players);
  if (players.empty())
    std::erase_if(
        ids, [&](PlayerId id) { return !event[id].active || event[id].attendance == Attendance::present; });
  const Notices notices = check_in(event, ids);
  views::Receipt receipt =
      conclude(session, {"Checked in " + names_line(event, ids)}, notices,
               (ids.empty() ? "Everyone" : names_line(event, ids)) + " had already checked in.");
  receipt.lines.push_back(views::attendance_line(event));
  return receipt;
}

views::Receipt cancel_check_ins(const Scope& scope, const std::vector<std::string>& players) {
  Session session = Session::to_change(scope.workspace);
  Event& event = session.event();
  const std::vector<PlayerId> ids = find_players(event, players);
  cancel_check_in(event, ids);
  views::Receipt receipt = conclude(session, {"Took back the check-in of " + names_line(event, ids)}, {},
                                    names_line(event, ids) + " had not checked in.");
  receipt.lines.push_back(views::attendance_line(event));
  return receipt;
}

views::Receipt remove_players(const Scope& scope, const std::vector<std::string>& players) {
  Session session = Session::to_change(scope.workspace);
  const std::vector<PlayerId> ids = find_players(session.event(), players);
  const std::string names = names_line(session.event(), ids);
  remove_players(session.event(), ids);
  return conclude(session, {"Removed " + names}, {});
}

views::Receipt reinstate_player(const Scope& scope, const std::string& player) {
  Session session = Session::to_change(scope.workspace);
  const PlayerId id = find_player(session.event(), player);
  const Notices notices = reinstate(session.event(), id);
  return conclude(session, {"Reinstated " + session.event()[id].name}, notices,
                  session.event()[id].name + (session.event()[id].has_come()
                                                  ? " has not left."
                                                  : " has not left, but has not checked in either."));
}

views::Receipt arrange_round(const Scope& scope, const std::string& player, std::optional<int> round,
                             std::optional<Arrangement> arrangement) {
  Session session = Session::to_change(scope.workspace);
  const PlayerId id = find_player(session.event(), player);
  const int arranged = arrange(session.event(), id, round, arrangement);
  static constexpr auto verbs = keywords<Arrangement>("sits out", "is awarded a bye in");
  return conclude(session,
                  {fmt::format("{} {} round {}", session.event()[id].name,
                               arrangement ? verbs[*arrangement] : "is paired as usual in", arranged)},
                  {});
}

}  // namespace steward::app
