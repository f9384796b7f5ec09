#include "app/records/logs.hpp"

#include <algorithm>
#include <span>

#include <fmt/core.h>

#include "app/event/reception.hpp"
#include "base/lists.hpp"
#include "base/prose.hpp"
#include "rules/core/seating.hpp"
#include "store/events.hpp"
#include "tournament/event/suggestions.hpp"
#include "tournament/event/wording.hpp"
#include "tournament/operations/roster.hpp"
#include "tournament/operations/settings.hpp"
#include "tournament/schedule/schedule.hpp"
#include "views/json.hpp"

namespace steward::app {
namespace {

using namespace tournament;
using events::EventGame;

Error no_such_game(const std::string& log, EventGame game, std::optional<int> number) {
  return refused("nothing-to-correct",
                 number ? fmt::format("{} has no game {}", log, *number) : log + " has no such game yet",
                 suggest(std::string(events::traits_of(game).command) + " results").with("games") +
                     " shows what is recorded");
}

void require_game(const Event& log, int number) {
  if (!has_game(log, number))
    throw no_such_game(log.name, log.game(), number > 0 ? std::optional(number) : std::nullopt);
}

// Opens an existing log, for a correction or a removal. Throws an Error if there is none, as those never
// start a log.
Session open_log(const Workspace& workspace, EventGame game) {
  store::Database database = open_database(workspace, store::Access::write);
  EventEntries events = store::list_events(database);
  const auto id = choose_log(events, workspace.event, game);
  if (id) return {std::move(database), std::move(events), *id, store::Access::write};
  throw refused("nothing-to-correct",
                fmt::format("there is no {}log of {}{}", workspace.event ? "" : "unfinished ",
                            events::game_titles[game], workspace.event ? " called " + *workspace.event : ""),
                "name one that " + suggest("event list") +
                    " shows; a result in a tournament is corrected with " + suggest("report").with("help"));
}

// Whether nothing would be lost if the event became a log.
bool is_blank(const Event& event) {
  const Plan& plan = event.divisions.front().plan;
  return event.players.empty() && !event.has_divisions() && !event.finished &&
         plan == PlanChange{.game = plan.game}.applied_to({});
}

Session open_or_start_log(const Workspace& workspace, EventGame game) {
  store::Database database = open_database(workspace, store::Access::create);
  EventEntries events = store::list_events(database);
  if (const auto id = choose_log(events, workspace.event, game))
    return {std::move(database), std::move(events), *id, store::Access::write};

  std::string stem = workspace.event.value_or(std::string(events::game_titles[game]));
  if (const auto named = workspace.event ? event_named(events, stem) : std::nullopt) {
    // If the named event is unfinished and has no players or divisions yet, it is turned into the log.
    const Event other = store::load_event(database, *named);
    if (is_blank(other)) {
      Session session(std::move(database), std::move(events), *named, store::Access::write);
      session.event().divisions.front().plan = log_plan(game);
      return session;
    }
    stem = companion_log_name(other.name, game);
  }
  std::string name = stem;
  for (int n = 2; event_named(events, name); ++n) name = fmt::format("{} {}", stem, n);
  Event log = new_event(name, derive(Seed{}, name), log_plan(game));
  log.date = today();
  return {workspace, std::move(database), std::move(log)};
}

std::string summary_of(const Event& log, MatchId id) {
  return fmt::format("{} {}", log.game_traits().title, match_line(log, id));
}

Error table_is_taken(const Event& log, int number, const Message& fix) {
  return refused(
      "already-recorded",
      "this table has a result for this deal. " + capitalised(match_line(log, game_numbered(number))), fix);
}

// Finds the earlier game in a log that a new record replaces or completes.
class Earlier {
 public:
  Earlier(const Event& log, Deals& deals)
      : log_(log), deals_(deals), directory_(log), games_(all_matches(log)) {}

  std::vector<int> seats_in(int number, const LoggedGame& played) const {
    return seats_of(directory_, log_[game_numbered(number)], played.names);
  }

  // Returns the number of the game that `played` replaces or completes, or nothing for a new game. In The
  // Great Commission, this may also fill in `played.table`.
  std::optional<int> replaced_by(LoggedGame& played, const LogTerms& terms) const {
    if (terms.number) require_game(log_, *terms.number);
    if (log_.game_traits().shape == events::ResultShape::shared_outcome) return at_same_table(played, terms);
    if (terms.corrects) {
      require_game(log_, terms.number.value_or(log_.rounds_paired()));
      return terms.number.value_or(log_.rounds_paired());
    }
    const auto waiting = std::find_if(games_.rbegin(), games_.rend(), [&](MatchId id) {
      return log_[id].is_open() && could_be_same_game(id.round, played);
    });
    return waiting == games_.rend() ? std::nullopt : std::optional(waiting->round);
  }

  // Returns `played` merged with the stored game `number`, if both are SAINTS games of the same players and
  // their seeds do not differ: the new scores keep the stored seats and hands. Otherwise returns `played` as
  // it is.
  LoggedGame completed(int number, LoggedGame played) const {
    if (log_.game_traits().shape != events::ResultShape::points_by_seat ||
        !could_be_same_game(number, played))
      return played;
    const MatchId id = game_numbered(number);
    LoggedGame whole{names_at(log_, log_[id]), played.result, log_[id].table, std::nullopt, deals_[id]};
    if (!whole.deal.seed) whole.deal.seed = played.deal.seed;
    whole.deal.invented = whole.deal.invented || played.deal.invented;
    int typed = 0;
    for (const int seat : seats_in(number, played)) {
      whole.result->as_table().points[seat] = played.result->as_table().points[typed];
      if (const std::string role = played.deal.hand_at(typed++).role; !role.empty())
        whole.deal.hands[seat].role = role;
    }
    return whole;
  }

 private:
  bool could_be_same_game(int number, const LoggedGame& played) const {
    const std::optional<Seed> seed = deals_[game_numbered(number)].seed;
    return !seats_in(number, played).empty() && (!seed || !played.deal.seed || seed == played.deal.seed);
  }

  std::optional<int> at_same_table(LoggedGame& played, const LogTerms& terms) const {
    std::map<int, int> games;  // table -> game number, for the games with the same deal
    for (const MatchId id : games_) {
      if (!played.deal.fingerprint.empty() && deals_[id].fingerprint == played.deal.fingerprint &&
          id.round != terms.number)
        games[log_[id].table.value_or(0)] = id.round;
    }
    if (terms.number && !played.table) played.table = log_[game_numbered(*terms.number)].table;
    if (!played.deal.fingerprint.empty() && !played.table) played.table = table_for(played, games);

    const auto same = played.table ? games.find(*played.table) : games.end();
    if (same != games.end() && terms.number)
      throw table_is_taken(log_, same->second, "give another " + option("table"));
    if (same != games.end()) return same->second;
    if (!terms.corrects || terms.number) return terms.number;
    throw refused("nothing-to-correct", "no game with this deal and table is recorded",
                  "give the seed, options and --table that were recorded, or the game's number with --game, "
                  "or take a game back with " +
                      suggest("undo"));
  }

  // Returns the table for a game that names none. Named players who have already played this deal keep their
  // table, and others get the lowest free number.
  int table_for(const LoggedGame& played, const std::map<int, int>& games) const {
    for (const auto& [table, number] : games) {
      if (played.names.front() != default_name(0) && !seats_in(number, played).empty()) return table;
    }
    int table = 1;
    while (games.contains(table)) ++table;
    return table;
  }

  const Event& log_;
  Deals& deals_;
  Directory directory_;
  std::vector<MatchId> games_;
};

bool has_same_result(const Match& a, const Match& b) {
  if (!a.result || !b.result || !std::ranges::is_permutation(a.seats, b.seats)) return false;
  if (!a.result->is_match() && a.result->as_table().points.empty())
    return a.result == b.result && a.table == b.table;
  return std::ranges::all_of(a.seats, [&](PlayerId player) {
    return a.result->points_at(*a.seats.seat_of(player)) == b.result->points_at(*b.seats.seat_of(player));
  });
}

// Asks for consent if game `number` repeats the players and result of the previous game, or of one from the
// same day, as the same result slip may have been typed twice.
void ask_about_repeat(const Event& log, Deals& deals, int number, const Consent& consent) {
  using enum events::ResultShape;
  const events::ResultShape shape = log.game_traits().shape;
  const RecordedDeal& deal = deals[game_numbered(number)];
  // Do not ask about TIMELINE, which often ends the same way twice, or about a known deal, which has only one
  // result for each table anyway.
  if (shape == cards_placed || !deal.fingerprint.empty()) return;
  const std::vector<Round>& rounds = log.divisions.front().rounds;
  for (int other = number - 1; other >= 1; --other) {
    const bool is_last = other == number - 1;
    const bool is_same_day = rounds[other - 1].date == rounds[number - 1].date;
    // The fewer possible results a game has, the likelier a repeat is by chance, so the fewer earlier games
    // are compared.
    const bool is_suspect = shape == points_by_seat ? is_last || is_same_day
                                                    : is_same_day && (is_last || shape == shared_outcome);
    if (!is_suspect || !has_game(log, other) ||
        !has_same_result(log[game_numbered(other)], log[game_numbered(number)]))
      continue;
    if (const auto seed = deals[game_numbered(other)].seed; seed && deal.seed && seed != deal.seed) continue;
    return consent.require(question("same-scores",
                                    fmt::format("game {} has the same players and result", other),
                                    {go_on("record it as another game")}));
  }
}

// Asks for consent if the same players are at a tournament table that has no result yet, as the user may have
// meant to report that table.
void ask_about_open_table(Session& session, const LoggedGame& played, const Consent& consent) {
  for (const store::EventEntry& entry : store::list_events(session.database())) {
    if (entry.finished || entry.is_log || entry.game != session.event().game()) continue;
    const Event event = store::load_event(session.database(), entry.id);
    const Directory directory(event);
    for (const MatchId id : open_matches(event)) {
      if (seats_of(directory, event[id], played.names).empty()) continue;
      Suggestion report = to_report(event, id);
      report.event = event.name;
      consent.require(question(
          "not-reported",
          fmt::format("{} is waiting for this result at {}, and a recorded game counts only in its log",
                      event.name, tables_line({*event[id].table})),
          {go_on("record it in the log " + session.event().name)}, "for the event, use " + report));
    }
  }
}

// Enters the new names of these games in the log, and corrects those that are slips for known ones.
void enter_names(Session& session, std::span<LoggedGame> games, const Consent& consent) {
  Event& log = session.event();
  Registrar registrar(log);
  std::vector<Applicant> list;
  for (const LoggedGame& game : games) {
    for (const std::string& name : game.names)
      list.push_back({.says = {.name = checked_name(name, "a player's name"), .is_row = false}});
  }
  const auto is_known = [&](const Applicant& one) {
    return registrar.directory().named(one.says.name).has_value();
  };
  if (std::ranges::all_of(list, is_known)) return;
  Reception reception(session, consent);
  std::map<std::string, std::string> spellings;
  for (const Entrant& entrant : reception.recognise(list, ListKind::typed).entrants) {
    const PlayerId player = entrant.player ? *entrant.player : registrar.add(entrant.name);
    if (!entrant.player) log[player].identity = entrant.identity;
    reception.remember(entrant, player, list[entrant.row].says);
    spellings[person_key(list[entrant.row].says.name)] = log[player].name;
  }
  for (LoggedGame& game : games) {
    for (std::string& name : game.names) name = spellings.at(person_key(name));
    game = checked(std::move(game), log.game());
  }
}

}  // namespace

views::Receipt record_game(const Workspace& workspace, EventGame game, LoggedGame played,
                           const LogTerms& terms) {
  played = checked(std::move(played), game);
  Session session = terms.corrects ? open_log(workspace, game) : open_or_start_log(workspace, game);
  Event& log = session.event();
  enter_names(session, {&played, 1}, terms.consent);
  Deals deals = store::load_deals(session.database(), session.id());
  const Earlier earlier(log, deals);
  const std::optional<int> replaced = earlier.replaced_by(played, terms);
  const std::optional<Date> date = terms.date ? terms.date
                                   : replaced ? log.divisions.front().rounds[*replaced - 1].date
                                              : today();
  if (replaced) played = earlier.completed(*replaced, std::move(played));

  const int number = replaced.value_or(log.rounds_paired() + 1);
  const MatchId id = game_numbered(number);
  const std::string was = replaced && log[id].result ? match_line(log, log[id]) : "";
  const bool has_same_players = replaced && !earlier.seats_in(number, played).empty();
  const std::optional<Result> old_result = replaced ? log[id].result : std::nullopt;
  const std::optional<Date> old_date =
      replaced ? log.divisions.front().rounds[number - 1].date : std::nullopt;
  put_games(log, number, {played}, date);
  deals[id] = session.attachments().deals[id] = played.deal;

  using enum views::RecordChange;
  if (!was.empty() && !terms.number && has_same_players && old_result == log[id].result && old_date == date &&
      !played.deal.fingerprint.empty())
    return views::receipt_of(session.saved(), deals, id, unchanged);
  if (!was.empty() && !terms.corrects)
    throw table_is_taken(session.saved(), number,
                         "add " + option("correct") + " to replace it, or give another " + option("table"));
  if (!replaced) {
    ask_about_repeat(log, deals, number, terms.consent);
    ask_about_open_table(session, played, terms.consent);
  }

  views::Receipt receipt = views::receipt_of(log, deals, id, was.empty() ? added : corrected);
  if (!was.empty()) receipt.lines.push_back("Was: " + was);
  receipt.changed = session.commit({summary_of(log, id), was});
  return receipt;
}

Diagnostics record_setups(const Workspace& workspace, EventGame game, std::vector<LoggedGame> setups,
                          const Consent& consent) {
  Session session = open_or_start_log(workspace, game);
  Event& log = session.event();
  enter_names(session, setups, consent);
  const int first = log.rounds_paired() + 1;
  std::vector<std::string> names;
  for (int i = 0; i < std::ssize(setups); ++i) {
    append(names, setups[i].names);
    session.attachments().deals[game_numbered(first + i)] = setups[i].deal;
  }
  put_games(log, first, setups, today());
  const std::string games = setups.size() == 1 ? fmt::format("game {}", first)
                                               : fmt::format("games {} to {}", first, log.rounds_paired());
  Diagnostics notes;
  notes.note("recorded", {}, fmt::format("recorded as {} in {}", games, log.name));
  session.commit({fmt::format("{} {} set up: {}", log.game_traits().title, games, and_list(names))});
  return notes;
}

views::Receipt remove_game(const Workspace& workspace, EventGame game, int number) {
  Session session = open_log(workspace, game);
  Event& log = session.event();
  require_game(log, number);
  const std::string was = match_line(log, log[game_numbered(number)]);
  remove_game(log, number);
  session.commit({fmt::format("Removed {} game {}", log.game_traits().title, number), was});
  return {.event = log.name,
          .changed = true,
          .lines = {fmt::format("Removed game {} from {}.", number, log.name), "Was: " + was}};
}

views::GameResults game_results(const Scope& scope, EventGame game) {
  store::Database database = open_database(scope.workspace, store::Access::read);
  EventEntries events = store::list_events(database);
  // Skip tournaments that have no rounds yet, so that they do not hide the results of a log.
  if (!scope.workspace.event)
    std::erase_if(events, [&](const store::EventEntry& event) {
      return event.game == game && !event.is_log && !store::has_rounds(database, event.id);
    });
  const auto id = choose_for_results(events, scope.workspace.event, game);
  if (!id)
    return {new_event(scope.workspace.event.value_or(std::string(events::game_titles[game])), Seed{},
                      log_plan(game))};
  Session session(std::move(database), std::move(events), *id, store::Access::read);
  views::GameResults results{read_event(session, scope), store::load_deals(session.database(), *id)};
  results.recalls_invented_cards = std::ranges::any_of(
      all_matches(results.event), [&](MatchId match) { return results.deals[match].invented; });
  return results;
}

}  // namespace steward::app
