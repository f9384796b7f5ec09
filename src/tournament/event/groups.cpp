#include "tournament/event/groups.hpp"

#include <algorithm>
#include <array>
#include <unordered_map>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/lookalikes.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"

namespace steward::tournament {
namespace {

std::vector<std::string> significant_words(std::string_view name) {
  static constexpr std::array<std::string_view, 5> idle{"the", "church", "parish", "family", "and"};
  std::vector<std::string> words =
      words_in(replace_all(replace_all(replace_all(name, "'s", "s"), "’s", "s"), "'S", "s"));
  std::erase_if(words, [](const std::string& word) { return std::ranges::count(idle, word) > 0; });
  for (std::string& word : words) {
    if (word == "saint") word = "st";
    if (word == "mount") word = "mt";
    if (word.size() > 3 && word.ends_with('s')) word.pop_back();
  }
  return words;
}

}  // namespace

std::vector<Group> groups_of(const Event& event) {
  std::vector<Group> groups;
  std::unordered_map<std::string, std::size_t> positions;
  for (const Player& player : event.players) {
    if (player.group.empty()) continue;
    const auto [position, fresh] = positions.emplace(person_key(player.group), groups.size());
    if (fresh) groups.push_back({player.group});
    groups[position->second].players.push_back(player.id);
  }
  return groups;
}

std::string group_key(std::string_view name) {
  const std::string key = join(significant_words(name), "");
  return key.empty() ? person_key(name) : key;
}

std::vector<std::vector<std::string>> alike_groups(const std::vector<std::string>& names) {
  // St Mark's is not St Mary's, so short words must be equal.
  constexpr std::size_t shortest_word = 6;
  Lookalikes index(shortest_word);
  std::vector<std::vector<std::string>> sets;
  for (const std::string& name : names) {
    const std::string words = join(significant_words(name), " ");
    if (const std::vector<std::size_t> alike = index.of(words); !alike.empty()) {
      sets[alike.front()].push_back(name);
    } else {
      index.add(words);
      sets.push_back({name});
    }
  }
  std::erase_if(sets, [](const auto& set) { return set.size() == 1; });
  return sets;
}

Diagnostics lookalike_groups(const std::vector<std::string>& names, const Suggestion& merge) {
  constexpr int most_warnings = 30;
  Diagnostics warnings;
  for (const std::vector<std::string>& set : alike_groups(names)) {
    if (warnings.count(Severity::warning) == most_warnings) break;
    Suggestion command = merge;
    command.arguments = {set.begin() + 1, set.end()};
    command.arguments.emplace_back(set.front());
    warnings.warning(
        "similar-groups", {},
        fmt::format("the groups {} look alike, but count separately", and_list(mapped(set, in_quotes))),
        "if they are one, join them with " + command);
  }
  return warnings;
}

Diagnostics lookalike_groups(const Event& event) {
  std::vector<Group> groups = groups_of(event);
  std::ranges::stable_sort(groups, std::greater(), [](const Group& group) { return group.players.size(); });
  return lookalike_groups(mapped(groups, &Group::name), suggest("group merge"));
}

std::vector<PlayerId> merge_groups(Event& event, const std::vector<std::string>& from,
                                   const std::string& into) {
  const auto keys = mapped(from, plain_key);
  std::vector<PlayerId> moved;
  for (Player& player : event.players) {
    if (player.group.empty() || std::ranges::count(keys, plain_key(player.group)) == 0) continue;
    if (std::exchange(player.group, into) != into) moved.push_back(player.id);
  }
  return moved;
}

}  // namespace steward::tournament
