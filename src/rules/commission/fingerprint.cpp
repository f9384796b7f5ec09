#include "rules/commission/fingerprint.hpp"

#include <fmt/core.h>

#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"

namespace steward::commission {

std::string fingerprint(const Setup& setup, Seed seed, const std::vector<std::string>& cards) {
  std::vector<std::string> parts{std::string(sides[setup.side()]), setup.has_events() ? "full" : "learning",
                                 setup.mature == Mature::kept ? "mature" : "",
                                 std::string(setup.rules.text(Rule::max_spirit))};
  for (const Player& player : setup.players)
    parts.insert(parts.end(), {card_key(player.leader.value_or("")), card_key(player.location.value_or(""))});
  append(parts, cards);
  return fmt::format("{:016x}", number(derive(seed, join(parts, "\n"))));
}

Setup as_dealt(Setup setup, const Deal& deal, const Catalog& catalog) {
  for (int seat = 0; seat < setup.size(); ++seat) {
    setup.players[seat].leader = catalog[deal.churches[seat].leader].name;
    setup.players[seat].location = catalog[deal.churches[seat].location].name;
  }
  return setup;
}

std::vector<std::string> cards_of(const Deal& deal, const Catalog& catalog) {
  Pile cards;
  for (const Pile* pile : {&deal.events, &deal.world, &deal.blessings, &deal.troubles}) append(cards, *pile);
  for (const StartingChurch& church : deal.churches) {
    for (const Pile* pile : {&church.members, &church.hand, &church.troubles}) append(cards, *pile);
  }
  return catalog.names(cards);
}

}  // namespace steward::commission
