#include "app/event/seeds.hpp"

#include <algorithm>
#include <set>
#include <tuple>

#include <fmt/format.h>

#include "app/event/season.hpp"
#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "base/ranks.hpp"
#include "tournament/event/lookup.hpp"
#include "tournament/event/wording.hpp"
#include "tournament/operations/chosen_seeds.hpp"
#include "tournament/ranking/season.hpp"
#include "tournament/ranking/standings.hpp"

namespace steward::app {
namespace {

using namespace tournament;

std::vector<DivisionId> divisions_to_seed(const Event& event, const std::optional<std::string>& name) {
  if (name) return {find_division(event, *name)};
  std::vector<DivisionId> open;
  for (const Division& division : event.divisions) {
    if (can_be_seeded(division)) open.push_back(division.id);
  }
  return open.empty() ? std::vector{event.divisions.front().id} : open;
}

std::vector<std::string> seed_lines(const Event& event, const std::vector<DivisionId>& divisions) {
  const std::set wanted(divisions.begin(), divisions.end());
  std::vector<const Player*> seeded;
  for (const Player& player : event.players) {
    if (player.chosen_seed && wanted.contains(player.division)) seeded.push_back(&player);
  }
  std::ranges::sort(seeded, {},
                    [](const Player* player) { return std::tie(player->division, player->chosen_seed); });
  return mapped(seeded, [&](const Player* player) {
    return fmt::format("{}{}. {}", event.has_divisions() ? event[player->division].name + ' ' : "",
                       *player->chosen_seed, player->name);
  });
}

views::Receipt give_seeds(Session& session, const std::vector<DivisionId>& divisions,
                          const std::vector<PlayerId>& order, const Notices& notices = {}) {
  Event& event = session.event();
  const std::string was = and_list(seed_lines(event, divisions));
  const Notices all = joined(choose_seeds(event, divisions, order), notices);
  const std::vector<std::string> lines = seed_lines(event, divisions);
  if (lines.empty()) return conclude(session, {"Cleared the seeds", was}, all);
  return conclude_list(session, "Seeded " + counted(std::ssize(lines), "player"), lines, was, all);
}

views::Receipt apply_ranking(Session& session, const std::optional<std::string>& division,
                             const std::function<std::vector<RankedPerson>(const Division&)>& ranking_for,
                             const std::string& source, const Consent& consent) {
  const Event& event = session.event();
  const std::vector<DivisionId> divisions = divisions_to_seed(event, division);
  const std::set wanted(divisions.begin(), divisions.end());
  std::vector<PlayerId> order;
  Notices notices;
  for (const DivisionId id : divisions) {
    const SeedOrder own = in_order_of(event, id, ranking_for(event[id]));
    append(order, own.players);
    if (own.ties.empty()) continue;
    const std::string level =
        join(mapped(own.ties, [&](const auto& tie) { return names_line(event, tie); }), "; ");
    consent.require(question("level-seeds", fmt::format("these are tied in {}: {}", source, level),
                             {go_on("order them by a random draw")},
                             "to order them yourself, use " + suggest("player seed", {blank("PLAYER...")})));
    notices.emplace_back(fmt::format("Tied in {}, and ordered by a random draw: {}.", source, level));
  }
  if (order.empty()) {
    throw refused("no-seeds", "none of these players has a result in " + source,
                  "enter them under the same names, or seed by hand with " +
                      suggest("player seed", {blank("PLAYER...")}));
  }
  const std::set found(order.begin(), order.end());
  std::vector<PlayerId> others;
  for (const Player& player : event.players) {
    if (player.active && wanted.contains(player.division) && !found.contains(player.id))
      others.push_back(player.id);
  }
  if (!others.empty())
    notices.emplace_back(
        fmt::format("Without a result in {}, and so without a seed: {}.", source, names_line(event, others)));
  return give_seeds(session, divisions, order, notices);
}

}  // namespace

views::Receipt seed_players(const Scope& scope, const std::vector<std::string>& players) {
  Session session = Session::to_change(scope.workspace);
  const Event& event = session.event();
  const std::vector<PlayerId> order = find_players(event, players);
  if (order.size() < players.size())
    throw refused("duplicate-seed", "a player is named twice, so the seeds after that would be in doubt",
                  "name each once, the best first");
  std::set<DivisionId> divisions;
  for (const PlayerId player : order) divisions.insert(event[player].division);
  return give_seeds(session, {divisions.begin(), divisions.end()}, order);
}

views::Receipt seed_from_event(const Scope& scope, const std::optional<std::string>& division,
                               const std::string& earlier) {
  Session session = Session::to_change(scope.workspace);
  const Event past = earlier_event(session, earlier);
  std::vector<RankedPerson> ranking;
  for (const Division& own : past.divisions) {
    for (const Standing& row : standings(past, own.id)) {
      if (row.tally.rounds() > 0 && row.is_ranked())
        ranking.push_back({past[row.player].identity.person, row.rank});
    }
  }
  // Ties are usual in one event's standings, so the lot is announced and not asked about.
  return apply_ranking(
      session, division, [&](const Division&) { return ranking; }, past.name, Consent::to_everything());
}

views::Receipt seed_from_season(const Scope& scope, const std::optional<std::string>& division,
                                const SeasonTerms& terms) {
  Session session = Session::to_change(scope.workspace);
  const Season season = season_before(session, terms);
  // A division that has no table of its own is seeded from all of them.
  const auto ranking_for = [&](const Division& own) {
    std::vector<SeasonEntry> entries = season.entries();
    const auto is_other = [&](const SeasonEntry& entry) {
      return person_key(entry.division) != person_key(own.name);
    };
    if (!std::ranges::all_of(entries, is_other)) std::erase_if(entries, is_other);
    std::ranges::stable_sort(entries, std::greater(), &SeasonEntry::merit);
    assign_ranks(entries, [](const SeasonEntry& entry) { return entry.merit(); });
    return mapped(entries, [](const SeasonEntry& entry) {
      return RankedPerson{entry.identity.person, entry.rank};
    });
  };
  return apply_ranking(session, division, ranking_for, "the season", scope.consent);
}

views::Receipt clear_seeds(const Scope& scope, const std::optional<std::string>& division) {
  Session session = Session::to_change(scope.workspace);
  return give_seeds(session, divisions_to_seed(session.event(), division), {});
}

}  // namespace steward::app
