#include <algorithm>
#include <unordered_map>

#include <fmt/format.h>

#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "rules/revival/deck_census.hpp"

namespace steward::revival {
namespace {

using enum CardType;

void warn_of_spare_power_ups(const DeckCensus& census, Diagnostics& found) {
  std::vector<CardId> wanted;
  for (const ListedCard& listed : census.list().cards) {
    if (!census.possible_types(listed).overlaps(action_types)) continue;
    if (!census.knows(listed, "power_ups")) return;
    const std::vector<CardId>& power_ups = census.card(listed)->power_ups;
    append(wanted, power_ups);
  }
  for (const ListedCard& listed : census.list().cards) {
    if (listed.name.empty() || !census.surely_is(listed, {power_up})) continue;
    if (std::ranges::any_of(wanted, [&](CardId id) { return listed.id == id || listed.near_miss == id; }))
      continue;
    found.warning("unused-power-up", census.list().place_of(listed),
                  fmt::format("no Action in the deck lists the Power-Up {}", listed.name),
                  "swap it for a Resource, unless you have a plan for it");
  }
}

void warn_of_lone_boosters(const DeckCensus& census, Diagnostics& found) {
  if (census.count_unknown({character}) > 0) return;
  for (const ListedCard& listed : census.list().cards) {
    if (!census.surely_is(listed, {booster}) || !census.knows(listed, "characters")) continue;
    const std::vector<CardId>& characters = census.card(listed)->characters;
    if (std::ranges::any_of(characters, [&](CardId id) { return census.holds(id); })) continue;
    const auto names = mapped(characters, [&](CardId id) { return census.catalog()[id].name; });
    found.warning(
        "unused-booster", census.list().place_of(listed),
        fmt::format("the Booster {} only helps {}, who is not in the deck", listed.name, or_list(names)),
        "swap it for another card, or play its Character");
  }
}

void find_missing_boosters(const DeckCensus& census, const DeckRules& rules, Diagnostics& found) {
  const Catalog& catalog = census.catalog();
  const auto may_fit_anyone = [&](CardId id) { return !catalog[id].missing.empty() && census.holds(id); };
  if (census.count_unknown({booster}) > 0 || std::ranges::any_of(catalog.of_type(booster), may_fit_anyone))
    return;
  for (const ListedCard& listed : census.list().cards) {
    if (!listed.id || census.card(listed)->type != character) continue;
    const std::vector<CardId> boosters = boosters_for(*listed.id, catalog, rules);
    if (boosters.empty() || std::ranges::any_of(boosters, [&](CardId id) { return census.holds(id); }))
      continue;
    const std::string names = or_list(mapped(boosters, [&](CardId id) { return catalog[id].name; }));
    const Place place = census.list().place_of(listed);
    const std::string message = fmt::format("{} has a Booster that is not in the deck", listed.name);
    if (rules.boosters_required) {
      found.error("missing-booster", place, message,
                  fmt::format("add {}, or allow decks without Boosters with ", names) +
                      option("rule", "boosters=optional"));
    } else {
      found.warning("missing-booster", place, message, fmt::format("add {} if you own it", names));
    }
  }
}

void warn_of_second_metal(const DeckCensus& census, Diagnostics& found) {
  int seen = 0;
  for (const ListedCard& listed : census.list().cards) {
    if (!census.is_metal(listed)) continue;
    seen += listed.copies;
    if (seen < 2) continue;
    return found.warning(
        "second-metal", census.list().place_of(listed),
        fmt::format("{} is a second Silver or Gold Character, and only one may be played in a match",
                    listed.name),
        "swap one for an ordinary Character, or you will play one game without a Character");
  }
}

void warn_of_two_types(const DeckCensus& census, Diagnostics& found) {
  std::unordered_map<std::string, const ListedCard*> by_name;
  for (const ListedCard& listed : census.list().cards) {
    if (listed.id || listed.name.empty()) continue;
    const auto [first, fresh] = by_name.emplace(card_key(listed.name), &listed);
    if (fresh) continue;
    found.warning("two-types", census.list().place_of(listed),
                  fmt::format("{} is listed under another type on line {}, and was counted as both",
                              listed.name, first->second->lines.front()),
                  "look at the card, and keep it under its own type");
  }
}

void warn_of_lone_change_of_plans(const DeckCensus& census, Diagnostics& found) {
  const std::vector<ListedCard>& cards = census.list().cards;
  const auto change = std::ranges::find_if(
      cards, [&](const ListedCard& listed) { return census.surely_is(listed, {change_of_plans}); });
  if (change == cards.end() || census.count(action_types).most > main_action_places(census.format())) return;
  found.warning("no-low-value-action", census.list().place_of(*change),
                "Change of Plans needs a low-value Action to give away, and the deck has none",
                "add a fourth Action with a low value, or swap Change of Plans for another card");
}

}  // namespace

void add_deck_warnings(const DeckCensus& census, const DeckRules& rules, Diagnostics& found) {
  const Place whole_list{census.list().file};
  warn_of_two_types(census, found);
  warn_of_spare_power_ups(census, found);
  if (census.count({resource, versatile}).most == 0) {
    found.warning("no-resources", whole_list, "the deck has no Resources, and Resources win the game",
                  "swap some cards for Resources");
  }
  if (census.format() == Format::basic) return;
  warn_of_lone_boosters(census, found);
  find_missing_boosters(census, rules, found);
  warn_of_second_metal(census, found);
  warn_of_lone_change_of_plans(census, found);
  if (census.count({field_event}).most == 0) {
    found.add({rules.field_events_required ? Severity::error : Severity::note, "no-field-events", whole_list,
               "the list has no Field Events",
               "list some under the heading `Field Events`; they do not count towards the deck's size"});
  }
}

}  // namespace steward::revival
