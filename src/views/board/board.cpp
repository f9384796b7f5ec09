#include "views/board/board.hpp"

#include <cstddef>
#include <string>
#include <utility>

#include "base/lists.hpp"
#include "base/prose.hpp"
#include "tournament/schedule/room.hpp"
#include "views/board/panels.hpp"
#include "views/json.hpp"
#include "views/print/html.hpp"

namespace steward::views {

std::string board_page(const Board& board) {
  constexpr int colours = 5;
  constexpr std::size_t most_spelt_out = 2;
  Json panels = Json::array();
  int first_colour = 0;
  for (const Standings& standings : board.events) {
    for (Json& panel : panels_of(standings, board.content)) {
      // A division keeps its colour from one screen to the next. What is about the whole event is in colour
      // 0.
      const int division = panel["division"];
      panel["colour"] = division == 0 ? 0 : 1 + (first_colour + division - 1) % colours;
      panels.push_back(std::move(panel));
    }
    first_colour += static_cast<int>(standings.event.divisions.size());
  }
  if (panels.empty()) return "";
  const auto events = mapped(board.events, [](const Standings& standings) { return &standings.event; });
  const auto twice = tournament::seated_twice(events);
  const std::string alert =
      twice.size() <= most_spelt_out
          ? join(mapped(twice, &tournament::DoubleSeat::sentence), ". ")
          : "Seated in two games at once: " + join(mapped(twice, &tournament::DoubleSeat::name), ", ");
  return fill("board", {{"title", and_list(mapped(events, &tournament::Event::name))},
                        {"seconds", board.seconds_per_screen},
                        {"alert", or_null(alert)},
                        {"panels", std::move(panels)}})
      .markup;
}

}  // namespace steward::views
