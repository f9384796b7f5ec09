#include "tournament/operations/chosen_seeds.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "tournament/event/suggestions.hpp"
#include "tournament/event/wording.hpp"
#include "tournament/schedule/stage.hpp"

namespace steward::tournament {

bool can_be_seeded(const Division& division) {
  return division.rounds.empty() || (division.rounds_paired() == 1 && division.rounds.front().is_open());
}

Notices choose_seeds(Event& event, const std::vector<DivisionId>& divisions,
                     const std::vector<PlayerId>& order) {
  event.require_running();
  std::map<DivisionId, int> last_seeds;
  for (const DivisionId id : divisions) {
    last_seeds[id] = 0;
    if (can_be_seeded(event[id])) continue;
    throw refused("too-late",
                  fmt::format("the seeds cannot change once {} is played", round_name(event, id, 1)),
                  "a cut is seeded from the standings; move players in a round with " +
                      suggest("pair", {blank("PLAYER"), blank("PLAYER")}).with("swap"));
  }
  for (Player& player : event.players) {
    if (last_seeds.contains(player.division)) player.chosen_seed.reset();
  }
  for (const PlayerId id : order) {
    if (const auto last = last_seeds.find(event[id].division); last != last_seeds.end())
      event[id].chosen_seed = ++last->second;
  }
  return order.empty() ? Notices() : unused_seeds(event, divisions);
}

Seed seeding_lot(const Event& event, const std::string& name) {
  return derive(derive(event.seed, "seeding"), person_key(name));
}

SeedOrder in_order_of(const Event& event, DivisionId division, const std::vector<RankedPerson>& ranking) {
  std::map<PersonId, int> ranks;
  for (const auto& [person, rank] : ranking) ranks.emplace(person, rank);
  std::map<int, std::vector<PlayerId>> by_rank;
  for (const PlayerId id : event[division].members) {
    if (const auto rank = ranks.find(event[id].identity.person); rank != ranks.end() && event[id].active)
      by_rank[rank->second].push_back(id);
  }
  SeedOrder order;
  for (auto& [rank, level] : by_rank) {
    std::ranges::sort(level, {}, [&](PlayerId id) { return seeding_lot(event, event[id].name); });
    append(order.players, level);
    if (level.size() > 1) order.ties.push_back(level);
  }
  return order;
}

void require_distinct_seeds(const Event& event) {
  std::map<std::pair<DivisionId, int>, PlayerId> holders;
  for (const Player& player : event.players) {
    if (!player.chosen_seed || !player.active) continue;
    const auto [holder, fresh] = holders.try_emplace({player.division, *player.chosen_seed}, player.id);
    if (fresh) continue;
    throw refused("duplicate-seed",
                  fmt::format("{} both have seed {}", names_line(event, {holder->second, player.id}),
                              *player.chosen_seed),
                  "give each seed once in a division, or leave it empty");
  }
}

Notices unused_seeds(const Event& event, const std::vector<DivisionId>& divisions) {
  Notices notices;
  for (const DivisionId id : divisions) {
    const Division& division = event[id];
    const Stage& stage = first_stage(division);
    if (!stage.uses_seeds(division.plan)) {
      notices.push_back(
          fmt::format("Seeds have no effect on {} {} rounds. They place players in pools, and in a bracket "
                      "that is played from the start.",
                      event.has_divisions() ? division.name + "'s" : "these", stage.traits.title));
    } else if (!division.rounds.empty() && can_be_seeded(division)) {
      notices.push_back(capitalised(round_name(event, id, 1)) +
                        " is paired already; draw it again by these seeds with " +
                        suggest("pair").with("redo").in_division(name_if_needed(event, id)) + ".");
    }
  }
  return notices;
}

}  // namespace steward::tournament
