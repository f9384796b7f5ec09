// Checks the bans, limits and legal sets that a community adds to the printed rules.
#include <algorithm>

#include <fmt/format.h>

#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "rules/revival/deck_census.hpp"

namespace steward::revival {
namespace {

void check_restriction(const DeckCensus& census, const ListedCard& listed, Diagnostics& found) {
  const Restriction* restriction = census.catalog().restriction_on(listed.name, census.format());
  if (restriction == nullptr || listed.copies <= restriction->copies) return;
  found.error(
      "restricted", census.list().place_of(listed),
      fmt::format("{} is {}, and the deck has {}", listed.name, describe(*restriction), listed.copies),
      fmt::format("swap {} for other cards", counted(listed.copies - restriction->copies, "copy", "copies")));
}

// Warns of names in legal-sets that match no set. A misspelt name would otherwise show only as many illegal
// cards.
void warn_of_unknown_sets(const Catalog& catalog, const std::string& legal_sets, const Place& place,
                          Diagnostics& found) {
  std::vector<std::string_view> known;
  for (std::uint32_t i = 0; i < catalog.size(); ++i) {
    for (const std::string& set : catalog[CardId{i}].sets) {
      if (std::ranges::count(known, set) == 0) known.emplace_back(set);
    }
  }
  for (const std::string_view named : split(legal_sets, ',')) {
    const auto holds_it = [&](std::string_view set) { return find_word(split(set, ','), named).has_value(); };
    if (known.empty() || std::ranges::any_of(known, holds_it)) continue;
    found.warning("unknown-set", place,
                  fmt::format("legal-sets names {}, and no card is in that set", in_quotes(trim(named))),
                  suggest_word(named, known));
  }
}

}  // namespace

void add_restricted_cards(const DeckCensus& census, const DeckRules& rules, Diagnostics& found) {
  std::vector<std::string> without_set;
  for (const ListedCard& listed : census.list().cards) {
    check_restriction(census, listed, found);
    if (!listed.id) continue;
    const Card& card = *census.card(listed);
    const auto legal = rules.is_in_legal_set(card);
    if (!legal) without_set.push_back(card.name);
    if (legal != false) continue;
    found.error("illegal-set", census.list().place_of(listed),
                fmt::format("{} is from {}, and the legal sets are {}", card.name, and_list(card.sets),
                            *rules.legal_sets),
                "swap it for a card from those sets");
  }
  const Place whole_list{census.list().file};
  if (rules.legal_sets) warn_of_unknown_sets(census.catalog(), *rules.legal_sets, whole_list, found);
  if (without_set.empty()) return;
  found.unchecked(whole_list,
                  fmt::format("the catalog gives no set for {}, so legal-sets was not checked there",
                              and_list(without_set)),
                  "give each card its `set`");
}

}  // namespace steward::revival
