#include "rules/core/house_rules.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "rules/core/events.hpp"

namespace steward {
namespace {

// Parses a fraction from 0 to 1, written as "1/3", "0.33" or "0".
std::optional<Ratio> parse_share(std::string_view text) {
  constexpr std::size_t most_decimals = 6;
  std::optional<int> numerator = parse_int(text);
  std::optional<int> denominator = 1;
  if (const auto parts = split(text, '/'); parts.size() == 2) {
    numerator = parse_int(trim(parts[0]));
    denominator = parse_int(trim(parts[1]));
  } else if (const auto digits = split(text, '.'); digits.size() == 2 && digits[1].size() <= most_decimals) {
    numerator = parse_int(replace_all(text, ".", ""));
    denominator = parse_int("1" + std::string(digits[1].size(), '0'));
  }
  if (!numerator || !denominator || *denominator <= 0 || *numerator < 0 || *numerator > *denominator)
    return {};
  const int common = std::gcd(*numerator, *denominator);
  return Ratio{*numerator / common, *denominator / common};
}

// Normalises the points for a win, a draw and a loss, which may be typed as "2,1,0", "2-1-0" or "2/1/0". The
// result is empty if they are not valid.
std::optional<std::string> canonical_points(std::string_view text) {
  std::string plain(text);
  std::ranges::replace_if(
      plain, [](char c) { return c == '-' || c == '/' || c == ';'; }, ',');
  std::vector<int> points;
  for (const std::string_view part : split(plain, ',')) points.push_back(parse_int(trim(part)).value_or(-1));
  if (points.size() != 3 || points[0] > events::Points::most || points[2] < 0 || points[0] == points[2] ||
      !std::ranges::is_sorted(points, std::greater()))
    return std::nullopt;
  return fmt::format("{},{},{}", points[0], points[1], points[2]);
}

std::string canonical_tie_breaks(std::string_view text) {
  std::vector<std::string> names;
  for (const std::string_view part : split(text, ',')) {
    const std::string name(events::tie_break_names[events::tie_break_names.parse(trim(part), "a tie-break")]);
    if (std::ranges::count(names, name) > 0)
      throw bad_input("bad-value", "the tie-breaks name " + name + " twice", "name each once");
    names.push_back(name);
  }
  return join(names, ",");
}

// Returns the normalised spelling under which a value is stored and compared, or nothing if it is not valid.
std::optional<std::string> canonical(const HouseRule& rule, std::string_view value) {
  if (const auto position = find_word(rule.words, value)) return std::string(rule.words[*position]);
  switch (rule.kind) {
    case HouseRule::Kind::word: break;
    case HouseRule::Kind::yes_no:
      if (const auto on = parse_bool(value)) return *on ? "true" : "false";
      break;
    case HouseRule::Kind::number:
      if (const auto n = parse_int(value); n && *n >= rule.least && *n <= rule.most)
        return std::to_string(*n);
      break;
    case HouseRule::Kind::fraction:
      if (const auto share = parse_share(value)) {
        if (share->denominator == 1) return std::to_string(share->numerator);
        return fmt::format("{}/{}", share->numerator, share->denominator);
      }
      break;
    case HouseRule::Kind::text: return checked_name(value, rule.key);
    case HouseRule::Kind::points: return canonical_points(value);
    case HouseRule::Kind::tie_breaks: return canonical_tie_breaks(value);
  }
  return std::nullopt;
}

}  // namespace

std::string HouseRule::allowed() const {
  std::vector<std::string> choices(words.begin(), words.end());
  switch (kind) {
    case HouseRule::Kind::word: break;
    case HouseRule::Kind::yes_no: choices = {"true", "false"}; break;
    case HouseRule::Kind::number: choices.push_back(fmt::format("{} to {}", least, most)); break;
    case HouseRule::Kind::fraction: choices.emplace_back("a fraction from 0 to 1"); break;
    case HouseRule::Kind::text: choices.emplace_back("a list"); break;
    case HouseRule::Kind::points:
      choices.push_back(
          fmt::format("three whole numbers up to {}, highest first, as in 2,1,0", events::Points::most));
      break;
    case HouseRule::Kind::tie_breaks: choices.emplace_back("a list of tie-breaks"); break;
  }
  return or_list(choices);
}

void HouseRules::set(std::string_view key, std::string_view value) {
  std::vector<std::string_view> keys;
  for (const HouseRule& rule : house_rule_table()) keys.push_back(rule.key);
  const auto position = find_word(keys, key);
  if (!position) {
    throw bad_input("unknown-rule", fmt::format("there is no house rule {}", in_quotes(key)),
                    suggest_word(key, keys));
  }
  const HouseRule& rule = house_rule_table()[*position];
  const auto spelling = canonical(rule, trim(value));
  if (!spelling) {
    throw bad_input("bad-value", fmt::format("the house rule {} cannot be {}", rule.key, in_quotes(value)),
                    "use " + rule.allowed());
  }
  chosen_[rule.rule] = *spelling;
}

void HouseRules::set(std::string_view key_equals_value) {
  const auto equals = key_equals_value.find('=');
  if (equals == std::string_view::npos) {
    throw bad_input("bad-value", fmt::format("the house rule {} has no value", in_quotes(key_equals_value)),
                    "write KEY=VALUE, as in max-copies=3; " + suggest("rules") + " lists them");
  }
  set(key_equals_value.substr(0, equals), key_equals_value.substr(equals + 1));
}

HouseRules HouseRules::with(const HouseRules& others) const {
  HouseRules merged = others;
  merged.chosen_.insert(chosen_.begin(), chosen_.end());
  return merged;
}

std::string_view HouseRules::text(Rule rule) const {
  const auto found = chosen_.find(rule);
  return found == chosen_.end() ? describe(rule).default_value : std::string_view(found->second);
}

std::optional<int> HouseRules::number(Rule rule) const {
  return parse_int(text(rule));
}

Ratio HouseRules::ratio(Rule rule) const {
  return parse_share(text(rule)).value();
}

}  // namespace steward
