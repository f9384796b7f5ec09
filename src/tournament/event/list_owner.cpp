#include "tournament/event/list_owner.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "base/names.hpp"
#include "base/prose.hpp"

namespace steward::tournament {
namespace {

// Returns the words of the text, without numbers and the words that people add to the name of a list.
std::vector<std::string> name_words(std::string_view text) {
  static constexpr std::array<std::string_view, 16> added{
      "s",     "deck",    "decklist", "list", "basic", "competitive", "final", "new",
      "fixed", "updated", "copy",     "of",   "v",     "for",         "my",    "cards"};
  std::vector<std::string> words = words_in(text);
  std::erase_if(
      words, [](const std::string& word) { return parse_int(word) || std::ranges::count(added, word) > 0; });
  return words;
}

std::vector<PlayerId> in_both(const std::vector<PlayerId>& a, const std::vector<PlayerId>& b) {
  std::vector<PlayerId> both;
  std::ranges::set_intersection(a, b, std::back_inserter(both));
  return both;
}

}  // namespace

ListOwners::ListOwners(const Event& event) : event_(event) {
  for (const PlayerId player : event.entered()) {
    const std::vector<std::string> words = words_in(event[player].name);
    by_whole_name_[join(words, "")].push_back(player);
    if (const auto tag = event[player].name.rfind(" ("); tag != std::string::npos)
      by_name_before_tag_[join(words_in(event[player].name.substr(0, tag)), "")].push_back(player);
    for (const std::string& word : std::set(words.begin(), words.end())) by_word_[word].push_back(player);
  }
}

std::vector<PlayerId> ListOwners::meant_by(std::string_view text) const {
  const std::vector<std::string> words = name_words(text);
  for (const std::string& whole : {join(words_in(text), ""), join(words, "")}) {
    if (const auto found = by_whole_name_.find(whole); found != by_whole_name_.end() && !whole.empty())
      return found->second;
  }
  std::vector<PlayerId> players;
  for (const std::string& word : words) {
    const auto found = by_word_.find(word);
    if (found == by_word_.end()) return {};
    players = &word == &words.front() ? found->second : in_both(players, found->second);
  }
  return players;
}

// The child who is entered as "Sam Lee (2)" writes "Sam Lee" too.
std::vector<PlayerId> ListOwners::with_namesakes(std::vector<PlayerId> players, std::string_view name) const {
  const auto tagged = by_name_before_tag_.find(join(words_in(name), ""));
  if (tagged == by_name_before_tag_.end()) return players;
  std::set<PlayerId> all(players.begin(), players.end());
  all.insert(tagged->second.begin(), tagged->second.end());
  return {all.begin(), all.end()};
}

// "Ann Smith" is not the Ann Lee who is entered, whereas "Ann's water deck" may well be hers.
bool ListOwners::names_another_child(std::string_view text, PlayerId player) const {
  const std::vector<std::string> words = name_words(text);
  const std::vector<std::string> own = name_words(event_[player].name);
  return words == words_in(text) && words.size() == 2 && own.size() > 1 && words.front() == own.front() &&
         !own.back().starts_with(words.back()) && !words.back().starts_with(own.back());
}

std::vector<PlayerId> ListOwners::owners_of(const std::vector<std::string>& names,
                                            std::string_view file_stem) const {
  std::vector<PlayerId> players = meant_by(file_stem);
  bool is_named = !players.empty();
  for (const std::string& name : names) {
    if (const std::vector<PlayerId> meant = with_namesakes(meant_by(name), name); !meant.empty()) {
      players = std::exchange(is_named, true) ? in_both(players, meant) : meant;
    } else {
      std::erase_if(players, [&](PlayerId player) { return names_another_child(name, player); });
    }
  }
  return players;
}

}  // namespace steward::tournament
