#include "tournament/people/group_names.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "base/unicode.hpp"
#include "tournament/event/groups.hpp"

namespace steward::tournament {
namespace {

// Returns one spelling for each plain_key, the most used key first. A spelling in mixed case is preferred,
// then the most used, and then the one with most punctuation.
std::vector<std::string> best_spellings(const std::vector<std::string*>& names) {
  std::map<std::string, int> uses;
  for (const std::string* name : names) ++uses[*name];
  const auto merit = [&](const std::string& name) {
    return std::tuple(!unicode::is_in_one_case(name), uses.at(name), name.size());
  };
  std::vector<std::pair<std::string, int>> best;
  std::map<std::string, std::size_t> positions;
  for (const std::string* name : names) {
    if (name->empty()) continue;
    const auto [position, is_new] = positions.try_emplace(plain_key(*name), best.size());
    auto& [spelling, count] = is_new ? best.emplace_back(*name, 0) : best[position->second];
    if (merit(*name) > merit(spelling)) spelling = *name;
    ++count;
  }
  std::ranges::stable_sort(best, std::greater(), [](const auto& one) { return one.second; });
  return mapped(best, [](const auto& one) { return one.first; });
}

Error are_they_one_group(const std::vector<std::string>& alike, const std::vector<std::string>& choices,
                         const std::string& first_new) {
  constexpr std::size_t most_choices = 4;
  std::vector<WayOut> ways;
  for (std::size_t i = 0; i < std::min(choices.size(), most_choices); ++i)
    ways.push_back({"make them one group, called " + choices[i], option("same", choices[i])});
  ways.push_back({"keep them as different groups", option("different", first_new)});
  return question("similar-groups",
                  fmt::format("the groups {} look alike", and_list(mapped(alike, in_quotes))),
                  std::move(ways));
}

}  // namespace

GroupNames::GroupNames(const Event& event, const std::vector<std::string>& elsewhere,
                       const std::vector<GroupSpelling>& spellings) {
  // The newest answer comes first, so that an older one can follow it to where its group has gone since.
  for (const GroupSpelling& one : std::vector(spellings.rbegin(), spellings.rend())) {
    const std::string group = here_.try_emplace(plain_key(one.group), one.group).first->second;
    here_.try_emplace(plain_key(one.spelling), group);
  }
  const std::vector<std::string> own = mapped(groups_of(event), &Group::name);
  for (const std::string& name : own) here_[plain_key(name)] = name;
  for (const std::string& name : joined(own, elsewhere)) {
    if (known_keys_.insert(plain_key(name)).second) known_.push_back(name);
  }
}

std::vector<GroupSpelling> GroupNames::settle(const std::vector<std::string>& alike, Answers& answers) {
  std::vector<std::string> fresh = alike;
  std::erase_if(fresh, [&](const std::string& name) { return known_keys_.contains(plain_key(name)); });
  if (fresh.empty()) return {};
  // A known group keeps its spelling, so that it stays one group from event to event.
  const std::vector<std::string> choices(alike.begin(),
                                         fresh == alike ? alike.end() : alike.end() - std::ssize(fresh));
  const auto chosen =
      std::ranges::find_if(choices, [&](const std::string& name) { return answers.says_same(name); });
  if (chosen == choices.end()) {
    const auto is_different = [&](const std::string& name) { return answers.says_different(name); };
    if (std::ranges::any_of(alike, is_different) || answers.goes_on("similar-groups")) return {};
    throw are_they_one_group(alike, choices, fresh.front());
  }
  std::vector<GroupSpelling> learnt;
  for (const std::string& name : fresh) {
    if (name == *chosen) continue;
    learnt.push_back({name, *chosen});
    here_[plain_key(name)] = *chosen;
  }
  return learnt;
}

std::vector<GroupSpelling> GroupNames::respell(const std::vector<std::string*>& names, Answers& answers) {
  std::vector<std::string> fresh;
  for (const std::string& name : best_spellings(names)) {
    const auto [usual, is_new_here] = here_.try_emplace(plain_key(name), name);
    if (is_new_here && !known_keys_.contains(usual->first)) fresh.push_back(name);
  }
  std::vector<GroupSpelling> learnt;
  if (!fresh.empty()) {
    for (const std::vector<std::string>& alike : alike_groups(joined(known_, fresh)))
      append(learnt, settle(alike, answers));
  }
  for (std::string* name : names) {
    if (name->empty()) continue;
    *name = here_.at(plain_key(*name));
    // The group that a spelling stands for may be written with other capitals in this event.
    if (const auto own = here_.find(plain_key(*name)); own != here_.end()) *name = own->second;
    answers.settle(*name);
  }
  return learnt;
}

}  // namespace steward::tournament
