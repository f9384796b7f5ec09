#pragma once

#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace steward {

// Finds names that may be misspellings of each other: they have the same letters, the same words in another
// order, or differ by one slip. A slip adds, drops or changes one letter, or swaps two. A difference in a
// digit or in the first letter of a word is never a slip: "Player 1" is not "Player 2", and "Molly" is not
// "Polly".
class Lookalikes {
 public:
  // A word of fewer than `shortest_word` letters has no slips.
  explicit Lookalikes(std::size_t shortest_word = 2) : shortest_word_(shortest_word) {}

  // Adds a name. Names are numbered from 0 in the order in which they are added.
  void add(std::string_view name);
  // Returns the numbers of the added names that look like `name`, in rising order.
  std::vector<std::size_t> of(std::string_view name) const;

 private:
  struct Spelling {
    std::u32string letters;
    std::vector<bool> may_slip;  // for each of the letters
    std::string sorted_words;
  };

  Spelling spelling_of(std::string_view name) const;
  static std::vector<std::size_t> keys_of(const Spelling& name);
  static bool is_slip(const Spelling& longer, const Spelling& shorter);

  std::size_t shortest_word_;
  std::vector<Spelling> names_;
  std::unordered_map<std::size_t, std::vector<std::size_t>> by_key_;
};

}  // namespace steward
