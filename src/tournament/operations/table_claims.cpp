#include "tournament/operations/table_claims.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "tournament/event/suggestions.hpp"
#include "tournament/event/wording.hpp"
#include "tournament/schedule/find_match.hpp"

namespace steward::tournament {
namespace {

std::string who_sat(const Event& event, MatchId id) {
  return fmt::format("{} has {}", capitalised(tables_line({*event[id].table})),
                     and_list(names_at(event, event[id])));
}

// Among so few, a first name will do that would not in the whole event.
PlayerId player_at(const Event& event, const Directory& directory, MatchId id, const std::string& typed) {
  if (const auto named = directory.named(typed)) return *named;
  std::vector<PlayerId> found;
  for (const PlayerId player : event[id].seats()) {
    if (!parse_int(typed) && spaced_key(event[player].name).find(spaced_key(typed)) != std::string::npos)
      found.push_back(player);
  }
  return found.size() == 1 ? found.front() : directory.find(typed);
}

// The claim's report, with its points in the order of the seats.
events::GameReport by_seat(const Event& event, const Directory& directory, MatchId id,
                           const TableClaim& claim) {
  events::GameReport report = claim.report;
  if (claim.names.empty()) return report;
  const Seats seats = event[id].seats();
  const auto refuse = [&](const std::string& what) {
    return refused("not-paired", what + ". " + who_sat(event, id),
                   "check the names, the table and the round");
  };
  std::vector<std::optional<std::size_t>> named(seats.size());
  for (std::size_t i = 0; i < claim.names.size(); ++i) {
    const PlayerId player = player_at(event, directory, id, claim.names[i]);
    const auto seat = seats.seat_of(player);
    if (!seat) throw refuse(event[player].name + " did not sit at this table");
    if (std::exchange(named[*seat], i)) throw refuse(event[player].name + " is named twice");
  }
  if (report.points.empty()) return report;
  if (report.points.size() != claim.names.size()) throw refuse("there is not one score for each name");
  report.points.clear();
  for (int seat = 0; seat < seats.size(); ++seat) {
    if (!named[seat]) {
      throw refused("not-paired",
                    fmt::format("{} has no score. {}", event[seats[seat]].name, who_sat(event, id)),
                    "give one for each; 0 for a player who did not play");
    }
    report.points.push_back(claim.report.points.at(*named[seat]));
  }
  return report;
}

}  // namespace

Located locate_table(const Event& event, const Directory& directory, const Claim& claim) {
  const std::string_view title = events::game_titles[event.game()];
  const bool names_one = claim.game && !claim.game->names.empty();
  const auto player = names_one ? std::optional(claim.game->names.front()) : claim.player;
  const MatchId id = claim.table ? match_at(event, *claim.table, claim.round)
                                 : match_of(event, directory.find(player.value()), claim.round);
  if (!claim.game) {
    throw bad_input("bad-score",
                    fmt::format("that is a result of Rise of Revival, and {} plays {}", event.name, title),
                    "report it with " + to_report(event, id));
  }
  const events::GameReport report = by_seat(event, directory, id, *claim.game);
  try {
    return {id,
            {.source = claim.result.source,
             .seats = seat_results(event.game(), report, event[id].seats().size())}};
  } catch (const Error& error) {
    throw error.with_fixes([&](Message& fix) { fix += ". " + who_sat(event, id); });
  }
}

}  // namespace steward::tournament
