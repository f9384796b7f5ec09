// Whole events: the list of them, and one written out in full.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "views/event/players.hpp"

namespace steward::views {

struct EventList {
  struct Entry {
    std::string name;
    bool finished = false;
    int players = 0;
    int rounds = 0;
  };

  std::vector<Entry> events;
};

std::string render(const EventList& list, AsText);
Json::Object render(const EventList& list, AsJson);
Rows render(const EventList& list, AsCsv);

struct Export {
  tournament::Event event;
  Decks decks;
  std::map<tournament::MatchId, std::string> sheets;
};

Json::Object render(const Export& whole, AsJson);
Rows render(const Export& whole, AsCsv);

}  // namespace steward::views
