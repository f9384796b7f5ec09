#include "rules/history/card_reader.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"

namespace steward::history {

CardReader::CardReader(const Catalog& catalog) : catalog_(catalog) {
  for (const Stack& stack : catalog.stacks()) sizes_[stack.letter] = stack.size;
}

std::vector<Card> CardReader::cards(std::string_view typed) {
  std::vector<Card> found = recognise(typed);
  if (!found.empty()) return found;
  const std::string on_one_line = replace_all(replace_all(typed, "\n", ","), ";", ",");
  for (const std::string_view piece : split(on_one_line, ',')) {
    if (trim(piece).empty()) continue;
    const std::vector<Card> more = recognise(piece);
    if (more.empty()) refuse_unknown(trim(piece));
    append(found, more);
  }
  return found;
}

Card CardReader::card(std::string_view typed) {
  const std::vector<Card> found = cards(typed);
  if (found.size() == 1) return found.front();
  throw bad_input("bad-value", fmt::format("{} names {} cards", in_quotes(typed), found.size()), "name one");
}

Card CardReader::artifact(std::string_view typed) {
  if (parse_int(trim(typed))) {
    throw bad_input("bad-value", fmt::format("{} is a number, not an artifact", in_quotes(typed)),
                    "list the artifacts by name: a role's own is worth more than the others");
  }
  const std::vector<Card> found = recognise(typed);
  if (found.empty()) {
    if (!catalog_.partial()) refuse_unknown(typed);
    return artifacts_[card_key(typed)] = {.name = checked_name(typed, "an artifact's name")};
  }
  if (found.front().is_artifact()) return found.front();
  throw refused("wrong-type", fmt::format("{} is a story card, not an artifact", in_quotes(typed)),
                "list it with the other cards");
}

std::vector<Card> CardReader::recognise(std::string_view typed) {
  if (const Card* named = catalog_.find(typed)) return {*named};
  if (const auto learnt = artifacts_.find(card_key(typed)); learnt != artifacts_.end())
    return {learnt->second};
  std::vector<Card> found;
  for (const Label& label : parse_labels(typed)) found.push_back(story(label));
  return found;
}

Card CardReader::story(Label label) {
  const std::string stack = to_string(label.stack);
  if (!sizes_.contains(label.stack)) {
    if (!catalog_.partial()) {
      throw refused("unknown-card", fmt::format("{}: the catalog has no stack {}", to_string(label), stack),
                    "its stacks are " + to_string(catalog_.stacks()));
    }
    if (label.of == 0 || label.of > largest_stack) {
      throw bad_input("bad-value",
                      fmt::format("{} does not give the size of stack {}", to_string(label), stack),
                      fmt::format("type the card as it is printed, as in {} 1/3", stack));
    }
    sizes_[label.stack] = label.of;
  }
  const int size = sizes_[label.stack];
  if ((label.of != 0 && label.of != size) || label.position < 1 || label.position > size) {
    throw refused(
        "unknown-card",
        fmt::format("there is no {}: stack {} has {}", to_string(label), stack, counted(size, "card")),
        "check the numbers on the cards of that stack");
  }
  label.of = size;
  const Card* listed = catalog_.find(label.stack, label.position);
  return listed != nullptr ? *listed : Card{label, to_string(label)};
}

void CardReader::refuse_unknown(std::string_view typed) const {
  if (catalog_.find_role(typed) != nullptr) {
    throw refused("wrong-type", fmt::format("{} is a role", in_quotes(typed)),
                  "give it as the player's role");
  }
  NearestName nearest(typed);
  for (const Card& card : catalog_.cards()) nearest.consider(card.name);
  for (const auto& [key, artifact] : artifacts_) nearest.consider(artifact.name);
  std::string fix = "type a story card as it is printed, as in B 1/3";
  if (catalog_.partial()) fix += ", and list an artifact under `artifacts`";
  throw refused("unknown-card", fmt::format("{} is not a known card", in_quotes(typed)),
                nearest.best() ? fmt::format("did you mean {}?", *nearest.best()) : fix);
}

Role CardReader::role(Role stated) const {
  std::ranges::sort(stated.stacks);
  stated.stacks.erase(std::ranges::unique(stated.stacks).begin(), stated.stacks.end());
  const bool may_be_unlisted = catalog_.partial() || stated.name.empty();
  const Role* listed =
      may_be_unlisted ? catalog_.find_role(stated.name) : &require_role(catalog_, stated.name);
  if (listed != nullptr && !listed->stacks.empty()) {
    if ((stated.stacks.empty() || stated.stacks == listed->stacks) &&
        (!stated.artifact || stated.artifact == listed->artifact)) {
      return *listed;
    }
    throw refused(
        "role-clash",
        fmt::format("in the catalog, {} has {} and {}", listed->name, and_list(to_strings(listed->stacks)),
                    listed->artifact ? listed->artifact->name : "no artifact"),
        "give only the role's name, or correct the catalog");
  }
  if (stated.stacks.empty()) {
    throw bad_input(
        "missing-field", "the role's stacks are not known",
        "copy them from the card, as in `role: {name: Scribe, stacks: [B, C]}`, or use " + option("catalog"));
  }
  for (const Letter letter : stated.stacks) {
    if (catalog_.partial() || sizes_.contains(letter)) continue;
    throw refused("unknown-stack", "the catalog has no stack " + to_string(letter),
                  "its stacks are " + to_string(catalog_.stacks()));
  }
  return stated;
}

const Role& require_role(const Catalog& catalog, std::string_view name) {
  if (const Role* role = catalog.find_role(name)) return *role;
  std::vector<std::string_view> names;
  for (const Role& role : catalog.roles()) names.push_back(role.name);
  throw refused("unknown-card", fmt::format("the catalog has no role {}", in_quotes(name)),
                names.empty() ? "add it as a card of type role" : suggest_word(name, names));
}

}  // namespace steward::history
