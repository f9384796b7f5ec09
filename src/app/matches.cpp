#include "app/matches.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "rules/core/error.hpp"
#include "rules/core/names.hpp"
#include "rules/core/prose.hpp"

namespace steward::app {

using namespace revival;

namespace {

formats::TextFile deck_named_on(const Sheet& sheet, const Written& path) {
  try {
    return read_deck_file(formats::beside(sheet.file, path.text));
  } catch (const Error& error) {
    Diagnostic cause = error.cause();
    if (!cause.place.file.empty()) cause.message = to_string(cause.place) + ": " + cause.message;
    throw Error(error.kind(), cause).at(sheet.at(path.line));
  }
}

Holding holding_from(const formats::TextFile& list, const Terms& terms, const HouseRules& rules,
                     const std::string& player, Diagnostics& remarks) {
  const CheckedDeck checked = check_deck(list, *terms.catalog, terms.format, rules);
  const auto fault = std::ranges::find(checked.diagnostics, Severity::error, &Diagnostic::severity);
  if (fault != checked.diagnostics.end()) {
    remarks.warning("illegal-deck", fault->place,
                    fmt::format("{}'s deck is illegal: {}", player, fault->message),
                    "`steward deck check` shows every fault");
  }
  if (checked.deck) return {terms, *checked.deck};
  remarks.note("unknown-deck", list.at(),
               fmt::format("{}'s list has cards that the catalog cannot name, so it was not used", player));
  return {};
}

Deck playable_deck(const formats::TextFile& list, const Analysis& setting) {
  const CheckedDeck checked = check_deck(list, setting.catalog, setting.format, setting.rules);
  if (checked.verdict == DeckVerdict::illegal) {
    throw refused("illegal-deck", fmt::format("this is not a legal {} deck", format_titles[checked.format]),
                  "mend it, then try again", checked.diagnostics)
        .at(list.at());
  }
  if (const auto obstacle = obstacle_to_play(checked, setting.catalog)) {
    throw bad_input("incomplete-card", "this deck cannot be played out: " + *obstacle,
                    "name every card in the list, and enter each one in the catalog")
        .at(list.at());
  }
  return *checked.deck;
}

// A Resource that nobody holds matters only to a Versatile card, so a gap there is worth just a note.
void note_unpriced_resources(const Terms& terms, const std::vector<CardId>& cards, Diagnostics& remarks) {
  std::set<std::string> unpriced;
  for (const CardId card : cards) {
    for (const CardId resource : terms[card].resources) {
      if (!terms[resource].missing.empty()) unpriced.insert(terms[resource].name);
    }
  }
  if (unpriced.empty() || terms.format == Format::basic) return;
  remarks.note("incomplete-card", {},
               fmt::format("no Versatile card stood for {}, as the catalog lacks a value or a type",
                           or_list({unpriced.begin(), unpriced.end()})));
}

CardId location_named(const std::string& name, const Catalog& catalog) {
  const auto id = catalog.find(name);
  if (id && catalog[*id].type == CardType::location) {
    if (const auto gap = describe_gap(catalog[*id]))
      throw bad_input("incomplete-card", *gap, "complete the card");
    return *id;
  }
  std::vector<std::string_view> known;
  for (const CardId location : catalog.of_type(CardType::location))
    known.emplace_back(catalog[location].name);
  throw bad_input("unknown-card", "the catalog has no Location " + in_quotes(name),
                  suggest_word(name, known));
}

std::vector<CardId> locations_to_try(const std::vector<std::string>& names, const Catalog& catalog,
                                     Diagnostics& remarks) {
  std::vector<CardId> locations;
  for (const std::string& name : names) {
    if (const CardId id = location_named(name, catalog); !lists(locations, id)) locations.push_back(id);
  }
  if (!names.empty()) return locations;
  for (const CardId id : catalog.of_type(CardType::location)) {
    if (const auto gap = describe_gap(catalog[id])) {
      remarks.note("incomplete-card", {}, *gap + ", so it is left out");
    } else {
      locations.push_back(id);
    }
  }
  return locations;
}

// A card that the catalog lacks could never be advised, so it need not stop the advice.
std::vector<CardId> collection_in(const formats::TextFile& file, const Catalog& catalog,
                                  Diagnostics& remarks) {
  CardPile pile = read_card_pile(file, catalog);
  for (Diagnostic diagnostic : pile.diagnostics) {
    diagnostic.severity = std::max(diagnostic.severity, Severity::warning);
    remarks.add(std::move(diagnostic));
  }
  return std::move(pile.cards);
}

}  // namespace

views::ResolvedSheet resolve_sheet(const Sheet& sheet, const Catalog& catalog, const HouseRules& rules,
                                   const BySeat<std::optional<formats::TextFile>>& lists) {
  const Terms terms(catalog, sheet.format, rules);
  Diagnostics remarks;
  BySeat<Holding> holdings;
  for (const Seat seat : seats) {
    const auto& [name, path] = sheet.players[seat];
    if (!lists[seat] && !path) continue;
    holdings[seat] = holding_from(lists[seat] ? *lists[seat] : deck_named_on(sheet, *path), terms, rules,
                                  name.text, remarks);
  }
  RefereedMatch refereed = referee(sheet, terms, std::move(holdings));
  refereed.remarks.add(remarks);
  return {sheet.names(), std::move(refereed)};
}

std::optional<std::string> obstacle_to_play(const CheckedDeck& checked, const Catalog& catalog) {
  for (const ListedCard& card : checked.list.cards) {
    if (card.name.empty()) return "its list gives counts without names";
    if (!card.id) return "the catalog has no card " + in_quotes(card.name);
    if (auto gap = describe_gap(catalog[*card.id])) return gap;
  }
  const auto locations = std::ranges::count(checked.list.cards, CardType::location,
                                            [&](const ListedCard& card) { return catalog[*card.id].type; });
  if (locations < games_per_match)
    return fmt::format("it has fewer than {} different Locations", games_per_match);
  if (!checked.deck) return "it has too many cards";
  return std::nullopt;
}

views::MatchOdds match_odds(const BySeat<formats::TextFile>& lists, const Analysis& setting,
                            const Simulation& simulation) {
  const BySeat<Deck> decks{playable_deck(lists.first, setting), playable_deck(lists.second, setting)};
  const Format format = decks.first.format;
  if (decks.second.format != format) {
    throw refused("format-mismatch",
                  fmt::format("{} is a {} deck, and {} a {} one", lists.first.name, format_titles[format],
                              lists.second.name, format_titles[decks.second.format]),
                  "give two decks of the same format");
  }
  const Terms terms(setting.catalog, format, setting.rules);
  const Match match(terms, {Holding(terms, decks.first), Holding(terms, decks.second)});
  views::MatchOdds odds{.decks = {lists.first.name, lists.second.name}, .format = format};
  if (format == Format::basic) {
    odds.outcomes = analysis::basic_outcomes(match);
    return odds;
  }
  const analysis::Player player = analysis::best_player(format);
  odds.outcomes =
      analysis::simulate(match, {player, player}, simulation.matches, simulation.seed, setting.workers);
  odds.seed = simulation.seed;
  std::vector<CardId> cards = decks.first.cards;
  cards.insert(cards.end(), decks.second.cards.begin(), decks.second.cards.end());
  note_unpriced_resources(terms, cards, odds.remarks);
  return odds;
}

views::DeckAdvice advise(const formats::TextFile& list, const Analysis& setting,
                         const AdviceRequest& request) {
  Deck deck = playable_deck(list, setting);
  Diagnostics remarks;
  const analysis::Assessor assessor(Terms(setting.catalog, deck.format, setting.rules),
                                    locations_to_try(request.locations, setting.catalog, remarks));
  note_unpriced_resources(assessor.terms(), assessor.locations(), remarks);
  analysis::SwapLimits limits{.rules = DeckRules(setting.rules), .most = request.swaps};
  if (request.collection) limits.collection = collection_in(*request.collection, setting.catalog, remarks);

  views::DeckAdvice advice{.file = list.name,
                           .assessor = assessor,
                           .assessment = assessor.assess(deck),
                           .swaps = best_swaps(deck, assessor, limits, setting.workers),
                           .swaps_sought = request.swaps > 0,
                           .remarks = remarks};
  for (const analysis::Swap& swap : advice.swaps) deck = *swapped(deck, swap);
  advice.after_swaps = assessor.assess(deck).overall;
  return advice;
}

}  // namespace steward::app
