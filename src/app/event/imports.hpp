// `player import`: takes the players to enter from a file, from an earlier event, or from the season's table.
#pragma once

#include <string>
#include <vector>

#include "app/event/entries.hpp"
#include "tournament/ranking/season_terms.hpp"

namespace steward::app {

// How to read a sign-up sheet. What is not given is taken from the last time that the same form was imported.
struct FormTerms {
  std::vector<std::string> ages;  // as typed: "Juniors=7-10"
  bool splits_names = false;
  bool recalls = true;
};

views::Receipt import_players(const Scope& scope, Catalogs& catalogs, const formats::TablePath& source,
                              const FormTerms& form, const EntryTerms& terms);

// Enters every player of an earlier event who is not entered yet, with their group, division and fixed table.
views::Receipt import_players_of(const Scope& scope, Catalogs& catalogs, const std::string& earlier,
                                 const EntryTerms& terms);

struct PlayOffs {
  tournament::SeasonTerms season;
  int places = 0;                  // in each of the season's tables
  std::vector<std::string> picks;  // the organiser's choice among those who are level for the last place
};

// Enters and seeds the best of the season, and takes the event out of it.
views::Receipt import_season_top(const Scope& scope, Catalogs& catalogs, const PlayOffs& play_offs,
                                 EntryTerms terms);

}  // namespace steward::app
