#pragma once

#include <string>

#include "rules/core/diagnostic.hpp"
#include "rules/saints/record.hpp"
#include "views/view.hpp"

namespace steward::views {

struct SaintsRecorded {
  std::string event;
  saints::Record record;
  Diagnostics notes;
};

std::string render(const SaintsRecorded& recorded, AsText);
Json::Object render(const SaintsRecorded& recorded, AsJson);

}  // namespace steward::views
