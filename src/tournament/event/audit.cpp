#include "tournament/event/audit.hpp"

#include <map>
#include <set>

#include <fmt/format.h>

#include "tournament/event/lookup.hpp"
#include "tournament/event/wording.hpp"

namespace steward::tournament {
namespace {

class Auditor {
 public:
  explicit Auditor(const Event& event) : event_(event) {}

  std::vector<std::string> run() && {
    const Directory directory(event_);
    for (const Player& player : event_.players) {
      if (directory.named(player.name) != player.id)
        faults_.push_back("two players are called " + player.name);
    }
    for (const Division& division : event_.divisions) {
      for (const Round& round : division.rounds) check_round(division, round);
    }
    return std::move(faults_);
  }

 private:
  void check_round(const Division& division, const Round& round) {
    const std::string name = round_name(event_, division.id, round.number);
    if (round.matches.empty()) faults_.push_back(name + " has no matches");
    if (round.number > 1 && !round.matches.empty() && round.stage != System::knockout &&
        round.stage != division.rounds[round.number - 2].stage) {
      faults_.push_back(fmt::format("{} is {}, but the round before it is not", name, systems[round.stage]));
    }
    PerPlayer<int> seats(event_);
    for (const Match& match : round.matches) {
      for (const Side side : {Side::first, Side::second}) {
        const auto player = match.at(side);
        if (player && ++seats[*player] == 2)
          faults_.push_back(fmt::format("{} plays twice in {}", event_[*player].name, name));
        if (player && event_[*player].division != division.id) {
          faults_.push_back(
              fmt::format("{} plays in {}, outside their division", event_[*player].name, name));
        }
      }
      if (const char* fault = fault_in(division, round, match)) {
        faults_.push_back(
            fmt::format("{} {}", match_line(event_, {division.id, round.number, match.slot}), fault));
      }
    }
  }

  const char* fault_in(const Division& division, const Round& round, const Match& match) {
    if (match.table && !tables_[round.number].insert(*match.table).second)
      return "shares its table with another match";
    if (!match.result)
      return round.number < division.rounds_paired() ? "has no result, although a later round is paired"
                                                     : nullptr;
    if (round.stage == System::knockout && match.result->is_draw()) return "is a draw in a knockout";
    return is_possible(match.result->score) ? nullptr : "is not a best-of-three score";
  }

  const Event& event_;
  std::map<int, std::set<int>> tables_;  // by round
  std::vector<std::string> faults_;
};

}  // namespace

std::vector<std::string> audit(const Event& event) {
  return Auditor(event).run();
}

}  // namespace steward::tournament
