// Reports exactly what could not be checked, so that missing data never passes as legal.
#include <algorithm>

#include <fmt/format.h>

#include "base/lists.hpp"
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
  } else if (!listed.id) {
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

// Returns whether a partial catalog lacks the card, and has none with a similar name either.
bool is_not_entered(const DeckCensus& census, const ListedCard& listed) {
  return listed.id ? !census.catalog().has_entry(*listed.id)
                   : !listed.near_miss && !census.is_misnamed(listed);
}

// The note is the same for all the usual lists of a format, so that a folder of them needs it only once.
void note_missing_catalog(const DeckCensus& census, Diagnostics& found) {
  const auto may_repeat_a_location = [&](const ListedCard& listed) {
    return listed.name.empty() && census.possible_types(listed).has(CardType::location);
  };
  std::vector<std::string> by_eye{"every Power-Up on the Action is in the list",
                                  "no Character is Silver or Gold"};
  if (census.format() == Format::competitive) {
    by_eye = {"every Power-Up on the three highest Actions is in the list",
              "each Character that has a Booster comes with it"};
  }
  if (std::ranges::any_of(census.list().cards, may_repeat_a_location))
    by_eye.emplace_back("the Locations differ");
  found.unchecked(
      {census.list().file}, "with no catalog, card names and Power-Ups were not checked",
      fmt::format("check by eye that {}; or give a catalog with ", and_list(by_eye)) + option("catalog"));
}

void note_unknown_names(const DeckCensus& census, Diagnostics& found) {
  int unnamed = 0;
  std::vector<const ListedCard*> absent;
  for (const ListedCard& listed : census.list().cards) {
    if (listed.name.empty()) {
      unnamed += listed.copies;
    } else if (is_not_entered(census, listed)) {
      absent.push_back(&listed);
    } else {
      note_card(census, listed, found);
    }
  }
  if (!absent.empty()) {
    const bool one = absent.size() == 1;
    found.unchecked(
        census.list().place_of(*absent.front()),
        fmt::format("{} {} not in this partial catalog, so {} not checked",
                    and_list(mapped(absent, [](const ListedCard* card) { return in_quotes(card->name); })),
                    one ? "is" : "are", one ? "it was" : "they were"),
        fmt::format("add the card{} to the catalog", one ? "" : "s"));
  }
  if (unnamed > 0) {
    found.unchecked({census.list().file},
                    fmt::format("the list only counts {}, so names and Power-Ups were not checked",
                                counted(unnamed, "card")),
                    "write the name of each card");
  }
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
    const auto may_count = [&](const ListedCard& listed) {
      return census.possible_types(listed).overlaps(quota.types) &&
             !census.possible_types(listed).within(quota.types);
    };
    if (!decided && quota.types.only() != CardType::super_action && std::ranges::any_of(cards, may_count))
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
    note_unknown_names(census, found);
  }
  note_open_quotas(census, found);
}

std::vector<std::string> what_passed(const DeckList& list, Format format, const Catalog& catalog) {
  const DeckCensus census(list, format, catalog);
  std::vector<std::string> passed{counted(census.size(), "card")};
  const auto is_named = [](const ListedCard& listed) { return !listed.name.empty(); };
  for (const Quota& quota : quotas(format)) {
    const auto [least, most] = census.count(quota.types);
    if (least != most || least == 0 || quota.types.only() == CardType::super_action) continue;
    const bool differ = quota.types.has(CardType::location) && std::ranges::all_of(list.cards, is_named);
    passed.push_back(
        differ ? fmt::format("{} different {}", least, quota.plural)
               : counted(least, split(quota.singular, ',').front(), split(quota.plural, ',').front()));
  }
  const auto is_checked = [&](const ListedCard& listed) {
    return listed.id && !needed_field(census, listed);
  };
  if (std::ranges::all_of(list.cards, is_checked)) append(passed, {"every name", "every Power-Up"});
  return passed;
}

}  // namespace steward::revival
