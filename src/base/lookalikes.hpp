#pragma once

#include <string>
#include <unordered_map>
#include <vector>

namespace steward {

// Finds names that may belong to the same person: they differ in accents, in word order, or by one typo. A
// difference in a number or an initial is never taken for a typo: "Player 1" is not "Player 2", and "Ann B."
// is not "Ann C."
class Lookalikes {
 public:
  void add(const std::string& name);
  // Returns the added names that look like `name`, in the order in which they were added. `name` itself is
  // left out.
  std::vector<std::string> of(const std::string& name) const;

 private:
  std::vector<std::string> names_;
  std::unordered_map<std::string, std::vector<std::size_t>> by_key_;
};

}  // namespace steward
