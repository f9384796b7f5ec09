#pragma once

#include "tournament/ranking/season.hpp"
#include "views/view.hpp"

namespace steward::views {

std::string render(const tournament::Season& season, const AsText&);
void render(const tournament::Season& season, const AsJson& out);
Table render(const tournament::Season& season, AsTable);

}  // namespace steward::views
