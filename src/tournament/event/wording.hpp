// Describes the parts of an event in words, for messages and the history.
#pragma once

#include <string>
#include <vector>

#include "tournament/event/event.hpp"

namespace steward::tournament {

// Returns "round 2", "Juniors round 2" if there are divisions, or "game 2" in a log.
std::string round_name(const Event& event, DivisionId division, int round);

// Returns a pool's letter: "A" for pool 1.
std::string pool_name(int pool);

// Describes a match: "Ann v Ben", "Ann 2-1 Ben", "Ann v Ben, agreed draw" or "Ann has a bye".
std::string match_line(const Event& event, const Match& match);

// Describes a result without the names: "2-1", "12, 9, 4" or "won in round 6 with Spirit 9".
std::string result_line(const Event& event, const Match& match);

// Describes a match with its round and table: "round 2, table 3: Ann 2-1 Ben".
std::string match_line(const Event& event, MatchId id);

// Describes a plan: "Basic, Swiss, 4 rounds, top 8".
std::string plan_line(const Plan& plan);

// Returns the name of the stage that follows a cut: "knockout" or "final table".
std::string bracket_or_final(const Plan& plan);

// Lists the chosen house rules: "keep-apart=strong, max-copies=3".
std::string rules_line(const HouseRules& rules, std::string_view separator = ", ");

// Describes an event's settings: "Saturday (Basic, Swiss, top 4; seed 7)".
std::string settings_line(const Event& event);

// Lists table numbers: "table 3", or "tables 1 to 12, 17 and 19".
std::string tables_line(std::vector<int> tables);

std::string names_line(const Event& event, const std::vector<PlayerId>& players);
std::vector<std::string> names_at(const Event& event, const Match& match);

// Returns the names of those who won. A shared win has several, and a draw or an open table has none.
std::vector<std::string> winners_at(const Event& event, const Match& match);

// Returns the day of a tournament, or the first and the last day of a log's games: "6 March 2027 to 24 April
// 2027".
std::string days_of(const Event& event);

}  // namespace steward::tournament
