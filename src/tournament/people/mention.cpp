#include "tournament/people/mention.hpp"

#include <unordered_map>

#include <fmt/format.h>

#include "base/lists.hpp"
#include "base/lookalikes.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "base/short_names.hpp"
#include "tournament/event/groups.hpp"

namespace steward::tournament {

std::string Mention::untagged() const {
  const auto [bare, tag] = split_tag(name);
  if (tag.empty()) return name;
  const bool repeats = group_key(tag) == group_key(group) || plain_key(tag) == plain_key(division) ||
                       plain_key(tag) == plain_key(group + division);
  return repeats ? bare : name;
}

Mention mention_of(const Event& event, const Player& player) {
  return {player.own_name(), player.group, event.has_divisions() ? event[player.division].name : ""};
}

bool is_respelling(const std::string& name, const std::string& respelt) {
  const auto are_alike = [](const std::string& a, const std::string& b) {
    Lookalikes index;
    index.add(a);
    return !index.of(b).empty();
  };
  const auto numbers_in = [](std::vector<std::string> words) {
    std::erase_if(words, [](const std::string& word) { return !parse_int(word); });
    return words;
  };
  const std::vector<std::string> a = words_in(name);
  const std::vector<std::string> b = words_in(respelt);
  if (a.empty() || b.empty() || numbers_in(a) != numbers_in(b)) return false;
  return are_alike(name, respelt) || are_alike(a[0], b[0]) || a[0].starts_with(b[0]) ||
         b[0].starts_with(a[0]);
}

bool extends(const std::string& longer, const std::string& name) {
  return join(words_in(longer), " ").starts_with(join(words_in(name), " ") + ' ');
}

std::vector<std::string> distinct_labels(const std::vector<std::pair<PersonId, Mention>>& people) {
  std::vector<std::string> labels = mapped(people, [](const auto& one) { return one.second.untagged(); });
  for (const bool by_group : {true, false}) {
    std::unordered_map<std::string, int> uses;
    for (const std::string& label : labels) ++uses[person_key(label)];
    for (std::size_t i = 0; i < people.size(); ++i) {
      const auto& [person, mention] = people[i];
      if (uses[person_key(labels[i])] == 1 || (by_group && mention.group.empty())) continue;
      labels[i] = fmt::format("{} ({})", mention.untagged(),
                              by_group ? mention.group : fmt::format("#{}", number(person)));
    }
  }
  return labels;
}

void Pairing::offer(int number, Mention known) {
  if (!known.group.empty()) groups_[number].insert(group_key(known.group));
  if (std::string untagged = known.untagged(); untagged != known.name)
    known_.emplace_back(number, Mention{std::move(untagged), known.group, known.division});
  known_.emplace_back(number, std::move(known));
}

void Pairing::by_key(const Key& of_wanted, const Key& of_known, Groups groups) {
  struct Sharing {
    std::vector<std::size_t> wanted;
    std::set<int> known;
  };
  std::map<std::string, Sharing> sharing;
  for (std::size_t i = 0; i < wanted_.size() && !known_.empty(); ++i) {
    if (!found_[i]) sharing[of_wanted(wanted_[i])].wanted.push_back(i);
  }
  sharing.erase("");
  if (sharing.empty()) return;
  for (const auto& [number, mention] : known_) {
    if (is_taken(number)) continue;
    if (const auto same = sharing.find(of_known(mention)); same != sharing.end())
      same->second.known.insert(number);
  }
  for (const auto& [key, same] : sharing) {
    if (same.wanted.size() != 1 || same.known.size() != 1) continue;
    const int number = *same.known.begin();
    const std::string& group = wanted_[same.wanted.front()].group;
    const bool agree = group.empty() || groups_[number].empty() || groups_[number].contains(group_key(group));
    if ((agree || groups == Groups::may_differ) && taken_.insert(number).second)
      found_[same.wanted.front()] = number;
  }
}

void Pairing::by_name(NameKey key) {
  const auto both = [](const std::string& a, const std::string& b) {
    return a.empty() || b.empty() ? "" : a + '\n' + b;
  };
  const Key name = [&](const Mention& one) { return key(one.untagged()); };
  const Key with_group = [&](const Mention& one) { return both(name(one), group_key(one.group)); };
  const Key with_division = [&](const Mention& one) { return both(name(one), person_key(one.division)); };
  const Key with_both = [&](const Mention& one) { return both(with_group(one), person_key(one.division)); };
  const Key as_written = [&](const Mention& one) { return key(one.name); };
  // Someone may have typed the group as a tag, and left the group itself out.
  const Key with_tag = [&](const Mention& one) {
    const auto [bare, tag] = split_tag(one.name);
    return both(key(bare), group_key(tag));
  };
  by_key(with_both, with_both);
  by_key(with_group, with_group);
  by_key(with_tag, with_group);
  by_key(name, as_written);
  by_key(with_division, with_division);
  by_key(name, as_written);
}

}  // namespace steward::tournament
