#include "base/lookalikes.hpp"

#include <algorithm>
#include <set>

#include "base/names.hpp"
#include "base/prose.hpp"
#include "base/unicode.hpp"

namespace steward {
namespace {

// Returns the lookup keys of a name. Two names look alike if they share a key. The keys are the name itself,
// the name with its words sorted, and each variant with one letter removed or with two adjacent letters
// marked as interchangeable.
std::set<std::string> keys_of(const std::string& name) {
  constexpr std::size_t longest = 60;
  constexpr std::size_t shortest_to_lose_a_letter = 4;
  std::vector<std::string> words = words_in(name);
  if (words.empty()) return {};
  const std::u32string whole = unicode::decode(join(words, ""));
  std::set<std::string> keys;
  const auto add = [&](std::u32string_view letters) {
    std::string key;
    for (const char32_t letter : letters) unicode::append(key, letter);
    keys.insert(key);
  };
  add(whole);
  std::size_t start = 0;
  for (const std::string& word : words) {
    const std::size_t end = start + unicode::decode(word).size();
    const bool may_slip = whole.size() <= longest && end - start >= 3 && unicode::is_letter(whole[start]);
    for (std::size_t i = start; may_slip && i < end; ++i) {
      if (i + 1 < end)
        add(std::u32string(whole).replace(
            i, 2, {U'~', std::min(whole[i], whole[i + 1]), std::max(whole[i], whole[i + 1])}));
      if (whole.size() < shortest_to_lose_a_letter) continue;
      // A different first letter counts as a typo only in a name of several words: "Kara Diaz" looks like
      // "Cara Diaz", but "Molly" does not look like "Polly".
      if (i > 0 || words.size() > 1) add(std::u32string(whole).erase(i, 1));
    }
    start = end;
  }
  std::ranges::sort(words);
  keys.insert(join(words, ""));
  return keys;
}

// Returns whether both names have the same length of at most four letters, and are not anagrams. Distinct
// names that short, such as Mark and Mary, too often differ in only one letter.
bool are_two_short_names(const std::string& a, const std::string& b) {
  const std::u32string first = unicode::decode(join(words_in(a), ""));
  const std::u32string second = unicode::decode(join(words_in(b), ""));
  return first.size() <= 4 && first.size() == second.size() && !std::ranges::is_permutation(first, second);
}

}  // namespace

void Lookalikes::add(const std::string& name) {
  // The cap keeps a large number of similar names from making the search quadratic.
  constexpr std::size_t most_for_a_key = 8;
  for (const std::string& key : keys_of(name)) {
    if (auto& sharing = by_key_[key]; sharing.size() < most_for_a_key) sharing.push_back(names_.size());
  }
  names_.push_back(name);
}

std::vector<std::string> Lookalikes::of(const std::string& name) const {
  std::set<std::size_t> found;
  for (const std::string& key : keys_of(name)) {
    if (const auto sharing = by_key_.find(key); sharing != by_key_.end())
      found.insert(sharing->second.begin(), sharing->second.end());
  }
  std::vector<std::string> alike;
  for (const std::size_t index : found) {
    if (person_key(names_[index]) != person_key(name) && !are_two_short_names(names_[index], name))
      alike.push_back(names_[index]);
  }
  return alike;
}

}  // namespace steward
