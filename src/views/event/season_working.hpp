// `season --explain`: each of one player's events, with its place and points.
#pragma once

#include <string>

#include "tournament/ranking/season.hpp"
#include "views/view.hpp"

namespace steward::views {

struct SeasonWorking {
  tournament::Season season;
  tournament::PersonId person{};
};

std::string render(const SeasonWorking& working, const AsText&);
void render(const SeasonWorking& working, const AsJson& out);
Table render(const SeasonWorking& working, AsTable);

}  // namespace steward::views
