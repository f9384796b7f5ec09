#pragma once

#include <string>
#include <unordered_map>
#include <vector>

namespace steward {

// Finds the names that may be one person's: with other accents, the words in another order, or one slip of
// the fingers. Numbers and initials never slip, as Player 1 is not Player 2, nor Ann B. Ann C.
class Lookalikes {
 public:
  void add(const std::string& name);
  // In the order of adding, and without the name itself.
  std::vector<std::string> of(const std::string& name) const;

 private:
  std::vector<std::string> names_;
  std::unordered_map<std::string, std::vector<std::size_t>> by_key_;
};

}  // namespace steward
