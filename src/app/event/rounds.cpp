#include "app/event/rounds.hpp"

#include <functional>
#include <utility>

#include <fmt/format.h>

#include "app/event/deck_lists.hpp"
#include "base/all_or_none.hpp"
#include "base/lists.hpp"
#include "base/prose.hpp"
#include "formats/event/results.hpp"
#include "tournament/event/lookup.hpp"
#include "tournament/event/teams.hpp"
#include "tournament/event/wording.hpp"
#include "tournament/operations/by_hand.hpp"
#include "tournament/schedule/next_step.hpp"
#include "tournament/schedule/schedule.hpp"
#include "views/event/status.hpp"
#include "views/json.hpp"

namespace steward::app {
namespace {

using namespace tournament;

// Returns a list, as text, of the matches that pairing a round again has replaced.
std::string replaced_matches(const std::vector<Round>& last_before, const Event& event) {
  std::vector<std::string> lines;
  for (const Division& division : event.divisions) {
    const Round& old = last_before[number(division.id) - 1];
    if (old.number != division.rounds_paired()) continue;
    for (const Match& match : old.matches) {
      const Match* now = division.rounds.back().in_slot(match.slot);
      if (now == nullptr || *now != match) lines.push_back(match_line(event, match));
    }
  }
  return and_list(lines);
}

// Calls `pair` on the event, deals any cards and commits. `pair` may change `verb`, which starts the
// history entry.
views::Pairings pair_with(const Scope& scope, const Dealer& dealer,
                          const std::function<Paired(Event&, std::string& verb)>& pair) {
  Session session = Session::to_change(scope.workspace);
  Event& event = session.event();
  const auto last_before = mapped(event.divisions, [](const Division& division) {
    return division.rounds.empty() ? Round{} : division.rounds.back();
  });

  const HouseRules own_rules = std::exchange(event.rules, event.rules.with(scope.rules));
  const Seed own_seed = std::exchange(event.seed, scope.seed.value_or(event.seed));
  for (Division& division : event.divisions) {
    if (open_matches(event, division.id).empty()) division.time_up.reset();
  }
  std::string verb = "Paired";
  const Paired paired = pair(event, verb);
  event.rules = own_rules;
  event.seed = own_seed;

  std::vector<views::RoundId> rounds;
  std::vector<std::string> names;
  for (const DivisionId division : paired.divisions) {
    rounds.push_back({division, event[division].rounds_paired()});
    names.push_back(round_name(event, division, rounds.back().number));
  }
  // Deal before committing, so that a failed deal leaves the round unpaired.
  views::Pairings pairings{.rounds = std::move(rounds), .notices = paired.notices};
  append(pairings.notices, views::notices_on(wanted_lists(session, event), event));
  if (!event.game_traits().has_decks) {
    pairings.event = event;
    pairings.event.rules = event.rules.with(scope.rules);
    dealer.deal(pairings);
    // Store the number of cards in a TIMELINE deal, as results are checked against it.
    for (std::size_t i = 0; i < pairings.deals.size(); ++i) {
      if (const auto* deal = std::get_if<views::TimelineDeal>(&pairings.deals[i].tables)) {
        const timeline::Game game = deal->game();
        event[pairings.rounds[i].division].rounds.back().cards =
            game.layout().cards_placed() + game.layout().cards_left();
      }
    }
  }
  session.commit({fmt::format("{} {}", verb, and_list(names)), replaced_matches(last_before, event)});
  pairings.event = std::move(event);
  return pairings;
}

void check_rounds(const Event& event, const std::vector<MatchRow>& rows,
                  const std::vector<Seating>& seatings) {
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const int round = event[event[seatings[i].seats[0]].division].rounds_paired();
    if (rows[i].round.value_or(round) == round) continue;
    throw refused("wrong-round",
                  fmt::format("this row is for round {}, but the round to pair is {}", *rows[i].round, round),
                  "give the pairings of that round alone")
        .at(rows[i].place);
  }
}

}  // namespace

views::Pairings pair_round(const Scope& scope, const std::optional<std::string>& division,
                           const Dealer& dealer) {
  return pair_with(scope, dealer, [&](Event& event, std::string&) {
    const auto only = division_if_named(event, division);
    for (const DivisionId ready : divisions_in(event, Phase::ready)) {
      if (!event.finished && (only ? only == ready : open_matches(event).empty()))
        confirm_outsiders(event, ready, scope.consent);
    }
    return pair_next(event, only);
  });
}

views::Pairings redo_round(const Scope& scope, const Selection& selection, Results results,
                           const Dealer& dealer) {
  return pair_with(scope, dealer, [&](Event& event, std::string& verb) {
    verb = "Redrew";
    return pair_again(event, division_if_named(event, selection.division), results, selection.round,
                      scope.consent);
  });
}

views::Pairings swap_players(const Scope& scope, const std::string& a, const std::string& b, Results results,
                             const Dealer& dealer) {
  return pair_with(scope, dealer, [&](Event& event, std::string& verb) {
    const std::vector players{find_player(event, a), find_player(event, b)};
    verb = fmt::format("Swapped {} in", names_line(event, players));
    return swap_seats(event, players[0], players[1], results, scope.consent);
  });
}

views::Pairings seat_player(const Scope& scope, const std::string& player, int table, const Dealer& dealer) {
  return pair_with(scope, dealer, [&](Event& event, std::string& verb) {
    const PlayerId id = find_player(event, player);
    verb = fmt::format("Seated {} at table {} in", event[id].name, table);
    return seat_at_table(event, id, table);
  });
}

views::Pairings pair_from_file(const Scope& scope, const formats::TablePath& source, Results results,
                               const Dealer& dealer) {
  const formats::TableFile file = formats::read_table_file(source);
  Diagnostics notes;
  views::Pairings pairings = pair_with(scope, dealer, [&](Event& event, std::string& verb) {
    verb = "Paired by hand:";
    const formats::MatchRows read =
        formats::read_match_rows(file, formats::RowsOf::pairings, event.game(), event.rules);
    notes = read.notes;
    const Directory directory(event);
    std::vector<Seating> seatings;
    all_or_none(read.rows,
                [&](const MatchRow& row) { seatings.push_back(seating_of(event, directory, row)); });
    Paired paired = pair_by_hand(event, seatings, results);
    check_rounds(event, read.rows, seatings);
    if (std::ranges::any_of(read.rows, [](const MatchRow& row) { return row.result && !row.is_bye; })) {
      Suggestion report = suggest("report").with("file", source.path == "-" ? blank("FILE") : source.path);
      if (source.worksheet) report = report.with("worksheet", *source.worksheet);
      paired.notices.push_back("The file's scores are not recorded yet: run " + report + ".");
    }
    return paired;
  });
  pairings.diagnostics = notes;
  return pairings;
}

views::Receipt set_clock(const Scope& scope, int minutes, const std::optional<std::string>& division) {
  Session session = Session::to_change(scope.workspace);
  Event& event = session.event();
  event.require_running();
  const auto only = division_if_named(event, division);
  const std::string clock = only && event.has_divisions() ? "the clock of " + event[*only].name : "the clock";
  if (minutes == 0) {
    for (Division& one : event.divisions) {
      if (only.value_or(one.id) == one.id) one.time_up.reset();
    }
    return conclude(session, {"Stopped " + clock}, {}, capitalised(clock) + " is not running.");
  }
  std::vector<DivisionId> playing = divisions_in(event, Phase::playing);
  std::erase_if(playing, [&](DivisionId id) { return only.value_or(id) != id; });
  if (playing.empty())
    throw refused("not-paired",
                  fmt::format("no round is being played{}, so there is none to time", only ? " there" : ""),
                  "carry on with " + next_step(event));
  const Instant start = now();
  for (const DivisionId id : playing) event[id].time_up = Instant{number(start) + std::int64_t{60} * minutes};
  const std::string started = fmt::format("Started {}: {}", clock, counted(minutes, "minute"));
  views::Receipt receipt = conclude(session, {started}, {}, started);
  receipt.details = views::json_part({{"clock", views::clock_json(event[playing.front()].time_up, start)}});
  return receipt;
}

}  // namespace steward::app
