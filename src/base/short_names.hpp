// Shortens children's names for pages that strangers may see.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "base/keywords.hpp"

namespace steward {

enum class NameStyle { full, initial, first };
inline constexpr auto name_styles = keywords<NameStyle>("full", "initial", "first");

// Splits "Sam Taylor (Calvary)" into the name "Sam Taylor" and the tag "Calvary". The tag is empty if there
// is none.
std::pair<std::string, std::string> split_tag(const std::string& name);

// Shortens each name in place to "Ann L." or "Ann", keeping as much more of it as is needed to tell it from
// the others. The same person may appear in `names` many times.
void shorten_names(const std::vector<std::string*>& names, NameStyle style);

// A person's full name, and the name of their group.
struct Membership {
  std::string person;
  std::string* group;
};

// Shortens the surnames in group names to an initial, in place. This applies to the surnames of the group's
// own members, the surname of anyone whose first name is also in the group's name, and a name next to the
// word "family". Group names that were different stay different.
void shorten_groups(const std::vector<Membership>& members);

// Returns an event's title with the surname of any of these people shortened to an initial.
std::string shortened_title(const std::string& title, const std::vector<std::string>& people);

}  // namespace steward
