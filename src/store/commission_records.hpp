#pragma once

#include <vector>

#include "rules/commission/record.hpp"
#include "store/change.hpp"

namespace steward::store {

// In the order recorded.
std::vector<commission::Record> load_commission_records(Database& database, EventId event);

// Adds the record, or replaces the one with its number, which must have as many players.
void save_record(Change& change, const commission::Record& record);
void erase_record(Change& change, const commission::Record& record);

}  // namespace steward::store
