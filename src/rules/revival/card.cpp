#include "rules/revival/card.hpp"

#include <algorithm>
#include <cstdlib>

#include "base/names.hpp"
#include "base/prose.hpp"

namespace steward::revival {

std::optional<FieldEffect> parse_field_effect(std::string_view text) {
  using Kind = FieldEffect::Kind;
  constexpr int largest_amount = 999;
  const std::string tidied = tidy(text);
  const auto words = split(tidied, ' ');
  const auto kind =
      keywords<Kind>("impact", "cost", "bar", "character", "action", "power-up").find(words.front());
  if (!kind || words.size() < 2) return std::nullopt;

  const std::string_view rest = std::string_view(tidied).substr(words.front().size() + 1);
  if (kind == Kind::bar) {
    const auto type = card_types.find(rest);
    if (!type || type == CardType::location || type == CardType::field_event) return std::nullopt;
    return FieldEffect{.kind = Kind::bar, .barred = *type};
  }
  const auto amount = parse_int(words.back());
  const std::string_view subject = trim(rest.substr(0, rest.size() - words.back().size()));
  if (!amount || std::llabs(*amount) > largest_amount || subject.empty() == (kind == Kind::cost))
    return std::nullopt;
  return FieldEffect{.kind = *kind, .amount = *amount, .resource_type = std::string(subject)};
}

int change_in(FieldEffect::Kind kind, std::span<const FieldEffect> effects) {
  int change = 0;
  for (const FieldEffect& effect : effects) change += effect.kind == kind ? effect.amount : 0;
  return change;
}

int changed(int value, FieldEffect::Kind kind, std::span<const FieldEffect> effects) {
  return std::max(0, value + change_in(kind, effects));
}

bool has_only_text(const Card& card) {
  return card.type == CardType::field_event && card.effects.empty() && !card.text.empty();
}

std::optional<std::string> describe_gap(const Card& card) {
  if (card.missing.empty()) return std::nullopt;
  return "the catalog gives no " + or_list({card.missing.begin(), card.missing.end()}) + " for " + card.name;
}

}  // namespace steward::revival
