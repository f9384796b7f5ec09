// Children's names, for a page that strangers may see.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "base/keywords.hpp"

namespace steward {

enum class NameStyle { full, initial, first };
inline constexpr auto name_styles = keywords<NameStyle>("full", "initial", "first");

// "Sam Taylor" and "Calvary", of "Sam Taylor (Calvary)". The tag is empty if there is none.
std::pair<std::string, std::string> split_tag(const std::string& name);

// Changes each name to "Ann L." or "Ann", keeping as much more as tells it from the others. One person may be
// among them many times.
void shorten_names(const std::vector<std::string*>& names, NameStyle style);

// A person by their full name, and the name of their group.
struct Membership {
  std::string person;
  std::string* group;
};

// Cuts the surnames in groups' names to an initial: those of a group's own members, of anyone whose first
// name is there too, and any beside the word "family". Groups that differed still do.
void shorten_groups(const std::vector<Membership>& members);

// Cuts the surname of any of these people in the title of an event.
std::string shortened_title(const std::string& title, const std::vector<std::string>& people);

}  // namespace steward
