#include <fmt/format.h>

#include "rules/games.hpp"
#include "views/json.hpp"
#include "views/print/event_pages.hpp"

namespace steward::views {
namespace {

using namespace tournament;

std::string ordinal(int number) {
  static constexpr std::array endings{"th", "st", "nd", "rd"};
  const bool plain = number % 10 > 3 || number % 100 / 10 == 1;
  return fmt::format("{}{}", number, endings[plain ? 0 : number % 10]);
}

}  // namespace

Pages certificates(const Standings& standings, std::optional<int> top) {
  constexpr int usual_places = 3;
  constexpr int two_lines = 36;
  const Event& event = standings.event;
  Json all = Json::array();
  for (const Standings::Section& section : standings.sections) {
    std::vector<std::string> notes;
    if (!is_final(event, section))
      notes.push_back(fmt::format("Provisional: as of round {}.", section.round));
    if (simulated_results(event, section) > 0) notes.emplace_back("Some results were simulated, not played.");
    const std::string detail = fmt::format("{}{}", title_of(Game::revival),
                                           event.has_divisions() ? ", " + event[section.division].name : "");

    const bool by_pool = ranks_within_pools(event, section.division, section.round);
    for (const Standing& row : section.rows) {
      const bool placed = row.rank <= top.value_or(usual_places);
      if (row.tally.rounds() == 0 || (top && !placed)) continue;
      const std::string& name = event[row.player].name;
      all.emplace_back(
          Json{{"kind", placed ? "Achievement" : "Participation"},
               {"name", name},
               {"size", size_class(name, two_lines)},
               {"achievement",
                placed ? fmt::format("for {}{} place{}", row.decider == Decider::none ? "" : "joint ",
                                     ordinal(row.rank),
                                     by_pool ? " in pool " + pool_of(event[row.player]).value_or("") : "")
                       : "for taking part"},
               {"event", event.name},
               {"detail", detail},
               {"notes", notes}});
    }
  }
  if (all.empty()) return {};
  return {fill("certificates", {{"certificates", std::move(all)}})};
}

}  // namespace steward::views
