// Finds the player to whom a deck list belongs.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "tournament/event/event.hpp"

namespace steward::tournament {

class ListOwners {
 public:
  explicit ListOwners(const Event& event);

  // Returns the players whom a `Name:` line or a file's name may mean, as "ann_lee-deck2" means Ann Lee. A
  // number alone means nobody, as files are also numbered in the order in which they arrive.
  std::vector<PlayerId> meant_by(std::string_view text) const;

  // Returns the players who fit both the list's names and its file's name, as far as these fit anybody. The
  // list has an owner only if that is exactly one.
  std::vector<PlayerId> owners_of(const std::vector<std::string>& names, std::string_view file_stem) const;

 private:
  std::vector<PlayerId> with_namesakes(std::vector<PlayerId> players, std::string_view name) const;
  bool names_another_child(std::string_view text, PlayerId player) const;

  const Event& event_;
  std::map<std::string, std::vector<PlayerId>> by_whole_name_;
  std::map<std::string, std::vector<PlayerId>> by_word_;
  std::map<std::string, std::vector<PlayerId>> by_name_before_tag_;
};

}  // namespace steward::tournament
