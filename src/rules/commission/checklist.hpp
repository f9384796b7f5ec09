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

}  // namespace steward::commission
