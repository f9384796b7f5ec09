// What an event remembers about the lists that it has read, so that nothing is asked twice.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/names.hpp"
#include "tournament/people/group_names.hpp"
#include "tournament/people/mention.hpp"

namespace steward::tournament {

// A player as a list gave them, before the organiser changed or removed anything.
struct SignUp {
  PlayerId player{};
  std::string name;
  std::string group;
  std::optional<DivisionId> division;
  std::optional<int> fixed_table;
  std::optional<int> seed;
  bool is_row = true;  // It came from a file, and not from a typed command.
  // The name stands for this player in other events too. It does not once another child has taken the place.
  bool is_alias = true;

  bool operator==(const SignUp&) const = default;
};

// Returns a sign-up that gives a player's present details.
inline SignUp as_signed_up(const Player& player) {
  return {player.id,          player.name,        player.group, player.division,
          player.fixed_table, player.chosen_seed, false};
}

// Returns the parts of `now` that say something else than `before` did. The other details are left empty.
inline SignUp news_in(SignUp now, const SignUp& before) {
  if (plain_key(now.group) == plain_key(before.group)) now.group.clear();
  if (now.division == before.division) now.division.reset();
  if (now.fixed_table == before.fixed_table) now.fixed_table.reset();
  if (now.seed == before.seed) now.seed.reset();
  return now;
}

inline bool has_news(const SignUp& now, const SignUp& before) {
  const SignUp news = news_in(now, before);
  return !news.group.empty() || news.division || news.fixed_table || news.seed;
}

// The options that a form was imported with.
struct FormOptions {
  std::string shape;  // It recognises the form by its headings, without holding them.
  std::vector<std::string> columns;
  std::vector<std::string> ages;
};

// What one command adds to the event's memory.
struct Remembered {
  std::map<std::size_t, SignUp> sign_ups;  // by position among the event's sign-ups
  std::vector<GroupSpelling> spellings;
  std::optional<FormOptions> form;
};

}  // namespace steward::tournament
