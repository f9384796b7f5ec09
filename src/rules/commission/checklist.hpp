// The set-up of deal.hpp as steps, for people who shuffle for themselves.
#pragma once

#include <string>
#include <vector>

#include "rules/commission/setup.hpp"

namespace steward::commission {

struct ChecklistSection {
  std::string title;
  std::vector<std::string> steps;  // numbered from 1, through all sections
};

std::vector<ChecklistSection> checklist(const Setup& setup);

// How many cards of each type the set-up takes, as phrases such as "3 Locations".
std::vector<std::string> cards_wanted(const Setup& setup);

}  // namespace steward::commission
