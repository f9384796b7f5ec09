// Pairings, standings and the deck checklist.
#include <algorithm>

#include <fmt/core.h>

#include "rules/core/names.hpp"
#include "rules/core/prose.hpp"
#include "rules/revival/deck_rules.hpp"
#include "rules/rulebook/rulebook.hpp"
#include "tournament/wording.hpp"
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
  const rulebook::Section deck_rules = rulebook::chapter(Topic::revival, event.rules).sections.front();
  for (const rulebook::Statement& rule : deck_rules.statements)
    what.rows.push_back({{rule.text}, rule.source == rulebook::Source::house_rule});
  return {fmt::format("{} deck checks", revival::format_titles[format]),
          event.divisions.size() > 1 ? event.name + ", " + division.name : event.name,
          {block, what}};
}

}  // namespace

void sort_by_name(const Event& event, std::vector<PlayerId>& players) {
  PerPlayer<std::string> keys(event);
  for (const PlayerId player : players) keys[player] = spaced_key(event[player].name);
  std::ranges::stable_sort(players, {}, [&](PlayerId player) -> const std::string& { return keys[player]; });
}

Pages pairings_by_table(const Pairings& pairings) {
  const Event& event = pairings.event;
  Pages pages;
  for (const RoundId id : pairings.rounds) {
    Sheet::Block block{.columns = {{"Table", key}, {"Player 1"}, {"Player 2"}, {"Result", label}}};
    for (const Match* match : in_table_order(round_at(event, id))) {
      const std::string& first = event[match->player1].name;
      if (!match->player2) {
        block.rows.push_back({{"", first, "(bye)"}});
        continue;
      }
      block.rows.push_back({{std::to_string(*match->table), first, event[*match->player2].name,
                             (match->result ? to_string(*match->result) : "____ - ____") +
                                 (match->kind == MatchKind::third_place ? ", for third place" : "")}});
    }
    Sheet sheet{round_title(event, id), event.name + ": pairings by table", {block}};
    if (const auto away = sitting_out(event, id); !away.empty())
      sheet.notes = {"Sitting out: " + names_line(event, away)};
    pages.push_back(html_of(sheet));
  }
  return pages;
}

Pages pairings_by_name(const Pairings& pairings) {
  const Event& event = pairings.event;
  Pages pages;
  for (const RoundId id : pairings.rounds) {
    std::vector<PlayerId> players = sitting_out(event, id);
    PerPlayer<const Match*> matches(event);
    for (const Match& match : round_at(event, id).matches) {
      matches[players.emplace_back(match.player1)] = &match;
      if (match.player2) matches[players.emplace_back(*match.player2)] = &match;
    }
    sort_by_name(event, players);

    Sheet::Block block{.columns = {{"Player"}, {"Table", key}, {"Opponent"}}};
    for (const PlayerId player : players) {
      const Match* match = matches[player];
      if (match == nullptr || !match->player2) {
        block.rows.push_back({{event[player].name, "", match == nullptr ? "(sitting out)" : "(bye)"}});
      } else {
        block.rows.push_back(
            {{event[player].name, std::to_string(*match->table), event[*match->opponent_of(player)].name}});
      }
    }
    pages.push_back(html_of({round_title(event, id), event.name + ": find your name", {block}}));
  }
  return pages;
}

Pages standings_pages(const Standings& standings, Figures figures) {
  const Event& event = standings.event;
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
    for (const Standing& row : section.rows) block.rows.push_back({standing_cells(event, row)});
    sheet.blocks = {block};
    pages.push_back(html_of(sheet));
  }
  return pages;
}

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
