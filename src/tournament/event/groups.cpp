#include "tournament/event/groups.hpp"

#include <algorithm>
#include <array>
#include <unordered_map>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/lists.hpp"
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

// Returns the name's key, and its variants with one letter deleted, so that two names that differ by one typo
// share a variant. Short words, numbers and first letters are left whole, because Team A is not Team B, and
// Eastside is not Westside.
std::vector<std::string> keys_with_typos(std::string_view name) {
  constexpr std::size_t shortest_word = 6;
  constexpr std::size_t longest_key = 40;
  const std::string key = group_key(name);
  std::vector<std::string> keys{key};
  std::size_t start = 0;
  for (const std::string& word :
       key.size() > longest_key ? std::vector<std::string>() : significant_words(name)) {
    const bool may_slip = word.size() >= shortest_word && word.front() >= 'a' && word.front() <= 'z';
    for (std::size_t i = 1; may_slip && i < word.size(); ++i)
      keys.push_back(std::string(key).erase(start + i, 1));
    start += word.size();
  }
  return keys;
}

constexpr int most_warnings = 30;

// Returns the position of each name that looks like an earlier one, paired with the earlier name's position.
std::vector<std::pair<std::size_t, std::size_t>> alike_among(const std::vector<std::string>& names) {
  std::unordered_map<std::string, std::size_t> first_with;
  std::vector<std::pair<std::size_t, std::size_t>> pairs;
  for (std::size_t i = 0; i < names.size(); ++i) {
    const std::vector<std::string> keys = keys_with_typos(names[i]);
    const auto shared =
        std::ranges::find_if(keys, [&](const std::string& key) { return first_with.contains(key); });
    if (shared != keys.end()) {
      pairs.emplace_back(i, first_with.at(*shared));
      continue;
    }
    for (const std::string& key : keys) first_with.emplace(key, i);
  }
  return pairs;
}

Error unknown_group(const Event& event, const std::vector<Group>& groups, std::string_view typed) {
  NearestName nearest(typed);
  for (const Group& group : groups) nearest.consider(group.name);
  return bad_input("unknown-group", fmt::format("{} has no group {}", event.name, in_quotes(typed)),
                   nearest.best() ? fmt::format("did you mean {}?", in_quotes(*nearest.best()))
                                  : suggest("group list") + " shows them");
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

Diagnostics lookalike_groups(const Event& event, const std::optional<std::vector<PlayerId>>& among) {
  PerPlayer<bool> concerned(event, !among);
  for (const PlayerId player : among.value_or(std::vector<PlayerId>())) concerned[player] = true;
  const auto concerns = [&](const Group& group) {
    return std::ranges::any_of(group.players, [&](PlayerId player) -> bool { return concerned[player]; });
  };
  std::vector<Group> groups = groups_of(event);
  std::ranges::stable_sort(groups, std::greater(), [](const Group& group) { return group.players.size(); });
  Diagnostics warnings;
  for (const auto& [later, earlier] : alike_among(mapped(groups, &Group::name))) {
    const Group& group = groups[later];
    const Group& other = groups[earlier];
    if (warnings.count(Severity::warning) == most_warnings) break;
    if (!concerns(group) && !concerns(other)) continue;
    warnings.warning(
        "similar-groups", {},
        fmt::format("the groups {} and {} look alike, but only players of one group are kept apart",
                    in_quotes(group.name), in_quotes(other.name)),
        "if they are one, join them with " + suggest("group merge", {group.name, other.name}));
  }
  return warnings;
}

Diagnostics lookalike_groups(const std::vector<std::string>& names) {
  Diagnostics warnings;
  for (const auto& [later, earlier] : alike_among(names)) {
    if (warnings.count(Severity::warning) == most_warnings) break;
    warnings.warning("similar-groups", {},
                     fmt::format("the groups {} and {} look alike, but count as two", in_quotes(names[later]),
                                 in_quotes(names[earlier])),
                     "if they are one, respell it in its players' latest event, with " +
                         suggest("group merge", {names[later], names[earlier]}).with("event", blank("NAME")));
  }
  return warnings;
}

std::pair<Group, Group> merge_groups(Event& event, std::string_view from, std::string_view into) {
  const std::vector<Group> groups = groups_of(event);
  const auto find = [&](std::string_view name) {
    return std::ranges::find(groups, person_key(name),
                             [](const Group& group) { return person_key(group.name); });
  };
  const auto source = find(from);
  if (source == groups.end()) throw unknown_group(event, groups, from);
  const auto known = find(into);
  const Group target =
      known == groups.end() || known == source ? Group{checked_name(into, "a group's name")} : *known;
  for (const PlayerId player : source->players) event[player].group = target.name;
  return {*source, target};
}

}  // namespace steward::tournament
