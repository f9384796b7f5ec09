#include "tournament/stages/bracket/seeding.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/lists.hpp"
#include "tournament/event/suggestions.hpp"
#include "tournament/event/wording.hpp"
#include "tournament/ranking/standings.hpp"
#include "tournament/schedule/lot.hpp"
#include "tournament/stages/bracket/pool_mates.hpp"

namespace steward::tournament::bracket {
namespace {

// Says of each two neighbours who are level what put one ahead, where that one makes the cut.
void explain_ties(const Event& event, const std::vector<Standing>& table, bool within_pools, int size,
                  Notices& notices) {
  for (std::size_t i = 0; i + 1 < table.size(); ++i) {
    const Player& ahead = event[table[i].player];
    const Player& behind = event[table[i + 1].player];
    if (table[i].rank != table[i + 1].rank || !ahead.seed || !behind.active || *ahead.seed > size ||
        (within_pools && ahead.pool != behind.pool))
      continue;
    const bool by_lot = table[i].decider == Decider::lot && table[i + 1].decider == Decider::lot;
    notices.push_back(fmt::format("{} is level with {}{}, and {} {}.", ahead.name, behind.name,
                                  within_pools ? " in pool " + pool_name(*ahead.pool) : "",
                                  behind.seed > size ? "makes the cut" : "is seeded higher",
                                  by_lot ? "by seeded lot" : "on their matches head to head"));
    if (by_lot && behind.seed > size) {
      notices.back() +=
          " If they play off and " + behind.name + " wins, use " +
          suggest("pair", {operand_for(event, ahead.id), operand_for(event, behind.id)}).with("swap") + ".";
    }
  }
}

}  // namespace

Seeding seed_bracket(Event& event, DivisionId id, const Round& round) {
  const Division& division = event[id];
  const Plan& plan = division.plan;
  const std::vector<Standing> table = plan.cut ? order_for_cut(event, id) : std::vector<Standing>();
  std::vector<PlayerId> order = plan.cut ? mapped(table, &Standing::player) : by_seed(event, id, round);
  const auto players = static_cast<int>(order.size());
  const int size = std::min(plan.cut.value_or(players), players);
  Seeding seeding{.field = {size, plan.consolation && players - size >= 2 ? players - size : 0}};

  for (const PlayerId player : event[id].members) event[player].seed.reset();
  for (int i = 0; i < players; ++i) event[order[i]].seed = i + 1;
  if (size < plan.cut)
    seeding.notices.push_back(fmt::format("Only {} players are left for the top {}.", size, *plan.cut));
  if (plan.cut && plan.pools) explain_ties(event, standings(event, id), true, size, seeding.notices);
  explain_ties(event, table, false, size, seeding.notices);
  for (int i = size + seeding.field.others; i < players; ++i) event[order[i]].seed.reset();

  const auto enter = [&](std::vector<PlayerId> some) {
    if (plan.pools) part_pool_mates(event, some);
    seeding.seeds.insert(seeding.seeds.end(), some.begin(), some.end());
  };
  enter({order.begin(), order.begin() + size});
  seeding.seeds.resize(first_other(seeding.field));
  enter({order.begin() + size, order.begin() + size + seeding.field.others});
  return seeding;
}

}  // namespace steward::tournament::bracket
