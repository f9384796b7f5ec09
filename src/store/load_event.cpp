#include <algorithm>

#include "base/limits.hpp"
#include "base/lists.hpp"
#include "base/prose.hpp"
#include "store/events.hpp"
#include "store/failure.hpp"

namespace steward::store {
namespace {

using namespace tournament;

// Numbers are positions in the Event's vectors, so a gap must not get past here.
int position(const Value& number, std::size_t count) {
  if (number.as_int() < 1 || number.as_int() > static_cast<int>(count))
    throw damaged("a row refers to one that is missing");
  return number.as_int();
}

int next_position(const Value& number, std::size_t count) {
  if (number.as_int() != static_cast<int>(count) + 1) throw damaged("a row is missing");
  return number.as_int();
}

class EventLoader {
 public:
  EventLoader(Database& database, EventId id) : database_(database), id_(id) {}

  Event load() && {
    read("events", "event_id", &EventLoader::read_event);
    read("house_rules", "rule", &EventLoader::read_rule);
    read("divisions", "division", &EventLoader::read_division);
    read("players", "player", &EventLoader::read_player);
    read("arrangements", "player", &EventLoader::read_arrangement);
    read("rounds", "division, round", &EventLoader::read_round);
    for (Division& one : event_.divisions) {
      for (Round& round : one.rounds) read_matches(one.id, round);
    }
    if (game_ != events::EventGame::revival)
      read("seats", "division, round, slot, seat", &EventLoader::read_seat);
    read("penalties", "penalty", &EventLoader::read_penalty);
    if (event_.divisions.empty()) throw damaged("an event has no division");
    if (event_.has_tables()) require_seats();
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
              .sheet = {row["sheet_name"].as_text(), row["sheet_encoding"].as_text()}};
    if (const Value& time_up = row["time_up"]; !time_up.is_null())
      event_.time_up = Instant{time_up.as_int64()};
    game_ = row["game"].as(events::event_games);
  }

  void read_rule(const Row& row) { event_.rules.set(row["rule"].as_text(), row["value"].as_text()); }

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
                                         .table_size = row["table_size"].as_optional_int()}});
    if (const Plan& plan = event_.divisions.back().plan; plan.has_tables() != (plan.system == System::tables))
      throw damaged("a division's system is another game's");
  }

  void read_player(const Row& row) {
    event_.enter({.id = PlayerId{next_position(row["player"], event_.players.size())},
                  .name = row["name"].as_text(),
                  .division = division(row["division"]),
                  .active = row["active"].as_bool(),
                  .group = row["group_name"].as_text(),
                  .fixed_table = row["fixed_table"].as_optional_int(),
                  .seed = row["seed"].as_optional_int(),
                  .chosen_seed = row["chosen_seed"].as_optional_int(),
                  .pool = row["pool"].as_optional_int(),
                  .annulled = row["annulled"].as_bool(),
                  .attendance = row["attendance"].as(attendances)});
    const Player& read = event_.players.back();
    if (read.pool > event_[read.division].plan.pools) throw damaged("a player is in a pool that is missing");
  }

  void read_arrangement(const Row& row) {
    event_[player(row["player"])].arrangements[row["round"].as_int()] = row["kind"].as(arrangements);
  }

  std::vector<TablePlan> outlook(const std::string& text) const {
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
                      outlook(row["outlook"].as_text()),
                      row["seed"].as_optional_seed()});
  }

  // Most of a command's time goes on these cells, so the key is not read again for each match.
  void read_matches(DivisionId division, Round& round) {
    database_.each(
        "SELECT slot, kind, table_number, player1, player2, reason, outcome, source, wins1, wins2, draws, "
        "tiebreak, part FROM matches WHERE event_id = ? AND division = ? AND round = ? ORDER BY slot",
        {value_of(id_), number(division), round.number},
        [&](const Row& row) { read_match(row, round.matches); });
  }

  void read_match(const Row& row, std::vector<Match>& matches) const {
    Match& match = matches.emplace_back(Match{.slot = row["slot"].as_int(),
                                              .kind = row["kind"].as(match_kinds),
                                              .table = row["table_number"].as_optional_int(),
                                              .player1 = player(row["player1"])});
    if (const Value& second = row["player2"]; !second.is_null()) match.player2 = player(second);
    match.reason = row["reason"].as_text();
    if (const Value& outcome = row["outcome"]; !outcome.is_null()) {
      const Source source = row["source"].as(sources);
      match.result = {{row["wins1"].as_int(), row["wins2"].as_int(), row["draws"].as_int()},
                      outcome.as(outcomes),
                      source};
      if (const auto side = row["tiebreak"].as_optional_int())
        match.result->tiebreak = side == 1 ? Side::first : Side::second;
    }
    match.part = row["part"].as(part_names);
    const bool is_alone = !match.player2 && game_ == events::EventGame::revival;
    if (is_alone != match.is_bye() || (is_alone ? !match.result : !match.table))
      throw damaged("a match is incomplete");
  }

  // The match's own row has the first two players.
  void read_seat(const Row& row) {
    auto& rounds = event_[division(row["division"])].rounds;
    const MatchId id{division(row["division"]), position(row["round"], rounds.size()), row["slot"].as_int()};
    if (rounds[id.round - 1].in_slot(id.slot) == nullptr) throw damaged("a seat's table is missing");
    Match& match = event_[id];
    if (row["seat"].as_int() > 2) match.further.push_back(player(row["player"]));
    if (!match.result) return;
    match.result->seats.push_back({row["won"].as_bool(), row["points"].as_optional_int(),
                                   row["ended"].as_optional_int(), row["spirit"].as_optional_int(),
                                   row["world_left"].as_optional_int()});
  }

  void require_seats() const {
    for (const Division& one : event_.divisions) {
      for (const Round& round : one.rounds) {
        const auto lacks_one = [](const Match& match) {
          return match.result && std::ssize(match.result->seats) != match.seats().size();
        };
        if (round.matches.empty() || std::ranges::any_of(round.matches, lacks_one))
          throw damaged("a seat is missing");
      }
    }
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

}  // namespace steward::store
