// The players' names in a recorded game, for whatever changes them in every game alike.
#pragma once

#include <string>
#include <vector>

#include "rules/commission/record.hpp"
#include "rules/saints/record.hpp"
#include "rules/timeline/record.hpp"

namespace steward {

template <class Players>
std::vector<std::string*> names_of(Players& players) {
  std::vector<std::string*> names;
  names.reserve(players.size());
  for (auto& player : players) names.push_back(&player.name);
  return names;
}

inline std::vector<std::string*> names_in(saints::Record& record) {
  return names_of(record.seats);
}
inline std::vector<std::string*> names_in(commission::Record& record) {
  return names_of(record.setup.players);
}
inline std::vector<std::string*> names_in(timeline::Record& record) {
  return {&record.name};
}

}  // namespace steward
