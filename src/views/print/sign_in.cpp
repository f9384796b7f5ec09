#include <algorithm>

#include <fmt/format.h>

#include "base/date.hpp"
#include "views/print/event_pages.hpp"
#include "views/print/sheet.hpp"

namespace steward::views {

Pages sign_in(const PlayerList& list) {
  using enum Sheet::Style;
  constexpr int rows_for_newcomers = 4;
  const tournament::Event& event = list.event;
  std::vector<tournament::PlayerId> players = list.players;
  std::erase_if(players, [&](tournament::PlayerId id) { return !event[id].active; });
  if (players.empty()) return {};
  sort_by_name(event, players);
  const bool has_groups =
      std::ranges::any_of(players, [&](tournament::PlayerId id) { return !event[id].group.empty(); });

  Sheet::Block block{.columns = {{"Here", tick}, {"No.", key}, {"Name"}}};
  if (event.has_divisions()) block.columns.push_back({"Division", label});
  if (has_groups) block.columns.push_back({"Group"});
  for (const tournament::PlayerId id : players) {
    const tournament::Player& player = event[id];
    std::vector<std::string> cells{player.attendance == tournament::Attendance::present ? "✓" : "",
                                   std::to_string(tournament::number(id)), player.name};
    if (event.has_divisions()) cells.push_back(event[player.division].name);
    cells.push_back(player.group);
    block.rows.push_back({std::move(cells)});
  }
  block.rows.resize(block.rows.size() + rows_for_newcomers);
  return {html_of({"Sign-in",
                   fmt::format("{}, {}", event.name, in_words(event.date)),
                   {block},
                   {"Tick those who come. The desk checks them in by their numbers. Write newcomers in the "
                    "empty rows."}})};
}

}  // namespace steward::views
