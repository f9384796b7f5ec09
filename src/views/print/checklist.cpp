#include <algorithm>

#include <fmt/format.h>

#include "base/names.hpp"
#include "base/prose.hpp"
#include "rules/revival/deck_rules.hpp"
#include "rules/rulebook/rulebook.hpp"
#include "tournament/event/wording.hpp"
#include "views/print/event_pages.hpp"
#include "views/print/sheet.hpp"

namespace steward::views {
namespace {

using namespace tournament;
using enum Sheet::Style;

Sheet checklist_of(const PlayerList& list, const Division& division, const std::vector<PlayerId>& players) {
  const Event& event = list.event;
  const revival::Format format = division.plan.format;
  const revival::DeckRules rules(event.rules);
  Sheet::Block block{.columns = {{"Player"}, {"List", label}, {counted(rules.size(format), "card"), tick}}};
  for (const revival::Quota& quota : revival::quotas(format)) {
    // A column has room for "Partners", but not for "Partners, Champions or Legends".
    block.columns.push_back({std::string(split(quota.plural, ',').front()), tick});
  }
  block.columns.insert(block.columns.end(), {{"Power-Ups", tick}, {"Passed", tick}});
  for (const PlayerId player : players) {
    block.rows.push_back(
        {{event[player].name, list.decks.contains(player)
                                  ? replace_all(deck_label(list.decks, player), "illegal, ", "")
                                  : "none"}});
  }

  Sheet::Block what{
      .heading = "What makes a deck legal", .columns = {{}}, .density = Sheet::Block::Density::prose};
  const rulebook::Section deck_rules =
      rulebook::chapter(Topic::revival, event.rules, format).sections.front();
  for (const rulebook::Statement& rule : deck_rules.statements)
    what.rows.push_back({{rule.text}, rule.source == rulebook::Source::house_rule});
  return {fmt::format("{} deck checks", revival::format_titles[format]),
          event.has_divisions() ? event.name + ", " + division.name : event.name,
          {block, what}};
}

}  // namespace

Pages deck_checklist(const PlayerList& list) {
  Pages pages;
  for (const Division& division : list.event.divisions) {
    std::vector<PlayerId> players = list.players;
    std::erase_if(players, [&](PlayerId id) {
      return !list.event[id].active || list.event[id].division != division.id;
    });
    sort_by_name(list.event, players);
    if (!players.empty()) pages.push_back(html_of(checklist_of(list, division, players)));
  }
  return pages;
}

}  // namespace steward::views
