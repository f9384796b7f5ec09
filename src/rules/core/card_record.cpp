#include "rules/core/card_record.hpp"

#include <algorithm>
#include <iterator>

#include "base/limits.hpp"
#include "base/prose.hpp"

namespace steward {

const CardField* CardRecord::find(std::string_view field) const {
  const auto found = std::ranges::find(fields, field, &CardField::name);
  return found == fields.end() ? nullptr : &*found;
}

Place CardRecord::place_of(std::string_view field) const {
  const CardField* found = find(field);
  if (found == nullptr) return place;
  return {place.file, found->line > 0 ? found->line : place.line, place.worksheet,
          found->column.value_or(place.column)};
}

std::string_view CardRecord::text(std::string_view field) const {
  const auto values = list(field);
  return values.empty() ? std::string_view() : values.front();
}

std::optional<int> CardRecord::number(std::string_view field) const {
  return parse_int(text(field));
}

bool CardRecord::flag(std::string_view field) const {
  return find(field) != nullptr && parse_bool(text(field)).value_or(false);
}

std::span<const std::string> CardRecord::list(std::string_view field) const {
  const CardField* found = find(field);
  return found == nullptr ? std::span<const std::string>() : found->values;
}

void CardSet::add(CardSet more) {
  const std::string both = name.empty() ? more.name : name + " + " + more.name;
  if (name.empty() || (name.find(more.name) == std::string::npos && both.size() <= limits::name_characters))
    name = both;
  partial = partial || more.partial;
  invented = invented || more.invented;
  std::ranges::move(more.cards, std::back_inserter(cards));
}

}  // namespace steward
