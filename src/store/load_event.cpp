#include <algorithm>
#include <charconv>

#include <fmt/core.h>

#include "base/limits.hpp"
#include "base/lists.hpp"
#include "base/prose.hpp"
#include "store/events.hpp"
#include "store/failure.hpp"

namespace steward::store {
namespace {

using namespace tournament;

// Returns the number if it is between 1 and `count`, and throws an Error otherwise. These numbers index the
// Event's vectors, so a bad one must be caught here.
int position(const Value& number, std::size_t count) {
  if (number.as_int() < 1 || number.as_int() > static_cast<int>(count))
    throw damaged("a row refers to one that is missing");
  return number.as_int();
}

int next_position(const Value& number, std::size_t count) {
  if (number.as_int() != static_cast<int>(count) + 1) throw damaged("a row is missing");
  return number.as_int();
}

// Visits the numbers of a list such as "[3,7]". NULL is an empty list.
template <class Visit>
void for_each_number(const Value& list, const Visit& visit) {
  if (list.is_null()) return;
  const std::string& text = list.as_text();
  const char* const end = text.data() + text.size();
  for (const char* mark = text.data(); mark != end && *mark != ']';) {
    int number = 0;
    const auto [next, failure] = std::from_chars(mark + 1, end, number);
    if (failure != std::errc() || number < 0) throw damaged("a list of numbers cannot be read");
    visit(number);
    mark = next;
  }
}

MatchResult match_result_in(const Row& row) {
  MatchResult result;
  int sides = 0;
  for_each_number(row["points"],
                  [&](int wins) { (++sides == 1 ? result.score.wins1 : result.score.wins2) = wins; });
  if (sides != 2) throw damaged("a result is incomplete");
  result.outcome = row["outcome"].as(outcomes);
  result.score.draws = row["draws"].as_int();
  if (const auto seat = row["tiebreak"].as_optional_int())
    result.tiebreak = seat == 1 ? Side::first : Side::second;
  return result;
}

std::vector<std::string> catalog_paths(const std::string& lines) {
  if (lines.empty()) return {};
  return mapped(split(lines, '\n'), [](std::string_view path) { return std::string(path); });
}

class EventLoader {
 public:
  EventLoader(Database& database, EventId id) : database_(database), id_(id) {}

  Event load() && {
    read("events", "event_id", &EventLoader::read_event);
    event_.rules = load_rules(database_, id_);
    read("divisions", "division", &EventLoader::read_division);
    read("players", "player", &EventLoader::read_player);
    for (const Player& one : event_.players) {
      if (one.in_place_of) player(number(*one.in_place_of));
    }
    read("arrangements", "player", &EventLoader::read_arrangement);
    if (event_.divisions.empty()) throw damaged("an event has no division");
    read("rounds", "division, round", &EventLoader::read_round);
    for (Division& one : event_.divisions) {
      std::size_t expected = 0;  // A round seldom has more matches than the one before it.
      for (Round& round : one.rounds) {
        round.matches.reserve(expected);
        read_matches(one.id, round);
        expected = round.matches.size();
      }
    }
    read("penalties", "penalty", &EventLoader::read_penalty);

    return std::move(event_);
  }

 private:
  void read(const std::string& table, const std::string& order, void (EventLoader::*read_row)(const Row&)) {
    database_.each("SELECT * FROM " + table + " WHERE event_id = ? ORDER BY " + order, {value_of(id_)},
                   [&](const Row& row) { (this->*read_row)(row); });
  }

  PlayerId player(const Value& number) const { return PlayerId{position(number, event_.players.size())}; }
  DivisionId division(const Value& number) const {
    return DivisionId{position(number, event_.divisions.size())};
  }

  void read_event(const Row& row) {
    event_ = {.name = row["name"].as_text(),
              .seed = row["seed"].as_seed(),
              .finished = row["finished"].as_bool(),
              .date = row["date"].as_date(),
              .sheet = {row["sheet_name"].as_text(), row["sheet_encoding"].as_text()},
              .in_season = row["in_season"].as_bool(),
              .catalogs = catalog_paths(row["catalogs"].as_text())};
    game_ = row["game"].as(events::event_games);
  }

  void read_division(const Row& row) {
    event_.divisions.push_back({.id = DivisionId{next_position(row["division"], event_.divisions.size())},
                                .name = row["name"].as_text(),
                                .plan = {.format = row["format"].as(revival::format_names),
                                         .system = row["system"].as(systems),
                                         .rounds = row["rounds"].as_optional_int(),
                                         .cut = row["cut"].as_optional_int(),
                                         .third_place = row["third_place"].as_bool(),
                                         .cycles = position(row["cycles"], limits::rounds),
                                         .pools = row["pools"].as_optional_int(),
                                         .cut_system = row["cut_system"].as(systems),
                                         .consolation = row["consolation"].as_bool(),
                                         .game = game_,
                                         .table_size = row["table_size"].as_optional_int(),
                                         .first_table = row["first_table"].as_optional_int()}});
    if (const Value& time_up = row["time_up"]; !time_up.is_null())
      event_.divisions.back().time_up = Instant{time_up.as_int64()};
    if (const Plan& plan = event_.divisions.back().plan;
        !plan.is_log() && plan.is_head_to_head() == (plan.system == System::tables))
      throw damaged("a division's system is another game's");
  }

  void read_player(const Row& row) {
    event_.enter(
        {.id = PlayerId{next_position(row["player"], event_.players.size())},
         .name = row["name"].as_text(),
         .division = division(row["division"]),
         .active = row["active"].as_bool(),
         .group = row["group_name"].as_text(),
         .fixed_table = row["fixed_table"].as_optional_int(),
         .seed = row["seed"].as_optional_int(),
         .chosen_seed = row["chosen_seed"].as_optional_int(),
         .pool = row["pool"].as_optional_int(),
         .annulled = row["annulled"].as_bool(),
         .attendance = row["attendance"].as(attendances),
         .identity = {PersonId{row["person"].as_optional_int().value_or(0)}, row["link"].as(links)}});
    event_.players.back().deck_refused = row["deck_refused"].as_bool();
    if (const auto other = row["in_place_of"].as_optional_int())
      event_.players.back().in_place_of = PlayerId{*other};
    const Player& read = event_.players.back();
    if (read.pool > event_[read.division].plan.pools) throw damaged("a player is in a pool that is missing");
  }

  void read_arrangement(const Row& row) {
    event_[player(row["player"])].arrangements[row["round"].as_int()] = row["kind"].as(arrangements);
  }

  std::vector<TablePlan> later_rounds(const std::string& text) const {
    if (text.empty()) return {};
    return mapped(split(text, ';'), [&](std::string_view round) {
      return mapped(split(round, ','), [&](std::string_view table) {
        return mapped(split(table, ' '), [&](std::string_view number) { return player(parse_int(number)); });
      });
    });
  }

  void read_round(const Row& row) {
    auto& rounds = event_[division(row["division"])].rounds;
    rounds.push_back({next_position(row["round"], rounds.size()),
                      row["stage"].as(systems),
                      row["attempt"].as_int(),
                      {},
                      later_rounds(row["outlook"].as_text()),
                      row["seed"].as_optional_seed(),
                      row["cards"].as_optional_int(),
                      row["date"].as_optional_date()});
  }

  // Reads a round's matches. Most of a command's time goes on these cells, so the query leaves out the key
  // columns that are already known and the columns of other games.
  void read_matches(DivisionId division, Round& round) {
    const std::string sql = fmt::format(
        "SELECT slot, kind, part, table_number, players, reason, explanation, source, points, {} FROM "
        "matches WHERE event_id = ? AND division = ? AND round = ? ORDER BY slot",
        event_.is_head_to_head() ? "outcome, draws, tiebreak"
                                 : "won, ended, spirit, world_left, empty_seats");
    database_.each(sql, {value_of(id_), number(division), round.number},
                   [&](const Row& row) { read_match(row, round.matches.emplace_back()); });
    if (round.matches.empty() && round.stage == System::final_table)
      throw damaged("the final table is missing");
  }

  void read_match(const Row& row, Match& match) const {
    match.slot = row["slot"].as_int();
    match.kind = row["kind"].as(match_kinds);
    match.part = row["part"].as(part_names);
    match.table = row["table_number"].as_optional_int();
    for_each_number(row["players"], [&](int number) { match.seats.add(player(number)); });
    match.reason = row["reason"].as(reasons);
    match.explanation = row["explanation"].as_text();
    if (const Value& source = row["source"]; !source.is_null()) {
      match.result = event_.is_head_to_head()
                         ? Result(match_result_in(row), source.as(sources))
                         : Result(table_result_in(row, match.seats.size()), source.as(sources));
    }
    const bool is_whole =
        match.is_bye()
            ? match.seats.size() == 1 && match.result && event_.game_traits().has_byes
            : match.seats.size() >= event_.game_traits().fewest_seats && (match.table || event_.is_log());
    if (!is_whole || (event_.is_head_to_head() && match.seats.size() > 2))
      throw damaged("a match is incomplete");
  }

  TableResult table_result_in(const Row& row, int seats) const {
    TableResult result;
    for_each_number(row["points"], [&](int points) { result.points.push_back(points); });
    if (const Value& won = row["won"]; !won.is_null()) result.won = won.as_bool();
    result.ended = row["ended"].as_optional_int();
    result.spirit = row["spirit"].as_optional_int();
    result.world_left = row["world_left"].as_optional_int();
    for_each_number(row["empty_seats"], [&](int seat) { result.empty_seats.push_back(seat); });
    const bool is_decided_by_points = event_.game_traits().shape == events::ResultShape::points_by_seat;
    if (result.won.has_value() == is_decided_by_points ||
        (std::ssize(result.points) != seats && (is_decided_by_points || !result.points.empty())))
      throw damaged("a result is incomplete");
    return result;
  }

  void read_penalty(const Row& row) {
    event_.penalties.push_back({player(row["player"]), row["round"].as_int(), row["kind"].as(penalty_kinds),
                                row["reason"].as_text()});
  }

  Database& database_;
  EventId id_;
  Event event_;
  events::EventGame game_{};
};

}  // namespace

Event load_event(Database& database, EventId id) {
  return blaming({database.path()}, [&] { return EventLoader(database, id).load(); });
}

HouseRules load_rules(Database& database, EventId id) {
  HouseRules rules;
  database.each("SELECT rule, value FROM house_rules WHERE event_id = ?", {value_of(id)},
                [&](const Row& row) { rules.set(row["rule"].as_text(), row["value"].as_text()); });
  return rules;
}

std::vector<std::string> load_catalog_paths(Database& database, EventId event) {
  return catalog_paths(database.rows("SELECT catalogs FROM events WHERE event_id = ?", {value_of(event)})
                           .at(0)["catalogs"]
                           .as_text());
}

}  // namespace steward::store
