#include "views/event/pairings.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/lists.hpp"
#include "base/prose.hpp"
#include "tournament/event/wording.hpp"
#include "tournament/schedule/tally.hpp"
#include "views/diagnostics.hpp"
#include "views/event/match_rows.hpp"
#include "views/event/players.hpp"
#include "views/event/teams.hpp"
#include "views/json.hpp"
#include "views/receipt.hpp"
#include "views/table.hpp"
#include "views/terminal.hpp"

namespace steward::views {
namespace {

using namespace tournament;

std::string round_table(const Event& event, RoundId id) {
  if (!event.is_head_to_head())
    return laid_out(tables_with_players(event, id, "")) + paragraphs(absence_lines(event, id));
  const Round& round = round_at(event, id);
  const bool knockout = stage_at(event, id).traits.eliminates;
  const bool has_teams = stage_at(event, id).traits.has_teams;
  const auto before = tally(event, id.division, id.number - 1);
  const auto figure = [&](PlayerId player) {
    if (has_teams) return std::string();
    if (!knockout) return std::to_string(before[player].points());
    return event[player].seed ? std::to_string(*event[player].seed) : "";
  };
  const auto figure_heading = right(knockout ? "Seed" : has_teams ? "" : "Pts");
  const bool any_result = std::ranges::any_of(round.matches, &Match::is_reported);
  Table table({right("Table"),
               {"Player 1"},
               figure_heading,
               {"Player 2"},
               figure_heading,
               {any_result ? "Result" : ""}});
  for (const Match* match : in_table_order(round)) {
    if (match->is_bye()) {
      table.add({"", event[match->seats[0]].name, figure(match->seats[0]), ink(Ink::dim, "(bye)"), "",
                 result_cell(event, id, *match, "")});
      continue;
    }
    table.add({std::to_string(*match->table), name_with_team(event, match->seats[0]), figure(match->seats[0]),
               name_with_team(event, match->seats[1]), figure(match->seats[1]),
               result_cell(event, id, *match, "")});
  }
  const std::string score = has_teams ? paragraphs({"Score: " + running_score(event, id)}) : "";
  return laid_out(table) + paragraphs(absence_lines(event, id)) + score;
}

std::string reasons_text(const Event& event, RoundId id) {
  const Round& round = round_at(event, id);
  std::vector<std::string> lines;
  for (const Match* match : in_table_order(round)) {
    if (match->reason == Reason::none) continue;
    const std::string who = join(names_at(event, *match), event.is_head_to_head() ? " v " : ", ");
    lines.push_back(fmt::format("{}{}. {}", match->table ? fmt::format("Table {}, ", *match->table) : "", who,
                                reason_text(event, *match)));
  }
  if (std::ranges::any_of(round.matches, [](const Match& match) {
        return match.result && match.result->source == Source::imported;
      })) {
    lines.emplace_back("This round was imported, so its reasons are not known.");
  } else if (lines.size() < round.matches.size()) {
    lines.push_back(fmt::format("Every {}{} {}.", lines.empty() ? "" : "other ", event.game_traits().noun,
                                stage_at(event, id).traits.rationale));
  }
  return '\n' + paragraphs(lines);
}

}  // namespace

std::vector<const Match*> in_table_order(const Round& round) {
  auto matches = mapped(round.matches, [](const Match& match) { return &match; });
  std::ranges::stable_sort(matches, {},
                           [](const Match* match) { return match->table.value_or(most_tables + 1); });
  return matches;
}

Table tables_with_players(const Event& event, RoundId id, const std::string& otherwise) {
  const Round& round = round_at(event, id);
  const bool any_result = !otherwise.empty() || std::ranges::any_of(round.matches, &Match::is_reported);
  Table table({right("Table"),
               {event.game() == events::EventGame::timeline ? "Player" : "Players, by seat"},
               {any_result ? "Result" : ""}});
  for (const Match* match : in_table_order(round))
    table.add({match->table, join(names_at(event, *match), ", "), result_cell(event, id, *match, otherwise)});
  return table;
}

std::vector<PlayerId> sitting_out(const Event& event, RoundId round) {
  std::vector<PlayerId> players = event.active_in(round.division);
  std::erase_if(players, [&](PlayerId player) {
    return event[player].arranged_for(round.number) != Arrangement::sits_out;
  });
  return players;
}

std::vector<std::string> absence_lines(const Event& event, RoundId id) {
  std::vector<std::string> lines;
  if (const auto away = sitting_out(event, id); !away.empty())
    lines.push_back("Sitting out: " + names_line(event, away));
  if (const auto resting = stage_at(event, id).resting(event, id.division, round_at(event, id));
      !resting.empty())
    lines.push_back("Resting this round: " + names_line(event, resting));
  return lines;
}

std::string result_cell(const Event& event, RoundId id, const Match& match, const std::string& otherwise) {
  const std::string result = match.is_reported() ? result_line(event, match) : otherwise;
  const std::string caption = stage_at(event, id).match_caption(event, match);
  return result + (result.empty() || caption.empty() ? "" : ", ") + caption;
}

std::string render(const Pairings& pairings, const AsText& style) {
  std::string text = diagnostics_text(pairings.diagnostics, style);
  for (const RoundId& id : pairings.rounds) {
    if (&id != &pairings.rounds.front()) text += '\n';
    text += ink(Ink::bold, wrap(pairings.event.name + ": " + round_title(pairings.event, id))) + '\n' +
            round_table(pairings.event, id);
    if (pairings.detail == Pairings::Detail::with_reasons) text += reasons_text(pairings.event, id);
  }
  if (pairings.detail == Pairings::Detail::with_reasons)
    text += paragraphs(
        {fmt::format("This event's random draws follow from --seed {}.", number(pairings.event.seed))});
  for (const RoundDeal& deal : pairings.deals) {
    text += fmt::format("\n{}\n{}", ink(Ink::bold, wrap(deal.title + ": the cards")),
                        std::visit([&](const auto& tables) { return render(tables, style); }, deal.tables));
  }
  return text + notices_text(pairings.notices, style);
}

void render(const Pairings& pairings, const AsJson& out) {
  out.add({{"event", pairings.event.name},
           {"matches", matches_json(pairings.event, matches_in(pairings.event, pairings.rounds))},
           {"notices", notices_json(pairings.notices, out)},
           {"diagnostics", diagnostics_json(pairings.diagnostics, out)}});
  const auto deal_json = [&](const RoundDeal& deal) {
    Json object{{"division", deal.division}, {"round", deal.round}};
    std::visit(
        [&](const auto& tables) {
          render(tables, AsJson{static_cast<const Style&>(out), object});
        },
        deal.tables);
    // Rename "setups", so that a round's deal lists its tables under "tables" in every game.
    if (object.contains("setups")) {
      object["tables"] = object.at("setups");
      object.erase("setups");
    }
    return object;
  };
  if (!pairings.deals.empty()) out.add({{"deals", array_of(pairings.deals, deal_json)}});
}

Table render(const Pairings& pairings, AsTable) {
  return matches_table(pairings.event, matches_in(pairings.event, pairings.rounds));
}

std::vector<SeatedPlayer> seats_by_name(const Event& event, RoundId id) {
  const Round& round = round_at(event, id);
  std::vector<PlayerId> players =
      joined(sitting_out(event, id), stage_at(event, id).resting(event, id.division, round));
  PerPlayer<const Match*> matches(event);
  for (const Match& match : round.matches) {
    for (const PlayerId player : match.seats) matches[players.emplace_back(player)] = &match;
  }
  sort_by_name(event, players);
  return mapped(players, [&](PlayerId player) { return SeatedPlayer{player, matches[player]}; });
}

}  // namespace steward::views
