#include <fmt/format.h>

#include "base/lists.hpp"
#include "base/prose.hpp"
#include "views/print/event_pages.hpp"
#include "views/print/sheet.hpp"

namespace steward::views {

using enum Sheet::Style;

Pages standings_pages(const Standings& standings, Figures figures) {
  const tournament::Event& event = standings.event;
  Pages pages;
  for (const Standings::Section& section : standings.sections) {
    const Table table = standings_table(event, section, figures);
    Sheet::Block block;
    for (const auto& [heading, align] : table.headings()) {
      const bool is_key = heading == "Rank" || heading == "Pts";
      block.columns.push_back({heading == "Pts" ? "Points" : heading, is_key ? key
                                                                      : align == Table::Align::left
                                                                          ? text
                                                                          : Sheet::Style::number});
    }
    for (const Table::Row& row : table.rows()) block.rows.push_back({mapped(row, &Table::Cell::text)});
    Sheet sheet{section_title(event, section), event.name, {}, footnotes(event, section)};
    const auto order = mapped(events::Scoring(event.rules).tie_breaks, [](events::TieBreak tie_break) {
      return fmt::format("{} ({})", describe(tie_break).heading, describe(tie_break).meaning);
    });
    if (figures == Figures::all && !order.empty())
      sheet.notes.push_back("Ties are broken by " + join(order, ", then ") + '.');
    sheet.blocks = {block};
    pages.push_back(html_of(sheet));
  }
  return pages;
}

}  // namespace steward::views
