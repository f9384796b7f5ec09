#include "tournament/ranking/tie_breaks.hpp"

#include <algorithm>
#include <numeric>
#include <set>

#include <fmt/format.h>

#include "base/prose.hpp"

namespace steward::tournament {
namespace {

Fraction floored(const Share& share, const Fraction& floor) {
  return std::max(fraction(share.earned, share.possible), floor);
}

Share explained(Share share, const Fraction& floor) {
  share.floored = fraction(share.earned, share.possible) < floor;
  share.counts_as = floored(share, floor).get_str();
  return share;
}

}  // namespace

// Adds up the terms of a tie-break. The terms are also written out as text if `words` is set.
struct TieBreakFigures::Sum {
  Fraction total;
  int count = 0;
  std::vector<std::string>* words = nullptr;

  template <class Number, class InWords>
  void add(const Number& term, const InWords& in_words) {
    total += term;
    ++count;
    if (words != nullptr) words->push_back(in_words());
  }

  void add_share(int whole, int among = 1) {
    add(fraction(whole, among),
        [&] { return among == 1 ? std::to_string(whole) : fmt::format("{}/{}", whole, among); });
  }
};

struct TieBreakFigures::Formula {
  void (TieBreakFigures::*add_terms)(PlayerId, const Level&, Sum&) const;
  std::string_view without_terms;
  bool is_mean = false;
};

const TieBreakFigures::Formula& TieBreakFigures::formula_of(events::TieBreak tie_break) {
  using Own = TieBreakFigures;
  static constexpr std::array<Formula, events::tie_break_names.words.size()> table{{
      {&Own::omw, "with no opponents", true},
      {&Own::gw},
      {&Own::ogw, "with no opponents", true},
      {&Own::head_to_head, "as it needs players who are still tied, and have all met each other"},
      {&Own::buchholz, "with no opponents"},
      {&Own::buchholz_cut1, "with no opponents left to count"},
      {&Own::sonneborn_berger, "with no opponent beaten or drawn with"},
      {&Own::game_difference},
      {&Own::games_won},
      {&Own::wins},
      {&Own::table_share, "with no game played", true},
      {&Own::score, "with no game played"},
      {&Own::world_left, "with no game played"},
      {&Own::rounds_taken, "with no game won"},
      {&Own::spirit, "with no game played"},
      {&Own::placed, "with no game that was not won"},
  }};
  return table.at(static_cast<std::size_t>(tie_break));
}

template <class Visit>
void TieBreakFigures::for_each_opponent(PlayerId player, const Visit& visit) const {
  for (const auto& [opponent, verdict] : tallies_[player].meetings) {
    if (verdict) visit(opponent, *verdict);
  }
}

void TieBreakFigures::omw(PlayerId player, const Level&, Sum& sum) const {
  for_each_opponent(player, [&](PlayerId other, Verdict) {
    sum.add(matches_[other], [&] { return matches_[other].get_str(); });
  });
}

void TieBreakFigures::gw(PlayerId player, const Level&, Sum& sum) const {
  sum.add(floored(game_share(player), own_floor_),
          [&] { return to_string(explained(game_share(player), own_floor_)); });
}

void TieBreakFigures::ogw(PlayerId player, const Level&, Sum& sum) const {
  for_each_opponent(player, [&](PlayerId other, Verdict) {
    sum.add(games_[other], [&] { return games_[other].get_str(); });
  });
}

void TieBreakFigures::head_to_head(PlayerId player, const Level& level, Sum& sum) const {
  for_each_opponent(player, [&](PlayerId other, Verdict verdict) {
    if (!level.have_all_met || !std::ranges::binary_search(level.players, other)) return;
    const int points = points_for(verdict, scoring_.points);
    sum.add(points, [&] { return fmt::format("{} (v {})", points, event_[other].name); });
  });
}

void TieBreakFigures::buchholz(PlayerId player, const Level&, Sum& sum) const {
  for_each_opponent(player, [&](PlayerId other, Verdict) {
    sum.add(tallies_[other].points(),
            [&] { return fmt::format("{} ({})", tallies_[other].points(), event_[other].name); });
  });
}

void TieBreakFigures::buchholz_cut1(PlayerId player, const Level&, Sum& sum) const {
  std::vector<PlayerId> opponents;
  for_each_opponent(player, [&](PlayerId other, Verdict) { opponents.push_back(other); });
  if (opponents.empty()) return;
  opponents.erase(
      std::ranges::min_element(opponents, {}, [&](PlayerId other) { return tallies_[other].points(); }));
  for (const PlayerId other : opponents)
    sum.add(tallies_[other].points(),
            [&] { return fmt::format("{} ({})", tallies_[other].points(), event_[other].name); });
}

void TieBreakFigures::sonneborn_berger(PlayerId player, const Level&, Sum& sum) const {
  for_each_opponent(player, [&](PlayerId other, Verdict verdict) {
    if (verdict == Verdict::lost) return;
    const bool half = verdict == Verdict::drawn;
    sum.add(fraction(tallies_[other].points(), half ? 2 : 1), [&] {
      return fmt::format("{}{} ({})", half ? "half of " : "", tallies_[other].points(), event_[other].name);
    });
  });
}

void TieBreakFigures::game_difference(PlayerId player, const Level&, Sum& sum) const {
  const Score games = tallies_[player].games;
  sum.add(games.wins1 - games.wins2,
          [&] { return fmt::format("{} won - {} lost", games.wins1, games.wins2); });
}

void TieBreakFigures::games_won(PlayerId player, const Level&, Sum& sum) const {
  sum.add(tallies_[player].games.wins1,
          [&] { return counted(tallies_[player].games.wins1, "game") + " won"; });
}

void TieBreakFigures::wins(PlayerId player, const Level&, Sum& sum) const {
  sum.add(tallies_[player].wins, [&] { return counted(tallies_[player].wins, "match", "matches") + " won"; });
}

void TieBreakFigures::table_share(PlayerId player, const Level&, Sum& sum) const {
  for (const TableGame& game : tallies_[player].table_games) {
    const int points = game.points();
    const int points_of_all = std::accumulate(game.result.points.begin(), game.result.points.end(), 0);
    sum.add(points_of_all == 0 ? Fraction(1) : fraction(points * game.seats, points_of_all), [&] {
      return points_of_all == 0 ? "1" : fmt::format("{}/({}/{})", points, points_of_all, game.seats);
    });
  }
}

void TieBreakFigures::score(PlayerId player, const Level&, Sum& sum) const {
  for (const TableGame& game : tallies_[player].table_games) sum.add_share(game.points());
}

void TieBreakFigures::world_left(PlayerId player, const Level&, Sum& sum) const {
  for (const TableGame& game : tallies_[player].table_games)
    sum.add_share(world_left_in(game.result, game.seats), game.seats);
}

void TieBreakFigures::rounds_taken(PlayerId player, const Level&, Sum& sum) const {
  for (const TableGame& game : tallies_[player].table_games) {
    if (game.is_won()) sum.add_share(rounds_taken_in(game.result));
  }
}

void TieBreakFigures::spirit(PlayerId player, const Level&, Sum& sum) const {
  for (const TableGame& game : tallies_[player].table_games)
    sum.add_share(game.result.spirit.value_or(0), game.seats);
}

void TieBreakFigures::placed(PlayerId player, const Level&, Sum& sum) const {
  for (const TableGame& game : tallies_[player].table_games) {
    if (!game.is_won()) sum.add_share(game.points());
  }
}

Fraction fraction(int numerator, int denominator) {
  if (denominator == 0) return 0;
  Fraction value(numerator, denominator);
  value.canonicalize();
  return value;
}

// Division rounds to nearest, whereas the fraction's own get_d() would truncate.
double to_double(const Fraction& value) {
  return value.get_num().get_d() / value.get_den().get_d();
}

std::string to_string(const Share& share) {
  const std::string raw = fmt::format("{}/{}", share.earned, share.possible);
  if (share.floored) return fmt::format("{}, raised to {}", raw, share.counts_as);
  return raw == share.counts_as ? raw : fmt::format("{} = {}", raw, share.counts_as);
}

TieBreakFigures::TieBreakFigures(const Event& event, DivisionId division, int last_round)
    : event_(event),
      scoring_(event.scoring()),
      tallies_(tally(event, division, last_round)),
      matches_(event),
      games_(event) {
  const Ratio floor = event.rules.ratio(Rule::tiebreak_floor);
  floor_ = fraction(floor.numerator, floor.denominator);
  own_floor_ = event.rules.is_on(Rule::floor_own_gw) ? floor_ : Fraction(0);
  for (const PlayerId player : event[division].members) {
    matches_[player] = floored(match_share(player), floor_);
    games_[player] = floored(game_share(player), floor_);
  }
}

Share TieBreakFigures::match_share(PlayerId player) const {
  return {tallies_[player].points(), scoring_.points.win * tallies_[player].rounds()};
}

Share TieBreakFigures::game_share(PlayerId player) const {
  using events::game_points;
  const auto [won, lost, drawn] = tallies_[player].games;
  return {game_points.win * won + game_points.draw * drawn, game_points.win * (won + lost + drawn)};
}

Level TieBreakFigures::level_of(std::span<const PlayerId> sorted) const {
  const auto has_met_all = [&](PlayerId player) {
    std::set<PlayerId> met;
    for_each_opponent(player, [&](PlayerId other, Verdict) {
      if (std::ranges::binary_search(sorted, other)) met.insert(other);
    });
    return met.size() + 1 == sorted.size();
  };
  return {sorted, sorted.size() > 1 && std::ranges::all_of(sorted, has_met_all)};
}

Fraction TieBreakFigures::figure(events::TieBreak tie_break, PlayerId player, const Level& level) const {
  const Formula& formula = formula_of(tie_break);
  Sum sum;
  (this->*formula.add_terms)(player, level, sum);
  if (formula.is_mean && sum.count > 0) sum.total /= sum.count;
  return std::move(sum.total);
}

std::string TieBreakFigures::arithmetic(events::TieBreak tie_break, PlayerId player,
                                        const Level& level) const {
  const Formula& formula = formula_of(tie_break);
  std::vector<std::string> words;
  Sum sum{.words = &words};
  (this->*formula.add_terms)(player, level, sum);
  if (words.empty()) return fmt::format("nothing ({})", formula.without_terms);
  if (!formula.is_mean) return join(words, " + ");
  return fmt::format("({}) / {} = {}", join(words, " + "), words.size(), figure(tie_break, player).get_str());
}

Working TieBreakFigures::shares(PlayerId player) const {
  Working working{.own_games = explained(game_share(player), own_floor_)};
  for_each_opponent(player, [&](PlayerId other, Verdict) {
    working.opponents.push_back(
        {other, explained(match_share(other), floor_), explained(game_share(other), floor_)});
  });
  return working;
}

int TieBreakFigures::points_among(PlayerId player, std::span<const PlayerId> sorted) const {
  int points = 0;
  for_each_opponent(player, [&](PlayerId other, Verdict verdict) {
    if (std::ranges::binary_search(sorted, other)) points += points_for(verdict, scoring_.points);
  });
  return points;
}

}  // namespace steward::tournament
