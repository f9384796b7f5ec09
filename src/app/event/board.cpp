#include "app/event/board.hpp"

#include <functional>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "base/lists.hpp"
#include "tournament/schedule/room.hpp"

namespace steward::app {
namespace {

std::vector<tournament::Event> events_in_the_room(Scope scope) {
  EventEntries entries = event_entries(scope.workspace);
  std::erase_if(entries, std::mem_fn(&store::EventEntry::is_log));
  if (entries.empty()) return {read_event(scope)};
  const Date day = entries.back().date;
  std::erase_if(entries, [&](const store::EventEntry& entry) { return entry.finished && entry.date != day; });
  return mapped(entries, [&](const store::EventEntry& entry) {
    scope.workspace.event = entry.name;
    return read_event(scope);
  });
}

}  // namespace

views::MadeFile print_board(const Scope& scope, const BoardRequest& request) {
  views::Board board{.content = request.content, .seconds_per_screen = request.seconds_per_screen};
  for (tournament::Event& event :
       request.has_all_events ? events_in_the_room(scope) : std::vector{read_event(scope)}) {
    if (request.content == views::OnBoard::pairings) require_tournament(event);
    board.events.push_back(standings_of(std::move(event), request.selection));
  }
  const auto events =
      mapped(board.events, [](const views::Standings& standings) { return &standings.event; });
  views::MadeFile file{.content = views::board_page(board),
                       .what = "the board",
                       .diagnostics = tournament::shared_tables(events)};
  if (file.content.empty()) {
    throw refused("nothing-to-print",
                  fmt::format("there is nothing yet for the board to show as {}",
                              views::board_contents[request.content.value()]),
                  "leave out " + option("show") + ", and the board shows what the moment calls for");
  }
  for (const tournament::DoubleSeat& child : tournament::seated_twice(events))
    file.diagnostics.warning("seated-twice", {}, child.sentence(),
                             "let one table wait, or take the child out of one game");
  if (!request.has_all_events) file.event = events.front()->name;
  return file;
}

}  // namespace steward::app
