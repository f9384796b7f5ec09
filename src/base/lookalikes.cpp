#include "base/lookalikes.hpp"

#include <algorithm>
#include <functional>
#include <set>

#include "base/names.hpp"
#include "base/prose.hpp"
#include "base/unicode.hpp"

namespace steward {

Lookalikes::Spelling Lookalikes::spelling_of(std::string_view name) const {
  Spelling spelling;
  std::vector<std::string> words = words_in(name);
  for (const std::string& word : words) {
    const std::u32string letters = unicode::decode(word);
    spelling.letters += letters;
    spelling.may_slip.push_back(false);
    spelling.may_slip.resize(spelling.letters.size(),
                             letters.size() >= shortest_word_ && unicode::is_letter(letters.front()));
  }
  std::ranges::sort(words);
  spelling.sorted_words = join(words, " ");
  return spelling;
}

// Two names that are one slip apart become equal when at most one letter is taken from each, so they share a
// key.
std::vector<std::size_t> Lookalikes::keys_of(const Spelling& name) {
  if (name.letters.empty()) return {};
  const std::hash<std::u32string> hash;
  std::vector keys{hash(name.letters), std::hash<std::string>()(name.sorted_words)};
  for (std::size_t i = 0; i < name.letters.size(); ++i) {
    if (name.may_slip[i]) keys.push_back(hash(std::u32string(name.letters).erase(i, 1)));
  }
  return keys;
}

bool Lookalikes::is_slip(const Spelling& longer, const Spelling& shorter) {
  // Different names of up to four letters, such as Mark and Mary, too often differ in only one of them.
  constexpr std::size_t short_name = 4;
  const std::u32string_view a = longer.letters;
  const std::u32string_view b = shorter.letters;
  for (std::size_t i = 1; i < a.size() && a.substr(0, i) == b.substr(0, i); ++i) {
    if (!longer.may_slip[i]) continue;
    if (a.substr(i + 1) == b.substr(i)) return true;
    if (a.size() != b.size() || !shorter.may_slip[i]) continue;
    if (a.size() > short_name && a.substr(i + 1) == b.substr(i + 1)) return true;
    if (i + 1 < a.size() && a[i] == b[i + 1] && a[i + 1] == b[i] && a.substr(i + 2) == b.substr(i + 2))
      return true;
  }
  return false;
}

void Lookalikes::add(std::string_view name) {
  // The cap keeps a large number of similar names from making the search quadratic.
  constexpr std::size_t most_for_a_key = 8;
  for (const std::size_t key : keys_of(names_.emplace_back(spelling_of(name)))) {
    if (auto& sharing = by_key_[key]; sharing.size() < most_for_a_key) sharing.push_back(names_.size() - 1);
  }
}

std::vector<std::size_t> Lookalikes::of(std::string_view name) const {
  const Spelling own = spelling_of(name);
  std::set<std::size_t> found;
  for (const std::size_t key : keys_of(own)) {
    if (const auto sharing = by_key_.find(key); sharing != by_key_.end())
      found.insert(sharing->second.begin(), sharing->second.end());
  }
  std::vector alike(found.begin(), found.end());
  std::erase_if(alike, [&](std::size_t number) {
    const Spelling& other = names_[number];
    if (own.letters == other.letters || own.sorted_words == other.sorted_words) return false;
    return own.letters.size() < other.letters.size() ? !is_slip(other, own) : !is_slip(own, other);
  });
  return alike;
}

}  // namespace steward
