#include "rules/event_games.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/prose.hpp"
#include "rules/commission/result.hpp"
#include "rules/commission/setup.hpp"
#include "rules/saints/score.hpp"

namespace steward::events {
namespace {

void require(bool holds, const std::string& message, const Message& fix) {
  if (!holds) throw bad_input("bad-score", message, fix);
}

TableResult checked_points(TableResult result, int seats) {
  require(!result.won, "in SAINTS the scores say who won",
          "give each player's score, in the order of the seats");
  require(std::ssize(result.points) == seats,
          fmt::format("{} given for {}", counted(std::ssize(result.points), "score is", "scores are"),
                      counted(seats, "player")),
          "give one for each, in the order of the seats");
  return result;
}

TableResult checked_outcome(TableResult result, int seats) {
  using commission::Outcome;
  require(result.won && result.points.empty(),
          "The Great Commission has no points: a table wins or loses together",
          "say " + option("won") + " or " + option("lost") +
              (result.empty_seats.empty() ? "" : ", and NAME=absent for an empty seat"));
  const bool won = *result.won;
  // A figure that was left out is taken to be whatever makes the others possible.
  commission::check_possible(
      {won ? Outcome::won : Outcome::lost, result.ended.value_or(commission::rounds_in_a_game),
       result.spirit.value_or(won ? seats : 0), result.world_left.value_or(won ? 0 : 1)},
      seats);
  if (won) result.world_left = 0;
  return result;
}

TableResult checked_cards(const TableResult& result, std::optional<int> cards) {
  const bool is_said_to_be_won = result.won.value_or(false);
  require(result.empty_seats.empty() &&
              (result.points.size() == 1 || (is_said_to_be_won && result.points.empty())),
          "a game of TIMELINE has one number: the cards placed",
          "give that, or " + option("won") + " if all were");
  if (!cards) return {result.points, is_said_to_be_won};

  // A game is won exactly when all of its cards are placed.
  const int placed = result.points_at(0).value_or(*cards);
  if (placed > cards || result.won.value_or(placed == cards) != (placed == cards)) {
    throw refused("impossible-result",
                  fmt::format("a game of {} cards cannot be {} with {} placed", *cards,
                              is_said_to_be_won ? "won" : "left", placed),
                  "count them again");
  }
  return {{placed}, placed == cards};
}

}  // namespace

const GameTraits& traits_of(EventGame game) {
  // The rulebook sets no limit on players. This one only keeps the seating search quick.
  constexpr int most_churches = 20;
  static constexpr std::array<GameTraits, event_games.words.size()> table{{
      {.title = game_titles[EventGame::revival],
       .command = "match",
       .noun = "match",
       .shape = ResultShape::games_won,
       .fewest_seats = 2,
       .most_seats = 2,
       .has_byes = true,
       .has_decks = true},
      {.title = game_titles[EventGame::saints],
       .command = "saints",
       .noun = "table",
       .shape = ResultShape::points_by_seat,
       .fewest_seats = saints::fewest_players,
       .most_seats = saints::most_players,
       .has_final_table = true},
      {.title = game_titles[EventGame::commission],
       .command = "commission",
       .noun = "table",
       .shape = ResultShape::shared_outcome,
       .most_seats = most_churches},
      {.title = game_titles[EventGame::timeline],
       .command = "timeline",
       .noun = "table",
       .shape = ResultShape::cards_placed},
  }};
  return table.at(static_cast<std::size_t>(game));
}

bool TableResult::is_empty(int seat) const {
  return std::ranges::binary_search(empty_seats, seat);
}

bool TableResult::is_won_by(int seat) const {
  if (is_empty(seat)) return false;
  return won ? *won : saints::wins_with(points.at(seat), std::ranges::max(points));
}

std::optional<int> TableResult::points_at(int seat) const {
  return points.empty() || is_empty(seat) ? std::nullopt : std::optional(points.at(seat));
}

TableResult checked(TableResult result, EventGame game, int seats, std::optional<int> cards) {
  const GameTraits& traits = traits_of(game);
  require(
      result.empty_seats.empty() || (result.empty_seats.back() < seats && std::ssize(result.points) <= seats),
      "more scores are given than this table has seats", "give one for each, in the order of the seats");
  const int present = seats - static_cast<int>(result.empty_seats.size());
  if (traits.shape != ResultShape::points_by_seat && present == 0) {
    require(result.won != true, "nobody sat at this table, so it was not won", "leave out " + option("won"));
    return {.won = false, .empty_seats = result.empty_seats};
  }
  if (traits.shape == ResultShape::shared_outcome) return checked_outcome(std::move(result), present);
  require(!result.ended && !result.spirit && !result.world_left,
          fmt::format("{} has no Spirit, World cards or last round", traits.title), "leave those out");
  return traits.shape == ResultShape::points_by_seat ? checked_points(std::move(result), seats)
                                                     : checked_cards(result, cards);
}

int world_left_in(const TableResult& result, int seats) {
  return result.world_left.value_or(seats *
                                    (commission::world_people_each + commission::world_activities_each));
}

int rounds_taken_in(const TableResult& result) {
  return result.won.value_or(false) ? result.ended.value_or(commission::rounds_in_a_game) : 0;
}

std::array<int, 4> order_in_deal(const TableResult& result, int seats) {
  const bool won = result.won.value_or(false);
  return {won ? 0 : 1, world_left_in(result, seats),
          won ? rounds_taken_in(result) : -result.ended.value_or(1), -result.spirit.value_or(0)};
}

}  // namespace steward::events
