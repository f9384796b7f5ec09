#pragma once

#include <set>

#include "tournament/event/event.hpp"

namespace steward::tournament {

// Numbers the matches of the division's last round that have no table yet. It comes after pairing, so a fixed
// table never changes who meets. No number is shared with another division's last round, or its round of the
// same number: a table and a round always name one match.
Notices assign_tables(Event& event, DivisionId division);

// The tables of every division's last round, and of its round with this number.
std::multiset<int> tables_in_use(const Event& event, int round_number);

}  // namespace steward::tournament
