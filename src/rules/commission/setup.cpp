#include "rules/commission/setup.hpp"

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "rules/core/seating.hpp"

namespace steward::commission {
namespace {

void check_count(std::int64_t players) {
  if (players >= 1 && players <= limits::players) return;
  throw bad_input(players < 1 ? "bad-value" : "limit", fmt::format("there cannot be {} players", players),
                  fmt::format("give from 1 to {}", limits::players));
}

}  // namespace

std::vector<Player> numbered_players(int count) {
  check_count(count);
  std::vector<Player> players;
  while (std::ssize(players) < count) players.push_back({default_name(players.size())});
  return players;
}

std::vector<Player> named_players(const std::vector<std::string>& names) {
  check_count(std::ssize(names));
  auto players =
      mapped(names, [](const std::string& name) { return Player{checked_name(name, "a player's name")}; });
  require_different(player_names(players));
  return players;
}

Setup setup_for(std::vector<Player> players, const HouseRules& rules) {
  return {std::move(players), rules.is_on(Rule::learning_game) ? Variant::learning : Variant::full,
          rules.is_on(Rule::mature_cards) ? Mature::kept : Mature::removed, rules};
}

Side Setup::side() const {
  const bool gentle = size() == 1 || variant == Variant::learning;
  return sides.find(rules.text(Rule::location_side)).value_or(gentle ? Side::standard : Side::challenge);
}

Seat Setup::seat_of(std::string_view player) const {
  return Seat{seat_among(player_names(players), player)};
}

void Setup::choose(std::optional<std::string> Player::*choice, const std::vector<std::string>& cards) {
  if (cards.size() > players.size()) {
    throw bad_input("bad-value",
                    fmt::format("{} are chosen, for only {}", and_list(cards), counted(size(), "player")),
                    "choose at most one for each player");
  }
  for (std::size_t seat = 0; seat < cards.size(); ++seat) {
    if (card_key(cards[seat]) != "any") players[seat].*choice = checked_name(cards[seat], "a card's name");
  }
}

bool Need::is_met_by(const Card& card) const {
  return card.type == type && card.period == period && card.tone == tone;
}

std::string Need::title() const {
  if (!period) return std::string(card_plurals[type]);
  return fmt::format("{} {} Events", tones[*tone], period_titles[*period]);
}

std::vector<Need> needs(const Setup& setup) {
  const int players = setup.size();
  std::vector<Need> all{{CardType::person, players * (starting_members + world_people_each)},
                        {CardType::activity, players * (starting_activities + world_activities_each)},
                        {CardType::named_person, players},
                        {CardType::location, players},
                        {CardType::trouble, players * starting_troubles}};
  if (!setup.has_events()) return all;
  for (const Period period : periods.values()) {
    for (const Tone tone : tones.values())
      all.push_back({CardType::event, events_of_each_kind, period, tone});
  }
  return all;
}

std::vector<std::string> shortages(const Setup& setup, const Catalog& catalog) {
  std::vector<std::string> found;
  for (const Need& need : needs(setup)) {
    std::int64_t kept = 0;
    std::int64_t removed = 0;
    for (const CardId id : catalog.ids()) {
      if (const Card& card = catalog[id]; need.is_met_by(card))
        (setup.keeps(card) ? kept : removed) += card.copies;
    }
    if (kept >= need.count) continue;
    found.push_back(fmt::format("{}: {} needed, {} in the catalog{}", need.title(), need.count, kept,
                                removed > 0 ? " without its " + counted(removed, "mature card") : ""));
  }
  return found;
}

}  // namespace steward::commission
