#include <fmt/format.h>

#include "base/lists.hpp"
#include "base/prose.hpp"
#include "views/event/teams.hpp"
#include "views/print/event_pages.hpp"
#include "views/print/sheet.hpp"

namespace steward::views {

using enum Sheet::Style;

namespace {

Sheet::Block block_of(const Table& table) {
  Sheet::Block block;
  for (const auto& [heading, align] : table.headings()) {
    const bool is_key = heading == "Rank" || heading == "Pts";
    block.columns.push_back({heading == "Pts" ? "Points" : heading, is_key ? key
                                                                    : align == Table::Align::left
                                                                        ? text
                                                                        : Sheet::Style::number});
  }
  for (const Table::Row& row : table.rows()) block.rows.push_back({mapped(row, &Table::Cell::text)});
  return block;
}

}  // namespace

Pages standings_pages(const Standings& standings) {
  const tournament::Event& event = standings.event;
  Pages pages;
  for (const Standings::Section& section : standings.sections) {
    Sheet sheet{section_title(event, section), event.name, {}, footnotes(event, section)};
    const auto order = mapped(event.scoring().tie_breaks, [](events::TieBreak tie_break) {
      return fmt::format("{} ({})", describe(tie_break).heading, describe(tie_break).meaning);
    });
    if (!order.empty() && section.teams.empty())
      sheet.notes.push_back("Ties are broken by " + join(order, ", then ") + '.');
    if (!section.teams.empty()) sheet.blocks.push_back(block_of(teams_table(section.teams)));

    sheet.blocks.push_back(block_of(standings_table(event, section)));
    pages.push_back(html_of(sheet));
  }
  return pages;
}

Pages group_pages(const GroupTable& table) {
  if (table.rows.empty()) return {};
  return {
      html_of({table.title, table.subject + ", " + table.date, {block_of(group_rows(table))}, table.notes})};
}

Pages season_pages(const tournament::Season& season) {
  Sheet::Block events = block_of(season_key(season));
  events.heading = "The events";
  events.density = Sheet::Block::Density::tight;
  return mapped(season.tables, [&](const tournament::SeasonTable& table) {
    Sheet::Block players = block_of(season_table(season, table));
    players.density = Sheet::Block::Density::tight;
    return html_of({table_title(season, table.division),
                    season_days(season),
                    {players, events},
                    season_table_notes(season)});
  });
}

}  // namespace steward::views
