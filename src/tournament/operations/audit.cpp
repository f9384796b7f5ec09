#include "tournament/operations/audit.hpp"

#include <map>
#include <set>
#include <span>

#include <fmt/format.h>

#include "tournament/event/lookup.hpp"
#include "tournament/event/teams.hpp"
#include "tournament/event/wording.hpp"
#include "tournament/operations/reporting.hpp"
#include "tournament/schedule/stage.hpp"

namespace steward::tournament {
namespace {

class Auditor {
 public:
  explicit Auditor(const Event& event) : event_(event), best_of_(event.scoring().best_of) {}

  std::vector<std::string> run() && {
    const Directory directory(event_);
    for (const Player& player : event_.players) {
      if (!player.is_removed() && directory.named(player.name) != player.id)
        faults_.push_back("two players are called " + player.name);
      if (player.in_place_of > event_.players.back().id)
        faults_.push_back(player.name + " has the place of nobody");
    }
    if (event_.is_log() && event_.has_divisions()) faults_.emplace_back("a log has several divisions");
    for (const Division& division : event_.divisions) {
      for (const Round& round : division.rounds) check_round(division, round);
      if (division.plan.has_teams()) check_fixtures(division);
    }
    return std::move(faults_);
  }

 private:
  void check_fixtures(const Division& division) {
    const Teams teams(event_, division.id);
    for (const Round& round : division.rounds) {
      if (const auto fault = teams.fault_in(round))
        faults_.push_back(fmt::format("in {}, {}", round_name(event_, division.id, round.number), *fault));
    }
  }

  void check_round(const Division& division, const Round& round) {
    const std::string name = round_name(event_, division.id, round.number);
    if (event_.is_log() != (round.stage == System::log) || (event_.is_log() && round.matches.size() > 1))
      faults_.push_back(name + " does not fit a log, whose every round is one recorded game");
    if (round.matches.empty() && !event_.is_log()) faults_.push_back(name + " has no matches");
    if (round.number > 1 && !round.matches.empty() && !traits_of(round.stage).eliminates &&
        round.stage != division.rounds[round.number - 2].stage) {
      faults_.push_back(fmt::format("{} is {}, but the round before it is not", name, systems[round.stage]));
    }
    PerPlayer<int> seats(event_);
    for (const Match& match : round.matches) {
      for (const PlayerId player : match.seats) {
        if (++seats[player] == 2)
          faults_.push_back(fmt::format("{} plays twice in {}", event_[player].name, name));
        if (!event_[player].has_come())
          faults_.push_back(fmt::format("player {} plays in {}, without having come", number(player), name));
        if (event_[player].division != division.id)
          faults_.push_back(fmt::format("{} plays in {}, outside their division", event_[player].name, name));
      }
      if (const std::string fault = fault_in(division, round, match); !fault.empty()) {
        faults_.push_back(
            fmt::format("{} {}", match_line(event_, {division.id, round.number, match.slot}), fault));
      }
    }
  }

  std::string fault_in(const Division& division, const Round& round, const Match& match) {
    const bool eliminates = traits_of(round.stage).eliminates;
    if (match.table && !tables_[round.number].insert(*match.table).second)
      return "shares its table with another match";
    if (!eliminates && match.seats.size() == 2 && event_[match.seats[0]].pool != event_[match.seats[1]].pool)
      return "is between players of different pools";
    if (!match.is_bye() && !event_.game_traits().can_seat(match.seats.size()))
      return fmt::format("is not a table of {}", events::game_titles[event_.game()]);
    if (!match.result)
      return round.number < division.rounds_paired() && !event_.is_log()
                 ? "has no result, although a later round is paired"
                 : "";
    if (eliminates && match.result->is_draw()) return "is a draw in a knockout";
    return match.is_bye() || fits(*match.result, best_of_)
               ? ""
               : fmt::format("is not a {} score", best_of_.name());
  }

  const Event& event_;
  events::BestOf best_of_;
  std::map<int, std::set<int>> tables_;  // by round
  std::vector<std::string> faults_;
};

}  // namespace

std::vector<std::string> audit(const Event& event) {
  return Auditor(event).run();
}

void require_sound(const Event& event, const std::string& file) {
  Diagnostics faults;
  for (const std::string& fault : audit(event))
    faults.error("bad-history", {file}, fault, "correct the file");
  if (faults.has_errors())
    throw bad_input("bad-history", "these results do not make up an event, so nothing was imported",
                    "correct them and import again", faults);
}

bool follows_its_plan(const Event& event, DivisionId id) {
  const Division& division = event[id];
  std::span<const Round> rest = division.rounds;
  for (const Stage* stage : stages_of(division.plan)) {
    if (rest.empty()) break;
    if (rest.front().stage != stage->traits.recorded_as) return false;
    rest = rest.subspan(rounds_of(division, *stage).size());
  }
  return rest.empty() && (division.rounds.empty() || current_stage(division).fits_its_rounds(event, id));
}

}  // namespace steward::tournament
