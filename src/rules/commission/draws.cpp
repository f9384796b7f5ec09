#include "rules/commission/draws.hpp"

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/prose.hpp"
#include "rules/commission/pile.hpp"

namespace steward::commission {
namespace {

// Returns the type that stands for a card's deck. People, Named People and Activities share the World back.
CardType back_of(CardType type) {
  return type == CardType::activity || type == CardType::named_person ? CardType::person : type;
}

Error wrong_card(std::string message, std::string fix) {
  return refused("wrong-card", std::move(message), std::move(fix));
}

// Takes `card` from the box, and swaps it with a placeholder in `pile`.
void identify(Table& table, Pile& pile, CardId card, const Catalog& catalog) {
  const Card& named = catalog[card];
  const auto stand_in = std::ranges::find(pile, unseen(named.type));
  const auto boxed = std::ranges::find(table.box, card);
  if (boxed == table.box.end()) {
    throw wrong_card(named.name + " cannot turn up: no copy of it is face down",
                     "check the name, or its `copies` and `mature` in the catalog");
  }
  if (stand_in == pile.end()) {
    throw wrong_card(fmt::format("{} cannot turn up: all the {} of that deck have been seen", named.name,
                                 card_plurals[named.type]),
                     "check the names under `drawn`, here and earlier");
  }
  std::iter_swap(stand_in, boxed);
}

}  // namespace

Draws::Draws(const Catalog& catalog, std::optional<Seed> seed) : catalog_(&catalog) {
  if (seed) random_.emplace(derive(*seed, "play"));
}

void Draws::expect(const Pile& named) {
  append(named_, named);
}

void Draws::check_none_left() const {
  if (named_.empty()) return;
  throw wrong_card(fmt::format("nothing in this move turns up {}", and_list(catalog_->names(named_))),
                   "name a card under `drawn` only as it turns face up");
}

CardId Draws::turn_up(Table& table, Pile& pile, CardType type) {
  const Catalog& catalog = *catalog_;
  const auto named = std::ranges::find(named_, type, [&](CardId id) { return back_of(catalog[id].type); });
  if (named == named_.end() && by_hand()) {
    throw wrong_card(fmt::format("{} card turns up here, and the log does not say which",
                                 type == CardType::event    ? "an Event"
                                 : type == CardType::person ? "a World"
                                                            : fmt::format("a {}", card_titles[type])),
                     "add its name under `drawn`");
  }
  const CardId card = by_hand() ? *named : pile.front();
  if (named != named_.end()) {
    if (*named != card) {
      throw wrong_card(
          fmt::format("this seed turns up {} here, not {}", catalog[card].name, catalog[*named].name),
          "check the seed and the catalog; a game that was shuffled by hand has no seed");
    }
    named_.erase(named);
  }
  if (!holds(pile, card)) identify(table, pile, card, catalog);
  catalog.require_complete(card);
  take(pile, card);
  return card;
}

CardId Draws::turn_up_world(Table& table) {
  return turn_up(table, table.world, CardType::person);
}

CardId Draws::turn_up_event(Table& table) {
  const CardId id = turn_up(table, table.events, CardType::event);
  const Card& event = (*catalog_)[id];
  const Period due = table.round <= early_rounds ? Period::early : Period::later;

  if (event.period != due) {
    throw wrong_card(
        fmt::format("{} is not among the {} Events", event.name, period_titles[due]),
        fmt::format("the first {} rounds are the Early Days, and the rest the Later Years", early_rounds));
  }
  const Need kind{CardType::event, events_of_each_kind, event.period, event.tone};
  if (std::ranges::count_if(table.past_events,
                            [&](CardId past) { return kind.is_met_by((*catalog_)[past]); }) == kind.count) {
    throw wrong_card(
        fmt::format("{} cannot turn up: the deck holds only {} {}", event.name, kind.count, kind.title()),
        "check the Events named so far");
  }
  return id;
}

void Draws::shuffle(Pile& pile) {
  if (random_) random_->shuffle(pile);
}

bool Draws::refill(Table& table, Deck& deck) {
  if (!deck.cards.empty()) return true;
  move_all(deck.discards, deck.cards);
  shuffle(deck.cards);
  if (by_hand()) {
    // After a shuffle by hand nobody knows the order, so each card is swapped back for the placeholder that
    // went into the box when the card was named.
    for (CardId& card : deck.cards)
      std::swap(card, *std::ranges::find(table.box, unseen((*catalog_)[card].type)));
  }
  return !deck.cards.empty();
}

}  // namespace steward::commission
