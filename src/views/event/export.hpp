// An event written out in full.
#pragma once

#include <map>
#include <string>

#include "views/event/players.hpp"

namespace steward::views {

struct Export {
  tournament::Event event;
  Decks decks;
  std::map<tournament::MatchId, std::string> sheets;
};

Json::Object render(const Export& whole, AsJson);
Rows render(const Export& whole, AsCsv);

}  // namespace steward::views
