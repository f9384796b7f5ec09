#include "analysis/revival/autoplay.hpp"

#include <algorithm>

namespace steward::analysis {

using namespace revival;

std::vector<CardId> locations_of(const Terms& terms, const Holding& holding) {
  std::vector<CardId> locations;
  for (const CardId card : holding.at_hand()) {
    if (terms[card].type == CardType::location && !lists(locations, card)) locations.push_back(card);
  }
  return locations;
}

Deal deal(const Match& match, Seed seed) {
  Deal dealt{.choices = derive(seed, "choices")};
  Random random(derive(seed, "deal"));
  for (const Seat seat : seats) {
    dealt.locations[seat] = locations_of(match.terms(), match.holding(seat));
    random.shuffle(dealt.locations[seat]);
  }
  if (match.terms().format == Format::competitive) dealt.field_events = match.field_events();
  random.shuffle(dealt.field_events);
  return dealt;
}

Match play_out(Match match, BySeat<Player> players, const Deal& deal) {
  BySeat<Random> chance{Random(derive(deal.choices, 1)), Random(derive(deal.choices, 2))};
  const auto choice = [&](Seat seat) -> Moves {
    const std::size_t game = match.games().size();
    if (match.step() == Step::location) return {{deal.locations[seat][game]}};
    if (match.step() != Step::field_event) return players[seat](View(match, seat), chance[seat]);
    if (seat == Seat::first && game < deal.field_events.size()) return {{deal.field_events[game]}};
    return {};
  };
  const std::size_t games = std::min(deal.locations.first.size(), deal.locations.second.size());
  while (!match.over() && match.games().size() < games) {
    const BySeat<Moves> chosen{choice(Seat::first), choice(Seat::second)};
    for (const Seat seat : seats) {
      for (const Move move : chosen[seat]) match.play(seat, move);
    }
    match.end_step();
  }
  return match;
}

}  // namespace steward::analysis
