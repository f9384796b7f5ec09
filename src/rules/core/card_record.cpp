#include "rules/core/card_record.hpp"

#include <algorithm>
#include <iterator>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"

namespace steward {

std::vector<const CardRecord*> CardRecord::printings() const {
  return joined({this}, mapped(reprints, [](const CardRecord& reprint) { return &reprint; }));
}

std::vector<std::string> CardRecord::in_any_printing(std::string_view field) const {
  std::vector<std::string> values;
  for (const CardRecord* printing : printings()) {
    for (const std::string& value : printing->list(field)) {
      if (std::ranges::count(values, value) == 0) values.push_back(value);
    }
  }
  return values;
}

std::string CardRecord::set_and_id() const {
  return text("id").empty() ? "" : fmt::format("{}\n{}", card_key(text("set")), text("id"));
}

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

bool is_custom_field(std::string_view name) {
  return name.starts_with("x-");
}

void Restriction::check_dates() const {
  if (until && from > until)
    throw bad_input("bad-value", "this restriction ends before it starts", "correct `from` or `until`")
        .at(place);
}

std::string describe(const Restriction& restriction) {
  const auto& [card, copies, from, until, format, reason, place] = restriction;
  std::string text = copies == 0 ? "banned" : "limited to " + counted(copies, "copy", "copies");
  if (format) text += fmt::format(" in {}", revival::format_titles[*format]);
  if (from) text += " from " + to_string(*from);
  if (until) text += " until " + to_string(*until);
  return reason.empty() ? text : fmt::format("{} ({})", text, reason);
}

void CardSet::add(CardSet more) {
  const std::string both = name.empty() ? more.name : name + " + " + more.name;
  if (name.empty() || (name.find(more.name) == std::string::npos && both.size() <= limits::name_characters))
    name = both;
  partial = partial || more.partial;
  invented = invented || more.invented;
  std::ranges::move(more.cards, std::back_inserter(cards));
  append(restrictions, more.restrictions);
}

}  // namespace steward
