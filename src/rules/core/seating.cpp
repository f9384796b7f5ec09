#include "rules/core/seating.hpp"

#include <algorithm>
#include <set>

#include "base/error.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"

namespace steward {

std::string default_name(std::size_t seat) {
  return "Player " + std::to_string(seat + 1);
}

std::vector<int> table_sizes(int players, int seats) {
  const int tables = (players + seats - 1) / seats;
  std::vector<int> sizes(tables);
  for (int table = 0; table < tables; ++table)
    sizes[table] = players / tables + (table < players % tables ? 1 : 0);
  return sizes;
}

void require_different(const std::vector<std::string>& names) {
  std::set<std::string> keys;
  for (const std::string& name : names) {
    if (keys.insert(person_key(name)).second) continue;
    throw refused("duplicate-player", "two players are called " + in_quotes(name),
                  "add an initial to one of them");
  }
}

std::size_t seat_among(const std::vector<std::string>& names, std::string_view typed) {
  if (const auto named = std::ranges::find(names, person_key(typed), person_key); named != names.end())
    return static_cast<std::size_t>(named - names.begin());
  if (const auto place = parse_int(typed); place >= 1 && place <= std::ssize(names))
    return static_cast<std::size_t>(*place - 1);
  const std::vector<std::string_view> choices(names.begin(), names.end());
  throw bad_input("unknown-player", in_quotes(typed) + " is not one of the players",
                  suggest_word(typed, choices));
}

}  // namespace steward
