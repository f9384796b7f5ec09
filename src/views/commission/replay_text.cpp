#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "base/prose.hpp"
#include "views/commission/replay.hpp"
#include "views/commission/setup.hpp"
#include "views/table.hpp"
#include "views/terminal.hpp"

namespace steward::views {
namespace {

using commission::Catalog;
using commission::Church;
using commission::Ending;
using commission::Member;
using commission::Phase;
using commission::Seat;

std::string moves_text(const commission::Replay& replay) {
  std::string text;
  std::pair heading(0, Phase::setup);
  int last_line = 0;
  for (const auto& [line, round, phase, story] : replay.entries) {
    const std::pair moment(round, std::min(phase, Phase::troubles));
    for (const std::string& sentence : story) {
      if (std::exchange(heading, moment) != moment)
        text += ink(Ink::bold, fmt::format("Round {}, {}", round, commission::phase_titles[moment.second])) +
                '\n';
      const bool numbered = line > 0 && std::exchange(last_line, line) != line;
      text += numbered_line(numbered ? std::to_string(line) + ':' : "", sentence);
    }
  }
  return text.empty() ? text : text + '\n';
}

std::string member_text(const Member& member, const Church& church, const Catalog& catalog) {
  std::vector<std::string> marks = catalog.names(member.gifts);
  if (church.leader == member.id) marks.insert(marks.begin(), "Leader");
  for (const commission::Trouble& trouble : church.face_up) {
    if (trouble.bearer == member.id) marks.push_back("has " + catalog[trouble.card].name);
  }
  return catalog[member.card].name + (marks.empty() ? "" : fmt::format(" ({})", join(marks, "; ")));
}

std::string church_text(const CommissionReplay& view, Seat seat) {
  const commission::Table& table = view.replay.referee.table();
  const Catalog& catalog = view.replay.referee.catalog();
  const Church& church = table[seat];
  Table rows({{}, {}});
  const auto add = [&](std::string_view label, const std::vector<std::string>& items) {
    if (!items.empty()) rows.add({std::string(label), join(items, ", ")});
  };
  const auto members = [&](const std::vector<Member>& row, commission::Readiness readiness) {
    std::vector<std::string> texts;
    for (const Member& member : row) {
      if (member.readiness == readiness) texts.push_back(member_text(member, church, catalog));
    }
    return texts;
  };
  for (const auto readiness : commission::readinesses.values())
    add(commission::readiness_titles[readiness], members(church.members, readiness));
  add("Newcomers", members(church.newcomers, commission::Readiness::ready));
  add("Hand", catalog.names(church.hand));
  add("Arriving", catalog.names(church.arriving));
  ShownPile troubles = shown(church.face_down, catalog, view.face_down);
  for (auto& name : troubles) name = name ? *name + " (face down)" : name;
  for (const commission::Trouble& trouble : church.face_up) troubles.emplace_back(catalog[trouble.card].name);
  add("Troubles", {pile_text(troubles)});
  add("Discards", catalog.names(church.discards));
  if (table.phase == Phase::actions && !table.ending) {
    const std::size_t bonus = church.this_round.bonus_actions.size();
    add("Actions left", {fmt::format("{}{}", actions_left(table, seat, catalog),
                                     bonus > 0 ? fmt::format(" and {} Bonus", bonus) : "")});
  }
  return wrap(fmt::format("{} at {}, Spirit {}", ink(Ink::bold, church.player), catalog[church.location].name,
                          church.spirit)) +
         '\n' + laid_out(rows) + '\n';
}

std::string decks_text(const CommissionReplay& view) {
  const commission::Table& table = view.replay.referee.table();
  const Catalog& catalog = view.replay.referee.catalog();
  Table rows({{}, {}});
  if (!table.past_events.empty()) rows.add({"Event", catalog[table.past_events.back()].name});
  for (const ShownDeck& deck : shown_decks(table.events, table.world, table.blessings.cards,
                                           table.troubles.cards, catalog, view.face_down)) {
    rows.add({deck.title, pile_text(deck.cards)});
  }
  return laid_out(rows);
}

std::string verdict(const commission::Replay& replay) {
  const commission::Table& table = replay.referee.table();
  if (table.ending == Ending::won)
    return ink(Ink::green, fmt::format("Legal. Won in round {}.", table.round));
  const std::string left = counted(std::ssize(table.world), "World card");
  if (table.ending == Ending::out_of_time)
    return fmt::format("Legal. Lost: time ran out, with {} left.", left);
  if (table.ending) {
    return fmt::format("Legal. Lost in round {}: {}'s church has no Spirit, with {} left.", table.round,
                       std::ranges::find(table.churches, 0, &Church::spirit)->player, left);
  }
  std::string text = table.round == 0 ? "Legal so far: the set-up."
                                      : fmt::format("Legal so far: round {}, {}.", table.round,
                                                    commission::phase_titles[table.phase]);
  if (const auto open = replay.referee.question())
    return fmt::format("{} {}: {}.", text, open->text, open->how_to_answer());
  if (replay.cut_short) return text + " The rest of the log was not played.";
  return table.phase == Phase::actions ? text + " To play the round out, add `troubles:`." : text;
}

}  // namespace

std::string render(const CommissionReplay& view, const AsText&) {
  const commission::Replay& replay = view.replay;
  const auto& seed = view.log.deal.seed;
  std::string text = wrap(fmt::format("{}, {}", options_of(view.log.setup),
                                      seed ? fmt::format("seed {}", number(*seed)) : "dealt by hand")) +
                     "\n\n";
  if (view.detail == CommissionReplay::Detail::moves) text += moves_text(replay);
  for (const Seat seat : replay.referee.table().seats()) text += church_text(view, seat);
  text += decks_text(view) + '\n';
  if (!replay.unapplied.empty()) {
    text += wrap(fmt::format(
                "{}: the catalog has no effects for {}. Their text counts only where the log adjusts for it.",
                ink(Ink::yellow, "Note"), and_list(replay.referee.catalog().names(replay.unapplied)))) +
            '\n';
  }
  return text + wrap(verdict(replay)) + '\n';
}

}  // namespace steward::views
