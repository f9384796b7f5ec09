#include "rules/history/catalog.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"

namespace steward::history {
namespace {

template <class Named>
const Named* find_named(const std::vector<Named>& all, const std::map<std::string, std::string>& names,
                        std::string_view typed) {
  const auto name = names.find(card_key(typed));
  if (name == names.end()) return nullptr;
  const auto found = std::ranges::find(all, name->second, &Named::name);
  return found == all.end() ? nullptr : &*found;
}

}  // namespace

std::optional<Label> label_of(const CardRecord& story) {
  const auto stack = parse_letter(story.text("stack"));
  const int position = story.number("position").value_or(0);
  const int of = story.number("of").value_or(0);
  if (!stack || std::min(position, of) < 1 || std::max(position, of) > largest_stack) return std::nullopt;
  return Label{*stack, position, of};
}

Catalog::Catalog(const CardSet& set) : partial_(set.partial) {
  for (const CardRecord& record : set.cards) {
    names_[card_key(record.name)] = record.name;
    for (const std::string& alias : record.list("aliases")) names_[card_key(alias)] = record.name;
    if (record.type == "story") add_story(record);
    if (record.type == "artifact") cards_.push_back({.name = record.name});
  }
  for (const CardRecord& record : set.cards) {
    if (record.type == "role") add_role(record);
  }
  std::ranges::sort(roles_, {}, &Role::name);
  fill_stacks();
}

Catalog::Catalog(const std::vector<Stack>& stacks) : partial_(false), stacks_(stacks) {
  fill_stacks();
}

void Catalog::add_story(const CardRecord& record) {
  const auto label = label_of(record);
  if (!label) {
    partial_ = true;  // the card is marked incomplete, and has no position in a stack yet
    return;
  }
  cards_.push_back({label, record.name});
  const Stack stack{label->stack, label->of};
  if (std::ranges::count(stacks_, stack) == 0) stacks_.push_back(stack);
  for (const std::string& set : record.in_any_printing("set")) sets_[set].push_back(stack.letter);
}

void Catalog::add_role(const CardRecord& record) {
  Role role{.name = record.name};
  for (const std::string& letters : record.list("stacks")) {
    for (const Letter letter : parse_letters(letters)) role.stacks.push_back(letter);
  }
  std::ranges::sort(role.stacks);
  if (const std::string_view artifact = record.text("artifact"); !artifact.empty()) {
    // Only a partial catalog can name an artifact that it does not list.
    const auto [name, unlisted] = names_.emplace(card_key(artifact), tidy(artifact));
    role.artifact = Card{.name = name->second};
    if (unlisted) cards_.push_back(*role.artifact);
  }
  roles_.push_back(std::move(role));
}

void Catalog::fill_stacks() {
  std::ranges::sort(stacks_, {}, &Stack::letter);
  for (const Stack& stack : stacks_) {
    for (int position = 1; position <= stack.size; ++position) {
      const Label label{stack.letter, position, stack.size};
      if (find(stack.letter, position) == nullptr) cards_.push_back({label, to_string(label)});
    }
  }
  std::sort(cards_.begin(), cards_.end());
}

bool Catalog::has_set(std::string_view set) const {
  return std::ranges::any_of(sets_,
                             [&](const auto& entry) { return card_key(entry.first) == card_key(set); });
}

std::vector<Stack> Catalog::stacks_in(const std::vector<std::string_view>& sets) const {
  std::vector<std::string_view> known;
  std::vector<Letter> wanted;
  for (const auto& [name, letters] : sets_) {
    known.push_back(name);
    if (find_word(sets, name)) append(wanted, letters);
  }
  for (const std::string_view set : sets) {
    if (has_set(set)) continue;
    throw bad_input("unknown-set", fmt::format("no story card is in the set {}", in_quotes(trim(set))),
                    known.empty() ? "these cards name no sets; play with all" : suggest_word(set, known));
  }
  std::vector<Stack> chosen = stacks_;
  std::erase_if(chosen, [&](const Stack& stack) { return std::ranges::count(wanted, stack.letter) == 0; });
  return chosen;
}

const Card* Catalog::find(Letter stack, int position) const {
  const auto found = std::ranges::find_if(cards_, [&](const Card& card) {
    return card.label && card.label->stack == stack && card.label->position == position;
  });
  return found == cards_.end() ? nullptr : &*found;
}

const Card* Catalog::find(std::string_view name) const {
  return find_named(cards_, names_, name);
}

const Role* Catalog::find_role(std::string_view name) const {
  return find_named(roles_, names_, name);
}

}  // namespace steward::history
