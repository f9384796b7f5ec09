#include "tournament/event/wording.hpp"
#include "views/print/event_pages.hpp"
#include "views/print/sheet.hpp"

namespace steward::views {

using enum Sheet::Style;

Pages standings_pages(const Standings& standings, Figures figures) {
  const tournament::Event& event = standings.event;
  Pages pages;
  for (const Standings::Section& section : standings.sections) {
    Sheet::Block block{
        .columns = {{"Rank", key}, {"Player"}, {"Points", key}, {"W-L-D", Sheet::Style::number}}};
    Sheet sheet{section_title(event, section), event.name, {}, footnotes(event, section)};
    if (figures == Figures::all) {
      for (const char* heading : {"OMW", "GW", "OGW"})
        block.columns.push_back({heading, Sheet::Style::number});
      sheet.notes.emplace_back(
          "Ties are broken by OMW (the opponents' share of match points), then GW (the player's share of "
          "game points), then OGW (the opponents' GW).");
    }
    for (const tournament::Standing& row : section.rows) block.rows.push_back({standing_cells(event, row)});
    sheet.blocks = {block};
    pages.push_back(html_of(sheet));
  }
  return pages;
}

}  // namespace steward::views
