#include "rules/core/card_diff.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <unordered_map>

#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"

namespace steward {
namespace {

using Kind = FieldSchema::Kind;
using Values = std::vector<std::string>;

// Normalises a field's values, so that values that mean the same compare equal.
Values meaning_of(Values values, const FieldSchema& field) {
  if (field.kind == Kind::yes_no)
    return Values(!values.empty() && parse_bool(values.front()) == true ? 1 : 0);
  for (std::string& value : values) {
    if (const auto number = field.kind == Kind::number ? parse_int(value) : std::nullopt) {
      value = std::to_string(*number);
    } else if (field.kind == Kind::cards || (field.affects_play && !field.is_list())) {
      value = card_key(value);
    }
  }
  std::ranges::sort(values);
  return values;
}

std::optional<Values> values_of(const CardRecord& card, const FieldSchema& field) {
  Values values = card.in_any_printing(field.name);
  const CardField* first = card.find(field.name);
  if (field.affects_play && first != nullptr) return first->values;
  return values.empty() && first == nullptr ? std::nullopt : std::optional(std::move(values));
}

void add_changes(const CardRecord& before, const CardRecord& after, const GameSchema& schema,
                 std::vector<FieldChange>& changes) {
  if (before.name != after.name)
    changes.push_back({after.name, "name", Kind::text, Values{before.name}, Values{after.name}});
  if (before.type != after.type)
    changes.push_back({after.name, "type", Kind::text, Values{before.type}, Values{after.type}});
  std::set<std::string_view> seen;
  for (const FieldSchema& field : joined(schema.fields_on(after), schema.fields_on(before))) {
    const auto old_values = values_of(before, field);
    const auto new_values = values_of(after, field);
    if (seen.insert(field.name).second &&
        meaning_of(old_values.value_or(Values()), field) != meaning_of(new_values.value_or(Values()), field))
      changes.push_back({after.name, std::string(field.name), field.kind, old_values, new_values});
  }
}

using ByKey = std::map<std::string, const CardRecord*>;

ByKey by_name(const CardSet& set) {
  ByKey cards;
  for (const CardRecord& card : set.cards) cards.emplace(card_key(card.name), &card);
  return cards;
}

void add_restrictions(const CardSet& before, const CardSet& after, std::vector<FieldChange>& changes) {
  std::map<std::string, FieldChange> by_card;
  for (const auto& [set, side] :
       {std::pair{&after, &FieldChange::after}, std::pair{&before, &FieldChange::before}}) {
    for (const Restriction& restriction : set->restrictions) {
      const FieldChange fresh{restriction.card, "restrictions", Kind::texts};
      std::optional<Values>& texts = by_card.emplace(card_key(restriction.card), fresh).first->second.*side;
      if (!texts) texts.emplace();
      texts->insert(std::ranges::upper_bound(*texts, describe(restriction)), describe(restriction));
    }
  }
  for (auto& [key, change] : by_card) {
    if (change.before != change.after) changes.push_back(std::move(change));
  }
}

}  // namespace

std::vector<std::string> differences_in_play(const CardRecord& one, const CardRecord& other,
                                             const GameSchema& schema) {
  if (one.type != other.type) return {"type"};
  std::vector<std::string> fields;
  for (const FieldSchema& field : schema.fields_of(one.type)) {
    const auto meaning = [&](const CardRecord& card) {
      return meaning_of({card.list(field.name).begin(), card.list(field.name).end()}, field);
    };
    if (field.affects_play && meaning(one) != meaning(other)) fields.emplace_back(field.name);
  }
  return fields;
}

CardChanges changes_between(const CardSet& before, const CardSet& after, const GameSchema& schema) {
  ByKey old_cards = by_name(before);
  const ByKey new_cards = by_name(after);
  std::unordered_map<std::string, std::string> gone_by_id;
  for (const auto& [key, card] : old_cards) {
    if (!new_cards.contains(key) && !card->text("id").empty()) gone_by_id.emplace(card->set_and_id(), key);
  }

  CardChanges changes;
  for (const auto& [key, card] : new_cards) {
    const auto renamed = gone_by_id.find(card->set_and_id());
    const auto old =
        old_cards.extract(old_cards.contains(key) || renamed == gone_by_id.end() ? key : renamed->second);
    if (old) {
      add_changes(*old.mapped(), *card, schema, changes.changed);
    } else {
      changes.added.push_back(card->name);
    }
  }
  for (const auto& [key, card] : old_cards) changes.removed.push_back(card->name);
  add_restrictions(before, after, changes.changed);
  return changes;
}

}  // namespace steward
