// Reports exactly what could not be checked, so that missing data never passes as legal.
#include <algorithm>

#include <fmt/format.h>

#include "base/prose.hpp"
#include "rules/revival/deck_census.hpp"

namespace steward::revival {
namespace {

// If the deck rules need a field of this card that nobody has entered, returns a phrase for what is unknown.
std::optional<std::string_view> needed_field(const DeckCensus& census, const ListedCard& listed) {
  const CardType type = census.card(listed)->type;
  const bool basic = census.format() == Format::basic;
  if (action_types.has(type) && !census.knows(listed, "power_ups")) return "which Power-Ups it needs";
  if (type == CardType::action && !basic && !census.knows(listed, "value")) return "what it is worth";
  if (type == CardType::character && basic && !census.knows(listed, "value"))
    return "whether it is Silver or Gold";
  return std::nullopt;
}

void note_card(const DeckCensus& census, const ListedCard& listed, Diagnostics& found) {
  const Catalog& catalog = census.catalog();
  const auto place = [&] { return census.list().place_of(listed); };
  const auto suggestion = [&](const char* otherwise) {
    return listed.near_miss ? fmt::format("did you mean {}?", catalog[*listed.near_miss].name) : otherwise;
  };
  if (census.is_misnamed(listed)) {
    found.error("unknown-card", place(), fmt::format("there is no card called {}", in_quotes(listed.name)),
                suggestion("copy the name from the card; if this line is a remark, start it with #"));
  } else if (!listed.id || !catalog.has_entry(*listed.id)) {
    found.unchecked(
        place(),
        fmt::format("{} is not in this partial catalog, so it was not checked", in_quotes(listed.name)),
        suggestion("add the card to the catalog"));
  } else if (const auto field = needed_field(census, listed)) {
    found.unchecked(place(),
                    fmt::format("{} was not checked: the catalog does not say {}", listed.name, *field),
                    "fill in the card's entry in the catalog");
  }
}

void note_missing_catalog(const DeckCensus& census, Diagnostics& found) {
  const auto may_repeat_a_location = [&](const ListedCard& listed) {
    return census.possible_types(listed).has(CardType::location) &&
           (listed.name.empty() || !listed.said.only());
  };
  found.unchecked({census.list().file},
                  fmt::format("with no catalog, card names and Power-Ups were not checked, nor {}{}",
                              census.format() == Format::basic ? "whether a card is only for Competitive"
                                                               : "which Actions are low-value",
                              std::ranges::any_of(census.list().cards, may_repeat_a_location)
                                  ? ", nor whether the Locations differ"
                                  : ""),
                  "check these by eye, or give a catalog with " + option("catalog"));
}

void note_open_quotas(const DeckCensus& census, Diagnostics& found) {
  const auto& cards = census.list().cards;
  const auto settled = [&](const ListedCard& listed) { return listed.id || census.is_misnamed(listed); };
  if (std::ranges::all_of(cards, settled)) return;
  std::vector<std::string> open;
  for (const Quota& quota : quotas(census.format())) {
    const auto [least, most] = census.count(quota.types);
    const bool decided =
        least > quota.most || most < quota.least || (least >= quota.least && most <= quota.most);
    if (!decided && quota.types.only() != CardType::super_action)
      open.emplace_back(split(quota.plural, ',').front());
  }
  if (open.empty()) return;
  found.unchecked(
      {census.list().file},
      fmt::format("some cards have no type, so the number of {} was not checked", and_list(open)),
      "put each card under a heading, such as `Locations`; " + suggest("deck template") + " shows how");
}

}  // namespace

void add_unknown_cards(const DeckCensus& census, Diagnostics& found) {
  if (census.catalog().empty() && census.catalog().partial()) {
    note_missing_catalog(census, found);
  } else {
    int unnamed = 0;
    for (const ListedCard& listed : census.list().cards) {
      if (listed.name.empty()) {
        unnamed += listed.copies;
      } else {
        note_card(census, listed, found);
      }
    }
    if (unnamed > 0) {
      found.unchecked({census.list().file},
                      fmt::format("the list only counts {}, so names and Power-Ups were not checked",
                                  counted(unnamed, "card")),
                      "write the name of each card");
    }
  }
  note_open_quotas(census, found);
}

}  // namespace steward::revival
