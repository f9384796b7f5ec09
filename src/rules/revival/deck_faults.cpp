// Reports the faults that make a deck illegal, in words that a child can act on.
#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "base/lists.hpp"
#include "base/prose.hpp"
#include "rules/revival/deck_census.hpp"

namespace steward::revival {
namespace {

// Returns text such as " (lines 2 and 4)", or an empty string for a deck that came from no file.
std::string on_lines(std::vector<int> lines) {
  std::ranges::sort(lines);
  lines.erase(std::unique(lines.begin(), lines.end()), lines.end());
  if (lines.empty()) return "";
  const auto numbers = mapped(lines, [](int line) { return std::to_string(line); });
  return fmt::format(" ({} {})", lines.size() == 1 ? "line" : "lines", and_list(numbers));
}

class Judge {
 public:
  Judge(const DeckCensus& census, const DeckRules& rules, Diagnostics& found)
      : census_(census),
        list_(census.list()),
        rules_(rules),
        format_(format_titles[census.format()]),
        found_(found) {}

  void run() {
    for (const ListedCard& listed : list_.cards) {
      if (census_.is_barred(listed)) {
        report_barred(listed);
      } else if (listed.copies > 1 && !listed.name.empty()) {
        check_copies(listed);
      }
    }
    const int errors = found_.count(Severity::error);
    for (const Quota& quota : quotas(census_.format())) check_quota(quota);
    if (found_.count(Severity::error) == errors) {
      check_untyped_cards();
      check_stated_roles();
    }
    const DeckCensus::Actions actions = census_.actions();
    check_power_ups(actions.main);
    check_unknown_super_actions();
    check_low_values(actions.low_value);
    check_size();
  }

 private:
  Place last_place_of(const ListedCard& listed) const {
    return list_.at(listed.lines.empty() ? 0 : listed.lines.back(), listed.column);
  }

  void report_barred(const ListedCard& listed) {
    const auto type = census_.possible_types(listed).only();
    std::string kind = type ? plural_title(*type) : "cards of this type";
    if (census_.is_metal(listed)) kind = "Silver and Gold Characters";
    const bool outside = type == CardType::field_event;
    found_.error("competitive-only", list_.place_of(listed),
                 fmt::format("{}{} are only for Competitive decks",
                             listed.name.empty() ? "" : listed.name + ": ", kind),
                 outside ? "take it out" : "swap it for a card that a Basic deck may have");
  }

  void check_copies(const ListedCard& listed) {
    if (census_.surely_is(listed, {CardType::location})) {
      repeated_locations_ += listed.copies - 1;
      found_.error(
          "duplicate-location", last_place_of(listed),
          fmt::format("{} is in the deck {}{}, and the Locations must all be different", listed.name,
                      listed.copies == 2 ? "twice" : counted(listed.copies, "time"), on_lines(listed.lines)),
          "keep one, so that the deck has three different Locations");
    } else if (rules_.max_copies && listed.copies > *rules_.max_copies &&
               !census_.possible_types(listed).within({CardType::field_event}) &&
               census_.catalog().restriction_on(listed.name, census_.format()) == nullptr) {
      found_.error("max-copies", last_place_of(listed),
                   fmt::format("{} copies of {}{}, and the most allowed is {}", listed.copies, listed.name,
                               on_lines(listed.lines), *rules_.max_copies),
                   fmt::format("swap {} of them for other cards", listed.copies - *rules_.max_copies));
    }
  }

  void check_quota(const Quota& quota) {
    const auto [least, most] = census_.count(quota.types);
    const auto cards = [&](int count) { return counted(count, quota.singular, quota.plural); };
    if (most < quota.least) {
      to_add_ += quota.least - most;
      return found_.error(quota.code, {list_.file},
                          fmt::format("{}{}, and a {} deck has {}", least < most ? "at most " : "",
                                      cards(most), format_, quota.allowance()),
                          "add " + cards(quota.least - most));
    }
    // Super Actions that were already reported as too many are not counted again.
    const bool all_actions = quota.types.has(CardType::action);
    const int excess = least - quota.most - (all_actions ? excess_super_actions_ : 0);
    if (excess <= 0) return;
    to_add_ -= excess;
    if (quota.types.only() == CardType::super_action) excess_super_actions_ = excess;
    if (quota.types.has(CardType::location) && excess <= repeated_locations_) return;

    std::vector<int> lines;
    for (const ListedCard& listed : list_.cards) {
      if (census_.surely_is(listed, quota.types)) append(lines, listed.lines);
    }
    found_.error(
        quota.code, list_.at(lines.empty() ? 0 : std::ranges::max(lines), list_.cards.front().column),
        fmt::format("{}{}, and a {} deck has {}", cards(least), on_lines(lines), format_, quota.allowance()),
        "take out " + cards(excess));
  }

  // Each quota alone may be within reach of the cards that have no type, and yet not all of them together.
  void check_untyped_cards() {
    int lacking = 0;
    CardTypes wanted;
    for (const Quota& quota : quotas(census_.format())) {
      const int short_by = quota.least - census_.count(quota.types).least;
      if (short_by <= 0) continue;
      lacking += short_by;
      wanted = wanted | quota.types;
    }
    const auto [sure, possible] = census_.count(wanted);
    if (possible - sure >= lacking) return;
    found_.error(
        "too-few-types", {list_.file},
        fmt::format("the deck needs {} more among its Locations, Characters{} and Actions, and only {} "
                    "could be one of those",
                    lacking, census_.format() == Format::basic ? "" : ", Partners",
                    counted(possible - sure, "card")),
        "put each card under a heading, such as `Locations`, to see which is missing");
  }

  // Where the values of the Actions are unknown, the list's headings say which are main and which low-value.
  void check_stated_roles() {
    int main = 0;
    int low_value = 0;
    bool are_ranked = true;
    for (const ListedCard& listed : list_.cards) {
      if (!census_.surely_is(listed, action_types)) continue;
      are_ranked = are_ranked && census_.knows(listed, "value");
      low_value += listed.said_low_value;
      main += census_.surely_is(listed, {CardType::super_action}) ? listed.copies : listed.said_main;
    }
    if (are_ranked || census_.format() == Format::basic) return;
    const auto [least, most] = census_.count(action_types);
    const int places = main_action_places(census_.format());
    if (low_value > 0) main = least - low_value;
    if (main <= places && most - low_value >= places && low_value <= most_low_value_actions) return;
    found_.error(
        "action-count", {list_.file},
        fmt::format("the list has {} and {} of low value, and a {} deck has {} and at most {}",
                    counted(main, "main Action"), low_value, format_, places, most_low_value_actions),
        "list your three highest Actions as the main ones, with every Power-Up that they name");
  }

  // One copy of a Power-Up serves every Action, so each missing Power-Up is reported once.
  void check_power_ups(const std::vector<DeckCensus::Copies>& main) {
    std::vector<std::pair<CardId, const ListedCard*>> missed;
    for (const DeckCensus::Copies& copies : main) {
      const ListedCard* action = copies.of;
      for (const CardId id : census_.lacking_power_ups(*census_.card(*action))) {
        if (std::ranges::none_of(missed, [&](const auto& miss) { return miss.first == id; }))
          missed.emplace_back(id, action);
      }
    }
    int unnamed = 0;
    for (const ListedCard& listed : list_.cards) {
      if (listed.name.empty() && listed.said.has(CardType::power_up)) unnamed += listed.copies;
    }
    if (std::ssize(missed) <= unnamed) return;
    to_add_ += static_cast<int>(missed.size()) - unnamed;
    for (const auto& [id, action] : missed) {
      const std::string& name = census_.catalog()[id].name;
      found_.error("missing-power-up", list_.place_of(*action),
                   fmt::format("{} needs the Power-Up {}, which is not in the list", action->name, name),
                   "add 1 " + name);
    }
  }

  // Every Super Action lists three different Power-Ups, so their number can be checked even if the card is
  // unknown.
  void check_unknown_super_actions() {
    const auto unknown = std::ranges::find_if(list_.cards, [&](const ListedCard& listed) {
      return census_.surely_is(listed, {CardType::super_action}) && !census_.knows(listed, "power_ups");
    });
    if (unknown == list_.cards.end()) return;
    int held = 0;
    for (const ListedCard& listed : list_.cards) {
      if (census_.possible_types(listed).has(CardType::power_up))
        held += listed.name.empty() ? listed.copies : 1;
    }
    if (held >= power_ups_per_super_action) return;
    found_.error("missing-power-up", list_.place_of(*unknown),
                 fmt::format("a Super Action needs {} different Power-Ups, and the list has {}",
                             power_ups_per_super_action, held),
                 "add the Power-Ups that are printed on it");
  }

  void check_low_values(const std::vector<DeckCensus::Copies>& low_value) {
    for (const auto& [action, count] : low_value) {
      const int value = census_.card(*action)->value;
      if (value <= rules_.low_value_max.value_or(value)) continue;
      found_.error("low-value-max", list_.place_of(*action),
                   fmt::format("{} is worth {}, and a low-value Action may be worth at most {}", action->name,
                               value, *rules_.low_value_max),
                   "swap it for a lower Action; only your three highest are main Actions");
    }
  }

  std::string change_by(int cards) const {
    if (cards > 0) return "add " + counted(cards, "Resource");
    const bool has_resources = census_.count({CardType::resource}).least >= -cards;
    return "take out " + counted(-cards, has_resources ? "Resource" : "card");
  }

  void check_size() {
    const int size = census_.size();
    const int wanted = rules_.size(census_.format());
    if (size == wanted) return;
    const std::string rule = fmt::format("a {} deck has exactly {}", format_, counted(wanted, "card"));
    if (to_add_ != 0) {
      const int left = wanted - size - to_add_;
      return found_.error("deck-size", {list_.file}, fmt::format("{}, and {}", counted(size, "card"), rule),
                          left == 0 ? "correct the other faults, and the size will be right"
                                    : "correct the other faults, then " + change_by(left));
    }
    const bool may_hide_field_events = size > wanted && census_.format() == Format::competitive &&
                                       census_.catalog().partial() &&
                                       census_.count({CardType::field_event}).least == 0;
    const std::string change = change_by(wanted - size);
    found_.error("deck-size", {list_.file}, fmt::format("{}: {}", counted(size, "card"), change),
                 fmt::format("{}, so {}{}", rule, change,
                             may_hide_field_events ? "; put any Field Events under their own heading" : ""));
  }

  const DeckCensus& census_;
  const DeckList& list_;
  const DeckRules& rules_;
  std::string_view format_;
  Diagnostics& found_;
  int to_add_ = 0;  // the net change in the deck's size from the fixes suggested so far
  int repeated_locations_ = 0;
  int excess_super_actions_ = 0;
};

}  // namespace

Diagnostics judge_deck(const DeckList& list, Format format, const Catalog& catalog, const DeckRules& rules) {
  Diagnostics found;
  if (list.cards.empty()) {
    found.error("deck-size", {list.file}, "the list has no cards",
                fmt::format("type your {} cards, one on each line", rules.size(format)));
    return found;
  }
  const DeckCensus census(list, format, catalog);
  Judge(census, rules, found).run();
  add_unknown_cards(census, found);
  add_restricted_cards(census, rules, found);
  add_deck_warnings(census, rules, found);
  return found;
}

}  // namespace steward::revival
