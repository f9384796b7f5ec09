#include "rules/revival/deck_census.hpp"

#include <algorithm>
#include <tuple>

namespace steward::revival {

bool DeckCensus::is_misnamed(const ListedCard& listed) const {
  return !listed.id && !listed.name.empty() && !catalog_.partial();
}

bool DeckCensus::is_metal(const ListedCard& listed) const {
  if (listed.id && card(listed)->metal) return true;
  return listed.said_metal && !knows(listed, "value") && !is_misnamed(listed);
}

bool DeckCensus::is_barred(const ListedCard& listed) const {
  if (format_ == Format::basic && is_metal(listed)) return true;
  if (listed.id) return !allowed_in(format_, *card(listed));
  return !is_misnamed(listed) && !possible_types(listed).overlaps(types_allowed_in(format_));
}

CardTypes DeckCensus::possible_types(const ListedCard& listed) const {
  if (listed.id) return {card(listed)->type};
  if (listed.near_miss && is_misnamed(listed)) return {catalog_[*listed.near_miss].type};
  if (!listed.said.empty()) return listed.said;
  // A deck's Locations are all different, so a card with several copies cannot serve as one.
  const bool is_repeated = listed.copies > 1 && !listed.name.empty();
  return is_repeated ? CardTypes::all().without(CardType::location) : CardTypes::all();
}

bool DeckCensus::surely_is(const ListedCard& listed, CardTypes types) const {
  return possible_types(listed).within(types) && !is_misnamed(listed) && !is_barred(listed);
}

bool DeckCensus::knows(const ListedCard& listed, std::string_view field) const {
  return listed.id && std::ranges::count(card(listed)->missing, field) == 0;
}

CountRange DeckCensus::count(CardTypes types) const {
  CountRange range;
  for (const ListedCard& listed : list_.cards) {
    if (!possible_types(listed).overlaps(types)) continue;
    range.most += listed.copies;
    if (surely_is(listed, types)) range.least += listed.copies;
  }
  return range;
}

int DeckCensus::count_unknown(CardTypes types) const {
  int copies = 0;
  for (const ListedCard& listed : list_.cards) {
    if (!listed.id && possible_types(listed).overlaps(types)) copies += listed.copies;
  }
  return copies;
}

int DeckCensus::size() const {
  int copies = 0;
  for (const ListedCard& listed : list_.cards) {
    if (!possible_types(listed).within({CardType::field_event})) copies += listed.copies;
  }
  return copies;
}

bool DeckCensus::holds(CardId id) const {
  return std::ranges::any_of(
      list_.cards, [&](const ListedCard& listed) { return listed.id == id || listed.near_miss == id; });
}

std::vector<CardId> DeckCensus::lacking_power_ups(const Card& action) const {
  std::vector<CardId> lacking = action.power_ups;
  std::erase_if(lacking, [&](CardId id) { return holds(id); });
  return lacking;
}

DeckCensus::Actions DeckCensus::actions() const {
  struct Ranked {
    const ListedCard* listed;
    int value;
    std::size_t lacking;
  };
  Actions actions;
  std::vector<Ranked> ranked;
  int places = main_action_places(format_);
  int unranked = 0;
  for (const ListedCard& listed : list_.cards) {
    if (!possible_types(listed).overlaps(action_types) || is_barred(listed)) continue;
    if (listed.id && card(listed)->type == CardType::super_action) {
      actions.main.push_back({&listed, listed.copies});
      places -= listed.copies;
    } else if (format_ == Format::basic && listed.id) {
      // Basic has no low-value Actions: of several, the player will keep the one that is ready to play.
      ranked.push_back({&listed, 0, lacking_power_ups(*card(listed)).size()});
    } else if (knows(listed, "value")) {
      ranked.push_back({&listed, card(listed)->value, lacking_power_ups(*card(listed)).size()});
    } else if (format_ != Format::basic) {
      unranked += listed.copies;
    }
  }
  std::ranges::stable_sort(ranked, {}, [](const Ranked& one) { return std::tuple(-one.value, one.lacking); });

  for (const Ranked& one : ranked) {
    const int copies = one.listed->copies;
    const int main = std::clamp(places - unranked, 0, copies);
    const int low_value = copies - std::clamp(places, 0, copies);
    if (main > 0) actions.main.push_back({one.listed, main});
    if (low_value > 0 && format_ != Format::basic) actions.low_value.push_back({one.listed, low_value});
    places -= copies;
  }
  return actions;
}

}  // namespace steward::revival
