#include "rules/revival/deck_rules.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include <fmt/format.h>

#include "base/limits.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "rules/revival/deck_census.hpp"

namespace steward::revival {

using enum CardType;

DeckRules::DeckRules(const HouseRules& rules)
    : deck_size(rules.number(Rule::deck_size)),
      max_copies(rules.number(Rule::max_copies)),
      low_value_max(rules.number(Rule::low_value_max)),
      boosters_required(rules.text(Rule::boosters) == "required"),
      field_events_required(rules.text(Rule::field_events) == "required") {
  if (!rules.is_default(Rule::legal_sets)) legal_sets = rules.text(Rule::legal_sets);
}

std::optional<bool> DeckRules::is_in_legal_set(const Card& card) const {
  if (!legal_sets) return true;
  if (card.sets.empty()) return std::nullopt;
  // A set's name may itself hold a comma, so the list is searched instead of split.
  const std::string legal = card_key(fmt::format(",{},", *legal_sets));
  return std::ranges::any_of(card.sets, [&](const std::string& set) {
    return legal.find(card_key(fmt::format(",{},", set))) != std::string::npos;
  });
}

std::string Quota::allowance() const {
  if (least == most) return fmt::format("exactly {}", most);
  return least == 0 ? fmt::format("at most {}", most) : fmt::format("{} to {}", least, most);
}

std::span<const Quota> quotas(Format format) {
  constexpr int basic_actions = main_action_places(Format::basic);
  constexpr int main_actions = main_action_places(Format::competitive);
  constexpr Quota locations{{location}, 3, 3, "location-count", "Location", "Locations"};
  static constexpr std::array basic{
      locations,
      Quota{{character}, 1, 3, "character-count", "Character", "Characters"},
      Quota{action_types, basic_actions, basic_actions, "action-count", "Action", "Actions"},
  };
  static constexpr std::array competitive{
      locations,
      Quota{{character}, 3, 3, "character-count", "Character", "Characters"},
      Quota{partner_types, 3, 3, "partner-count", "Partner, Champion or Legend",
            "Partners, Champions or Legends"},
      Quota{{super_action}, 0, main_actions, "action-count", "Super Action", "Super Actions"},
      Quota{action_types, main_actions, main_actions + most_low_value_actions, "action-count", "Action",
            "Actions"},
      Quota{
          {change_of_plans}, 0, 3, "change-of-plans-count", "Change of Plans card", "Change of Plans cards"},
  };
  if (format == Format::basic) return basic;
  return competitive;
}

CardTypes types_allowed_in(Format format) {
  if (format == Format::competitive) return CardTypes::all();
  return {location, character, partner, action, power_up, resource};
}

bool allowed_in(Format format, const Card& card) {
  return types_allowed_in(format).has(card.type) && (format == Format::competitive || !card.metal);
}

int most_copies(CardId card, Format format, const Catalog& catalog, const DeckRules& rules) {
  const Card& known = catalog[card];
  if (!allowed_in(format, known) || rules.is_in_legal_set(known) != true) return 0;
  // A restriction speaks of this one card, so it outranks the house rule for all of them.
  const Restriction* restriction = catalog.restriction_on(known.name, format);
  const int usual = known.type == field_event ? limits::copies : rules.max_copies.value_or(limits::copies);
  const int most = restriction == nullptr ? usual : restriction->copies;
  return known.type == location ? std::min(most, 1) : most;
}

std::vector<CardId> boosters_for(CardId character, const Catalog& catalog, const DeckRules& rules) {
  std::vector<CardId> boosters = catalog.of_type(booster);
  std::erase_if(boosters, [&](CardId id) {
    return std::ranges::count(catalog[id].characters, character) == 0 ||
           most_copies(id, Format::competitive, catalog, rules) == 0;
  });
  return boosters;
}

ActionRoles action_roles(const Deck& deck, const Catalog& catalog) {
  const DeckList list = list_of(deck, catalog);
  const DeckCensus::Actions actions = DeckCensus(list, deck.format, catalog).actions();
  ActionRoles roles;
  for (const auto& [listed, count] : actions.main) roles.main.insert(roles.main.end(), count, *listed->id);
  for (const auto& [listed, count] : actions.low_value)
    roles.low_value.insert(roles.low_value.end(), count, *listed->id);
  return roles;
}

Format likely_format(const DeckList& list, const Catalog& catalog, const DeckRules& rules) {
  const DeckCensus as_basic(list, Format::basic, catalog);
  const auto distance = [&](Format format) { return std::abs(as_basic.size() - rules.size(format)); };
  if (distance(Format::basic) != distance(Format::competitive))
    return std::min(Format::basic, Format::competitive,
                    [&](Format a, Format b) { return distance(a) < distance(b); });
  const bool beyond_basic =
      as_basic.count(action_types).least > main_action_places(Format::basic) ||
      std::ranges::any_of(list.cards, [&](const ListedCard& listed) { return as_basic.is_barred(listed); });
  return beyond_basic ? Format::competitive : Format::basic;
}

Diagnostics judge_deck(const Deck& deck, const Catalog& catalog, const DeckRules& rules) {
  return judge_deck(list_of(deck, catalog), deck.format, catalog, rules);
}

bool can_spare(Deck deck, CardId card, const Catalog& catalog, DeckRules rules) {
  deck.cards.erase(std::ranges::find(deck.cards, card));
  rules.deck_size = static_cast<int>(deck.cards.size());
  return !judge_deck(deck, catalog, rules).has_errors();
}

DeckVerdict verdict_of(const Diagnostics& diagnostics) {
  if (diagnostics.has_errors()) return DeckVerdict::illegal;
  return diagnostics.has_unchecked() ? DeckVerdict::unchecked : DeckVerdict::legal;
}

bool is_legal(const Deck& deck, const Catalog& catalog, const DeckRules& rules) {
  return verdict_of(judge_deck(deck, catalog, rules)) == DeckVerdict::legal;
}

}  // namespace steward::revival
