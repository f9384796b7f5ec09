#include "app/event/tables.hpp"

#include <algorithm>
#include <exception>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "tournament/event/suggestions.hpp"
#include "tournament/event/wording.hpp"
#include "tournament/operations/penalties.hpp"
#include "views/event/players.hpp"

namespace steward::app {
namespace {

using namespace tournament;

Seed seed_of(const Event& event, const Scope& scope, MatchId match) {
  return derive(
      derive(derive(derive(scope.seed.value_or(event.seed), "table"), number(match.division)), match.round),
      match.slot);
}

}  // namespace

TableSetting setting_of(Session& session, const Scope& scope, MatchId id) {
  const Event& event = session.event();
  if (!event.game_traits().has_decks) {
    throw refused(
        "no-decks",
        fmt::format("only Rise of Revival can be simulated or refereed from a sheet, and {} plays {}",
                    event.name, events::game_titles[event.game()]),
        "report the table with " + to_report(event, id));
  }
  const Division& division = event[id.division];
  const auto seat = [&](PlayerId player) { return Seat{event[player].name, session.deck_of(player)}; };
  const bool knockout = stage_of(division, division.rounds[id.round - 1]).traits.eliminates;
  return {{seat(event[id].seats[0]), seat(event[id].at(Side::second).value())},
          division.plan.format,
          event.rules.with(scope.rules),
          knockout ? std::optional(derive(seed_of(event, scope, id), "lot")) : std::nullopt};
}

Recorded record_table(Session& session, MatchId match, const RefereedMatch& played, Source source,
                      Overwriting overwriting) {
  MatchResult result{played.score};
  if (played.at_time) result.outcome = Outcome::at_time;
  if (played.tiebreak_winner) result.tiebreak = played.tiebreak_winner == 0 ? Side::first : Side::second;
  Recorded recorded = record(session.event(), match, {result, source}, overwriting);
  session.attachments().sheets[match] = played.sheet;
  append(recorded.notices, played.remarks);
  return recorded;
}

Notices simulate(Session& session, const Scope& scope, std::vector<MatchId>& matches,
                 const analysis::Progress& progress) {
  Notices notices;
  std::erase_if(matches, [&](MatchId match) {
    if (!has_penalty(session.event(), match)) return false;
    notices.push_back("Not simulated, because a penalty bears on it: " + match_line(session.event(), match));
    return true;
  });
  const auto settings = mapped(matches, [&](MatchId match) { return setting_of(session, scope, match); });

  // Failures are collected, so that the one reported is the first table's and not the fastest thread's.
  std::vector<RefereedMatch> played(matches.size());
  std::vector<std::exception_ptr> failures(matches.size());
  analysis::for_each_index(matches.size(), {.progress = progress}, [&](std::size_t i) {
    try {
      played[i] = simulate_table(settings[i], seed_of(session.event(), scope, matches[i]));
    } catch (const Error&) {
      failures[i] = std::current_exception();
    }
  });

  for (std::size_t i = 0; i < matches.size(); ++i) {
    if (failures[i]) std::rethrow_exception(failures[i]);
    append(notices, record_table(session, matches[i], played[i], Source::simulated, {}).notices);
  }
  std::set<std::string> catalogs;
  for (const TableSetting& setting : settings) {
    for (const Seat& seat : setting.seats) catalogs.insert(seat.deck.value().catalog);
  }
  if (!catalogs.empty()) notices.push_back(views::stored_decks_note(catalogs));
  if (std::ranges::any_of(played, &RefereedMatch::invented)) notices.emplace_back(views::invented_notice);
  return notices;
}

}  // namespace steward::app
