// How messages and the history speak of an event's parts.
#pragma once

#include <string>
#include <vector>

#include "tournament/event/event.hpp"

namespace steward::tournament {

// "round 2", or "Juniors round 2" where there are divisions.
std::string round_name(const Event& event, DivisionId division, int round);

// "A" for the first.
std::string pool_name(int pool);

// "Ann v Ben", "Ann 2-1 Ben", "Ann v Ben, agreed draw", "Ann has a bye".
std::string match_line(const Event& event, const Match& match);

// Without the names: "2-1", "12, 9, 4", "won in round 6, with Spirit 9".
std::string result_line(const Event& event, const Match& match);

// "round 2, table 3: Ann 2-1 Ben".
std::string match_line(const Event& event, MatchId id);

// "Basic, Swiss, 4 rounds, top 8".
std::string plan_line(const Plan& plan);

// What a cut leads to: "knockout" or "final table".
std::string bracket_or_final(const Plan& plan);

// "keep-apart=strong, max-copies=3".
std::string rules_line(const HouseRules& rules, std::string_view separator = ", ");

// "Saturday (Basic, Swiss, top 4; seed 7)".
std::string settings_line(const Event& event);

// "table 3", "tables 1 to 12, 17 and 19".
std::string tables_line(std::vector<int> tables);

std::string names_line(const Event& event, const std::vector<PlayerId>& players);
std::vector<std::string> names_at(const Event& event, const Match& match);

// Returns the names of those who won. A shared win has several, and a draw or an open table has none.
std::vector<std::string> winners_at(const Event& event, const Match& match);

// Returns the day of a tournament, or the first and the last day of a log's games: "6 March 2027 to 24 April
// 2027".
std::string days_of(const Event& event);

}  // namespace steward::tournament
