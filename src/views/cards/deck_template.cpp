#include "views/cards/deck_template.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/prose.hpp"

namespace steward::views {
namespace {

using revival::CardType;
using revival::Format;

std::string advice(CardType type, Format format, const revival::DeckRules& rules) {
  const auto all = revival::quotas(format);
  const auto quota =
      std::ranges::find_if(all, [&](const revival::Quota& one) { return one.types.has(type); });
  std::string number = quota == all.end() ? "as many as you like" : quota->allowance();
  switch (type) {
    case CardType::location: return number + ", all different";
    case CardType::booster: return "one for each Character that has one";
    case CardType::power_up:
      return format == Format::basic ? "every one that your Action lists"
                                     : "every one that your main Actions list";
    case CardType::resource: return fmt::format("until the deck has {}", counted(rules.size(format), "card"));
    case CardType::field_event: return "several; they do not count towards the deck's size";
    case CardType::action:
      if (format == Format::basic) return number;
      return fmt::format("{} main ones, and up to {} of low value", revival::main_action_places(format),
                         revival::most_low_value_actions);
    default: return number;
  }
}

// Returns the heading for a card type. Types that share a place in the deck share one heading, which is
// returned for the first of them; the others get an empty string.
std::string heading(CardType type, Format format) {
  std::vector<std::string> titles;
  for (const CardType other : revival::card_types.values()) {
    const auto both_in = [&](revival::CardTypes kin) { return kin.has(type) && kin.has(other); };
    if (other != type && !both_in(revival::partner_types) && !both_in(revival::action_types)) continue;
    if (other < type) return "";
    if (revival::types_allowed_in(format).has(other)) titles.push_back(revival::plural_title(other));
  }
  return and_list(titles);
}

}  // namespace

std::string deck_template(Format format, const revival::DeckRules& rules) {
  std::string text = fmt::format(
      "# Write each card on a line of its own, with its count first: 2 Card Name\n"
      "{}Name:\nFormat: {}\n",
      rules.max_copies ? fmt::format("# No more than {} of any one card.\n", *rules.max_copies) : "",
      revival::format_names[format]);
  for (const CardType type : revival::card_types.values()) {
    const std::string title = heading(type, format);
    if (!title.empty()) text += fmt::format("\n{}:  # {}\n", title, advice(type, format, rules));
  }
  return text;
}

}  // namespace steward::views
