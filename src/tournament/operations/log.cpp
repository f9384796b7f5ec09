#include "tournament/operations/log.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/lists.hpp"
#include "rules/core/seating.hpp"
#include "tournament/event/wording.hpp"
#include "tournament/operations/roster.hpp"

namespace steward::tournament {
namespace {

void remove_players_without_games(Event& log) {
  const PerPlayer<bool> has_a_game = ever_seated(log);
  for (Player& player : log.players) {
    if (!has_a_game[player.id]) player = removed_player(player.id, player.division);
  }
}

void put_game(Event& log, Registrar& registrar, int number, const LoggedGame& game,
              std::optional<Date> date) {
  if (number > limits::games_in_a_log) {
    throw bad_input("limit", fmt::format("a log holds at most {} games", limits::games_in_a_log),
                    "finish it with " + suggest("event finish") + ", and the next game starts another");
  }
  Match match{.table = game.table};
  if (game.result) match.result = fitted(*game.result, log.scoring().best_of);

  std::vector<Round>& rounds = log.divisions.front().rounds;
  if (number > std::ssize(rounds)) {
    log.require_running();
    rounds.emplace_back();
  }
  for (const std::string& name : game.names) {
    const auto known = registrar.directory().named(name);
    match.seats.add(known ? *known : registrar.add(name));
  }
  rounds[number - 1] = {.number = number,
                        .stage = System::log,
                        .matches = {std::move(match)},
                        .cards = game.cards,
                        .date = date};
}

}  // namespace

LoggedGame checked(LoggedGame played, events::EventGame game) {
  require_different(played.names);
  if (played.result && !played.result->is_match())
    played.result->detail =
        checked(played.result->as_table(), game, static_cast<int>(played.names.size()), played.cards);
  return played;
}

Plan log_plan(events::EventGame game) {
  return {.system = System::log, .game = game};
}

bool has_game(const Event& log, int number) {
  const std::vector<Round>& rounds = log.divisions.front().rounds;
  return number >= 1 && number <= std::ssize(rounds) && !rounds[number - 1].matches.empty();
}

void put_games(Event& log, int first, const std::vector<LoggedGame>& games, std::optional<Date> date) {
  Registrar registrar(log);
  for (const LoggedGame& game : games) put_game(log, registrar, first++, game, date);
  remove_players_without_games(log);
}

void remove_game(Event& log, int number) {
  std::vector<Round>& rounds = log.divisions.front().rounds;
  rounds[number - 1] = {.number = number, .stage = System::log};
  while (!rounds.empty() && rounds.back().matches.empty()) rounds.pop_back();
  remove_players_without_games(log);
}

std::vector<int> seats_of(const Directory& directory, const Match& match,
                          const std::vector<std::string>& names) {
  if (std::ssize(names) != match.seats.size()) return {};
  std::vector<int> seats;
  for (const std::string& name : names) {
    const auto player = directory.named(name);
    const auto seat = player ? match.seats.seat_of(*player) : std::nullopt;
    if (!seat) return {};
    seats.push_back(*seat);
  }
  return seats;
}

void keep_only(const Period& period, Event& event) {
  for (Division& division : event.divisions) {
    for (Round& round : division.rounds) {
      if (!period.has(event.date_of(round))) round.matches.clear();
    }
    while (!division.rounds.empty() && division.rounds.back().matches.empty()) division.rounds.pop_back();
  }
}

}  // namespace steward::tournament
