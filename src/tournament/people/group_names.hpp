// Gives each group one spelling, however the children of a list have written it.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "tournament/event/event.hpp"
#include "tournament/people/answers.hpp"

namespace steward::tournament {

// Records that a name stands for a group that is spelled otherwise.
struct GroupSpelling {
  std::string spelling;
  std::string group;
  bool is_for_all_events = true;  // Two groups that are not alike may have been merged for one event only.
};

class GroupNames {
 public:
  // `elsewhere` holds the groups of other events, and `spellings` the answers so far, the oldest first.
  GroupNames(const Event& event, const std::vector<std::string>& elsewhere,
             const std::vector<GroupSpelling>& spellings);

  // Rewrites each of these names with the usual spelling of its group. Names that differ only in case or
  // punctuation are one group. For other new names that look like a group, it throws one question that has
  // all of the spellings. Returns the answers to remember.
  std::vector<GroupSpelling> respell(const std::vector<std::string*>& names, Answers& answers);

 private:
  std::vector<GroupSpelling> settle(const std::vector<std::string>& alike, Answers& answers);

  std::vector<std::string> known_;           // this event's first
  std::map<std::string, std::string> here_;  // the spelling to use, by plain_key
  std::set<std::string> known_keys_;
};

}  // namespace steward::tournament
