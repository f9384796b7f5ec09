#include "analysis/revival/rival.hpp"

#include <algorithm>
#include <array>
#include <functional>

#include "analysis/revival/tactics.hpp"

namespace steward::analysis {

using namespace revival;

namespace {

constexpr std::size_t sets = std::size_t{1} << resources_per_location;

}  // namespace

OpponentModel::OpponentModel(const View& view, Supply supply, int impact)
    : winner_by_(view.terms().winner_by) {
  const Terms& terms = view.terms();
  const std::vector<CardId>& listed = terms[*view.theirs().location].resources;
  struct Set {
    double chance = 1;
    int cost = 0;
    Haul haul;
    int best_rank = 0;  // the rank of the best affordable purchase from this set
    Picks best;
  };
  std::array<Set, sets> all{};
  const double held = supply.itself + (1 - supply.itself) * supply.versatile;
  for (std::size_t i = 0; i < listed.size(); ++i) {
    const int cost = cost_of(terms, view.board(), listed[i]);
    const std::size_t bit = std::size_t{1} << i;
    for (std::size_t set = 0; set < bit; ++set) {
      all[set | bit] = {all[set].chance * held, all[set].cost + cost,
                        all[set].haul + Haul{1, terms[listed[i]].value}};
      all[set].chance *= 1 - held;
    }
  }

  std::vector<double> bought(listed.size());
  outcomes_.reserve(sets);
  for (std::size_t set = 0; set < std::size_t{1} << listed.size(); ++set) {
    Set& mine = all[set];
    if (mine.cost <= impact) std::tie(mine.best_rank, mine.best) = std::pair(rank(mine.haul), Picks(set));
    for (std::size_t i = 0; i < listed.size() && mine.cost > impact; ++i) {
      const Set& smaller = all[set & ~(std::size_t{1} << i)];
      if (smaller.best_rank > mine.best_rank)
        std::tie(mine.best_rank, mine.best) = std::pair(smaller.best_rank, smaller.best);
    }
    for (std::size_t i = 0; i < listed.size(); ++i)
      bought[i] += mine.best[i] ? mine.chance * supply.itself / held : 0;
    outcomes_.push_back({mine.best_rank, mine.chance});
  }
  std::ranges::stable_sort(outcomes_, {}, &Outcome::rank);
  for (std::size_t i = 1; i < outcomes_.size(); ++i)
    outcomes_[i].chance_up_to += outcomes_[i - 1].chance_up_to;
  find_hits(view, bought);
}

// `exposed` is the chance that each listed Resource is bought with its own card.
void OpponentModel::find_hits(const View& view, const std::vector<double>& exposed) {
  const Terms& terms = view.terms();
  const std::vector<CardId>& listed = terms[*view.theirs().location].resources;
  std::vector<std::optional<ResourceType>> aimed_at;
  for (const CardId disaster : playable_later(view, Step::disasters)) {
    const auto type = terms[disaster].resource_type;
    if (std::ranges::find(aimed_at, type) != aimed_at.end()) continue;
    aimed_at.push_back(type);
    Hit hit;
    for (std::size_t i = 0; i < listed.size(); ++i) {
      if (terms[listed[i]].resource_type != type || exposed[i] == 0) continue;
      hit = {hit.chance + (1 - hit.chance) * exposed[i], std::max(hit.value, terms[listed[i]].value)};
    }
    if (hit.chance > 0) hits_.push_back(hit);
  }
  std::ranges::stable_sort(hits_, std::greater(), &Hit::chance);
}

// Returns a number that orders hauls as winner() does, except that it ignores Impact.
int OpponentModel::rank(const Haul& haul) const {
  constexpr int above_any_total = 100'000;
  return winner_by_ == WinnerBy::count ? haul.count * above_any_total + haul.value
                                       : haul.value * (2 * resource_type_count) + haul.count;
}

double OpponentModel::chance_against(const Haul& haul, int disasters) const {
  if (disasters > 0) {
    // Wiping out one of the opponent's Resources is treated as buying one more.
    const Hit& hit = hits_[disasters - 1];
    return hit.chance * chance_against(haul + Haul{1, hit.value}, disasters - 1) +
           (1 - hit.chance) * chance_against(haul, disasters - 1);
  }
  const auto up_to = [&](auto end) { return end == outcomes_.begin() ? 0 : std::prev(end)->chance_up_to; };
  const auto level = std::ranges::equal_range(outcomes_, rank(haul), {}, &Outcome::rank);
  return (up_to(level.begin()) + up_to(level.end())) / 2;
}

}  // namespace steward::analysis
