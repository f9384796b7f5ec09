#include "analysis/revival/pool.hpp"

#include <algorithm>
#include <utility>

#include "base/lists.hpp"
#include "rules/revival/board.hpp"

namespace steward::analysis {

using namespace revival;
using enum CardType;

Pool::Pool(const Terms& terms, DeckRules rules, const std::optional<Collection>& owned)
    : terms_(terms), rules_(std::move(rules)), copies_(terms.catalog->size()) {
  for (std::uint32_t i = 0; i < copies_.size(); ++i) {
    const CardId card{i};
    if (!terms[card].missing.empty() || !(owned ? owned->contains(card) : terms.catalog->has_entry(card)))
      continue;
    copies_[i] = most_copies(card, terms.format, *terms.catalog, rules_);
    if (owned) copies_[i] = std::min(copies_[i], owned->at(card));
  }
  for (const CardTypes types : {CardTypes{resource, versatile},
                                partner_types,
                                {character},
                                {disaster},
                                action_types,
                                {change_of_plans},
                                {booster},
                                {power_up},
                                {location},
                                {field_event}})
    add_to_stock(types);
}

Pool Pool::with_at_least(int least) const {
  Collection all;
  for (std::uint32_t i = 0; i < copies_.size(); ++i)
    all.emplace_hint(all.end(), CardId{i}, std::max(copies_[i], least));
  return {terms_, rules_, all};
}

void Pool::add_to_stock(CardTypes types) {
  std::vector<CardId> cards = of(types);
  // Actions with fewer Power-Ups come first, because they fit into a deck wherever another Action would.
  std::ranges::stable_sort(cards, {}, [&](CardId card) { return terms_[card].power_ups.size(); });
  const auto enough = std::ssize(stock_) + deck_size();
  for (int copy = 1; !cards.empty() && std::ssize(stock_) < enough; ++copy) {
    append(stock_, cards);
    std::erase_if(cards, [&](CardId card) { return copies(card) == copy; });
  }
}

bool Pool::has_spare(const Deck& deck, CardId card) const {
  return std::ranges::count(terms_[card].type == field_event ? deck.field_events : deck.cards, card) <
         copies(card);
}

std::vector<CardId> Pool::of(CardTypes types) const {
  std::vector<CardId> cards;
  for (std::uint32_t i = 0; i < copies_.size(); ++i) {
    if (copies_[i] > 0 && types.has(terms_[CardId{i}].type)) cards.push_back(CardId{i});
  }
  return cards;
}

int Pool::count(const Deck& deck, CardTypes types) const {
  return static_cast<int>(
      std::ranges::count_if(deck.cards, [&](CardId card) { return types.has(terms_[card].type); }));
}

bool Pool::is_usable(CardId card) const {
  return std::ranges::all_of(needs_of({terms_.format, {card}}),
                             [&](CardId need) { return copies(need) > 0; });
}

std::vector<CardId> Pool::needs_of(const Deck& deck) const {
  std::vector<CardId> needs;
  const auto is_there = [&](CardId card) { return lists(deck.cards, card) || lists(needs, card); };
  for (const CardId main : action_roles(deck, *terms_.catalog).main)
    std::ranges::remove_copy_if(terms_[main].power_ups, std::back_inserter(needs), is_there);
  if (terms_.format == Format::basic) return needs;
  for (const CardId card : deck.cards) {
    if (terms_[card].type != character) continue;
    const std::vector<CardId> boosters = boosters_for(card, *terms_.catalog, rules_);
    if (boosters.empty() || std::ranges::any_of(boosters, is_there)) continue;
    const CardId chosen = std::ranges::max(boosters, {}, [&](CardId one) { return copies(one); });
    if (rules_.boosters_required || copies(chosen) > 0) needs.push_back(chosen);
  }
  return needs;
}

Diagnostics Pool::faults_of(const Deck& deck) const {
  return judge_deck(deck, *terms_.catalog, rules_);
}

// Adds cards from `wanted` until the quota's minimum is met. Returns how many cards are still lacking.
int Pool::fill_quota(Deck& deck, const Quota& quota, std::vector<CardId>& wanted) const {
  const auto is_metal = [&](CardId card) { return terms_[card].metal.has_value(); };
  const auto is_possible = [&](CardId card) {
    return quota.types.has(terms_[card].type) && has_spare(deck, card);
  };
  const auto is_legal_choice = [&](CardId card) { return is_possible(card) && is_usable(card); };
  const auto is_good = [&](CardId card) {
    return is_legal_choice(card) && !(is_metal(card) && std::ranges::any_of(deck.cards, is_metal));
  };
  int lacking = quota.least - count(deck, quota.types);
  for (; lacking > 0; --lacking) {
    auto next = std::ranges::find_if(wanted, is_good);
    if (next == wanted.end()) next = std::ranges::find_if(wanted, is_legal_choice);
    if (next == wanted.end()) next = std::ranges::find_if(wanted, is_possible);
    if (next == wanted.end()) return lacking;
    deck.cards.push_back(*next);
    wanted.erase(next);
  }
  return 0;
}

bool Pool::has_room(const Deck& deck, CardId card) const {
  const CardType type = terms_[card].type;
  for (const Quota& quota : quotas(terms_.format)) {
    if (quota.types.has(type) && count(deck, quota.types) >= quota.most) return false;
  }
  if (!action_types.has(type)) return true;
  // A further Action may change which are main, and so what the deck needs.
  const auto errors_in = [&](const Deck& judged) {
    DeckRules any_size = rules_;
    any_size.deck_size = static_cast<int>(judged.cards.size());
    return judge_deck(judged, *terms_.catalog, any_size).count(Severity::error);
  };
  return errors_in({deck.format, joined(deck.cards, {card}), deck.field_events}) <= errors_in(deck);
}

Deck Pool::completed(Deck deck, std::vector<CardId> wanted) const {
  for (const CardId card : joined(deck.cards, deck.field_events)) remove_one(wanted, card);
  append(wanted, stock_);

  int lacking = 0;
  for (const Quota& quota : quotas(terms_.format)) lacking += fill_quota(deck, quota, wanted);
  for (const CardId need : needs_of(deck)) {
    copies(need) > 0 ? deck.cards.push_back(need) : void(++lacking);
    remove_one(wanted, need);
  }
  for (const CardId card : wanted) {
    if (terms_[card].type == field_event && std::ssize(deck.field_events) < recommended_field_events / 2 &&
        has_spare(deck, card))
      deck.field_events.push_back(card);
  }
  // This repeats until nothing is added, because an Action may fit only after its Power-Ups are in, or after
  // higher Actions have made it a low-value one.
  for (std::size_t before = 0; std::exchange(before, deck.cards.size()) != deck.cards.size();) {
    for (const CardId card : wanted) {
      if (std::ssize(deck.cards) + lacking >= deck_size()) return deck;
      if (terms_[card].type != field_event && has_spare(deck, card) && has_room(deck, card))
        deck.cards.push_back(card);
    }
  }
  return deck;
}

bool remove_one(std::vector<CardId>& cards, CardId card) {
  const auto copy = std::ranges::find(cards, card);
  if (copy == cards.end()) return false;
  cards.erase(copy);
  return true;
}

}  // namespace steward::analysis
