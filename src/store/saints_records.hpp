#pragma once

#include <vector>

#include "rules/saints/record.hpp"
#include "store/change.hpp"

namespace steward::store {

// In order of their numbers.
std::vector<saints::Record> load_saints_records(Database& database, EventId event);

void save_record(Change& change, const saints::Record& record);
void erase_record(Change& change, const saints::Record& record);

}  // namespace steward::store
