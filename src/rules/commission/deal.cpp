#include "rules/commission/deal.hpp"

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/prose.hpp"
#include "rules/commission/pile.hpp"

namespace steward::commission {
namespace {

constexpr std::size_t most_cards = 100'000;

// Returns every copy of every card that the set-up uses, sorted by name.
Pile full_box(const Setup& setup, const Catalog& catalog) {
  Pile box;
  for (const CardId id : catalog.ids()) {
    if (setup.keeps(catalog[id])) box.insert(box.end(), catalog[id].copies, id);
    if (box.size() > most_cards) {
      throw bad_input("limit", fmt::format("the catalog has more than {} cards, copies included", most_cards),
                      "lower its `copies`");
    }
  }
  return box;
}

// Removes from the pile a card that the players named instead of drawing it. Throws an Error if no copy is
// left.
void take_named(Pile& pile, CardId id, const Setup& setup, const Catalog& catalog) {
  if (take(pile, id)) return;
  const Card& card = catalog[id];
  if (!setup.keeps(card))
    throw refused("mature-card", card.name + " is a mature card, and those are removed", "name another");
  throw refused(
      "too-few-cards",
      fmt::format("{} is named more often than its {}", card.name, counted(card.copies, "copy", "copies")),
      "name another, or correct its `copies` in the catalog");
}

class Dealer {
 public:
  Dealer(const Setup& setup, const Catalog& catalog, Seed seed)
      : setup_(setup), catalog_(catalog), deal_{.seed = seed, .box = full_box(setup, catalog)} {
    deal_.churches.resize(setup.players.size());
  }

  Deal run() && {
    if (setup_.has_events()) deal_events();
    deal_world();
    deal_.blessings = shuffled({CardType::blessing});
    deal_.troubles = shuffled({CardType::trouble});
    deal_one_each(CardType::named_person, &Player::leader, &StartingChurch::leader);
    deal_one_each(CardType::location, &Player::location, &StartingChurch::location);
    for (StartingChurch& church : deal_.churches)
      move_top(deal_.troubles, starting_troubles, church.troubles);
    return std::move(deal_);
  }

 private:
  void shuffle(Pile& pile, std::string_view purpose) const {
    Random(derive(*deal_.seed, purpose)).shuffle(pile);
  }

  // Takes every card of one kind out of the box, and returns them as a shuffled pile.
  Pile shuffled(const Need& kind) {
    const auto wanted =
        std::ranges::stable_partition(deal_.box, [&](CardId id) { return !kind.is_met_by(catalog_[id]); });
    Pile pile(wanted.begin(), wanted.end());
    deal_.box.erase(wanted.begin(), wanted.end());
    shuffle(pile, kind.period ? fmt::format("{} {}", periods[*kind.period], tones[*kind.tone])
                              : std::string(card_types[kind.type]));
    return pile;
  }

  Pile events_of(Period period) {
    Pile drawn;
    for (const Tone tone : tones.values()) {
      Pile pile = shuffled({.type = CardType::event, .period = period, .tone = tone});
      move_top(pile, events_of_each_kind, drawn);
      move_all(pile, deal_.box);
    }
    shuffle(drawn, periods[period]);
    return drawn;
  }

  void deal_events() {
    Pile early = events_of(Period::early);
    Pile later = events_of(Period::later);
    move_top(early, early_rounds, deal_.events);
    move_all(later, deal_.events);
    move_all(early, deal_.box);
  }

  void deal_world() {
    Pile people = shuffled({CardType::person});
    Pile activities = shuffled({CardType::activity});
    for (StartingChurch& church : deal_.churches) {
      move_top(people, starting_members, church.members);
      move_top(activities, starting_activities, church.hand);
    }
    move_top(people, world_people_each * deal_.churches.size(), deal_.world);
    move_top(activities, world_activities_each * deal_.churches.size(), deal_.world);
    shuffle(deal_.world, "world");
    move_all(people, deal_.box);
    move_all(activities, deal_.box);
  }

  // Gives each player one card of this type. Chosen cards leave the pile first, so that nobody else draws
  // one.
  void deal_one_each(CardType type, std::optional<std::string> Player::*choice,
                     CardId StartingChurch::*place) {
    Pile pile = shuffled({type});
    for (int seat = 0; seat < setup_.size(); ++seat) {
      if (const auto& name = setup_.players[seat].*choice) {
        deal_.churches[seat].*place = catalog_.require(*name, type);
        take_named(pile, deal_.churches[seat].*place, setup_, catalog_);
      }
    }
    for (int seat = 0; seat < setup_.size(); ++seat) {
      if (setup_.players[seat].*choice) continue;
      deal_.churches[seat].*place = take_at(pile, 0);
    }
    move_all(pile, deal_.box);
  }

  const Setup& setup_;
  const Catalog& catalog_;
  Deal deal_;
};

Pile unseen_deck(CardType type, std::optional<int> size, const Pile& box, const Catalog& catalog) {
  if (!size && catalog.partial()) {
    throw refused("unknown-deck-size",
                  fmt::format("the catalog is partial, so the number of {} is not known", card_plurals[type]),
                  "count them, and add `decks: {blessings: N, troubles: N}`");
  }
  const auto listed = std::ranges::count(box, type, [&](CardId id) { return catalog[id].type; });
  Pile deck(size ? *size : listed, unseen(type));
  return deck;
}

}  // namespace

Deal deal(const Setup& setup, const Catalog& catalog, Seed seed) {
  if (const auto lacking = shortages(setup, catalog); !lacking.empty()) {
    throw refused(
        "too-few-cards",
        fmt::format("too few cards for {}\n  {}", counted(setup.size(), "player"), join(lacking, "\n  ")),
        "seat fewer players, add cards, or leave out the catalog for a checklist");
  }
  return Dealer(setup, catalog, seed).run();
}

Deal deal(const Setup& setup, const Catalog& catalog, const HandDeal& seen) {
  Deal dealt{.box = full_box(setup, catalog), .churches = seen.churches};
  if (setup.has_events()) dealt.events.assign(rounds_in_a_game, unseen(CardType::event));
  dealt.blessings = unseen_deck(CardType::blessing, seen.blessings, dealt.box, catalog);
  dealt.troubles = unseen_deck(CardType::trouble, seen.troubles, dealt.box, catalog);
  for (int seat = 0; seat < setup.size(); ++seat) {
    StartingChurch& church = dealt.churches.at(seat);
    if (std::ssize(church.members) != starting_members || std::ssize(church.hand) != starting_activities) {
      throw refused("wrong-setup",
                    fmt::format("{} starts with {} and {}", setup.players[seat].name,
                                counted(std::ssize(church.members), "Person", "People"),
                                counted(std::ssize(church.hand), "Activity", "Activities")),
                    fmt::format("a church starts with {} People besides its Leader, and {} Activity",
                                starting_members, starting_activities));
    }
    for (const Pile& pile : {church.members, church.hand, Pile{church.leader, church.location}}) {
      for (const CardId id : pile) take_named(dealt.box, id, setup, catalog);
    }
    dealt.world.insert(dealt.world.end(), world_people_each, unseen(CardType::person));
    dealt.world.insert(dealt.world.end(), world_activities_each, unseen(CardType::activity));
    move_top(dealt.troubles, starting_troubles, church.troubles);
  }
  return dealt;
}

}  // namespace steward::commission
