#pragma once

#include "tournament/season.hpp"
#include "views/view.hpp"

namespace steward::views {

std::string render(const tournament::Season& season, const AsText&);
Json::Object render(const tournament::Season& season, AsJson);
Rows render(const tournament::Season& season, AsCsv);

}  // namespace steward::views
