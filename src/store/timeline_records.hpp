#pragma once

#include <vector>

#include "rules/timeline/record.hpp"
#include "store/change.hpp"

namespace steward::store {

// In order of their numbers.
std::vector<timeline::Record> load_timeline_records(Database& database, EventId event);

void save_record(Change& change, const timeline::Record& record);
void erase_record(Change& change, const timeline::Record& record);

}  // namespace steward::store
