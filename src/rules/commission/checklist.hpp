// The set-up that deal.hpp performs, written as instructions for players who shuffle real cards.
#pragma once

#include <string>
#include <vector>

#include "rules/commission/setup.hpp"

namespace steward::commission {

struct ChecklistSection {
  std::string title;
  std::vector<std::string> steps;  // numbered from 1, continuing across sections
};

std::vector<ChecklistSection> checklist(const Setup& setup);

// Returns how many cards of each type the set-up needs, as phrases such as "3 Locations".
std::vector<std::string> cards_wanted(const Setup& setup);

}  // namespace steward::commission
