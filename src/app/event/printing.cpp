#include "app/event/printing.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "app/event/house_rules.hpp"
#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "tournament/event/lookup.hpp"
#include "tournament/event/suggestions.hpp"
#include "tournament/operations/roster.hpp"
#include "tournament/ranking/doubts.hpp"
#include "tournament/schedule/next_step.hpp"
#include "tournament/schedule/schedule.hpp"
#include "views/event/status.hpp"
#include "views/print/event_pages.hpp"
#include "views/print/game_pages.hpp"

namespace steward::app {
namespace {

using namespace tournament;
using views::Pages;

views::MadeFile made(const Event& event, const std::string& what, const Pages& pages,
                     const Message& if_empty = {}) {
  if (pages.empty()) {
    throw refused("nothing-to-print", event.name + " has no " + what + " to print yet",
                  if_empty.empty() ? "carry on with " + next_step(event) : if_empty);
  }
  return {.content = views::document(event.name + ": " + what, pages),
          .what = "the " + what,
          .event = event.name};
}

void require_matches(const Event& event, const std::string& what) {
  require_tournament(event);
  if (event.is_head_to_head()) return;
  throw refused("nothing-to-print", fmt::format("{} has no {}", events::game_titles[event.game()], what),
                suggest("print packet") + " has all that a round needs");
}

Pages both_lists(const views::Pairings& pairings) {
  Pages pages = views::pairings_by_table(pairings);
  append(pages, views::pairings_by_name(pairings));
  return pages;
}

Pages slips_and_deals(views::Pairings& pairings, const Dealer& dealer, views::Slips kind) {
  if (kind == views::Slips::simple) require_matches(pairings.event, "simple slips");
  dealer.deal(pairings);
  Pages pages = views::slips(pairings, kind);
  for (const views::RoundDeal& deal : pairings.deals) {
    std::vector<std::string> notes{pairings.event.name + ": " + deal.title};
    if (dealer.catalogs->used_invented()) notes.emplace_back(views::invented_notice);
    append(pages,
           std::visit([&](const auto& tables) { return views::setup_pages(tables, notes); }, deal.tables));
  }
  return pages;
}

views::MadeFile ranking_file(const std::string& title, const std::string& what, const Pages& pages,
                             const Message& if_empty, Diagnostics warnings) {
  if (pages.empty())
    throw refused("nothing-to-print", "there is nothing yet for the " + what, if_empty, warnings);
  return {.content = views::document(title + ": " + what, pages),
          .what = "the " + what,
          .diagnostics = std::move(warnings)};
}

Message to_fill_a_season() {
  return "report some results first; " + suggest("event list") + " shows each event's game and date";
}

Message to_make_groups() {
  return "give the players their groups, with " +
         suggest("player set", {blank("PLAYER...")}).with("group", blank("NAME"));
}

Error no_certificate(const std::string& name, const views::Awards& awards) {
  return refused("nothing-to-print",
                 name + (awards.top ? fmt::format(" has no result here among the first {}", *awards.top)
                                    : " has no result here"),
                 "check the name, and the other options");
}

// Returns the pages that a packet has besides the pairings and slips.
Pages further_pages(views::PlayerList list, const std::vector<views::RoundId>& rounds) {
  const Event& event = list.event;
  Pages pages;
  std::set<DivisionId> starting;
  std::set<revival::Format> formats;
  views::Standings so_far{.event = event};
  for (const views::RoundId id : rounds) {
    if (views::stage_at(event, id).traits.eliminates && event.is_head_to_head()) {
      append(pages, views::bracket_pages(event, id.division));
    } else if (id.number > 1) {
      so_far.sections = {views::section_of(event, id.division, id.number - 1)};
      append(pages, views::standings_pages(so_far));
    }
    if (id.number > 1) continue;
    starting.insert(id.division);
    formats.insert(event[id.division].plan.format);
  }
  if (starting.empty()) return pages;
  std::erase_if(list.players, [&](PlayerId player) { return !starting.contains(event[player].division); });
  if (event.game_traits().has_decks) append(pages, views::deck_checklist(list));
  const auto only = formats.size() == 1 ? std::optional(*formats.begin()) : std::nullopt;
  return joined(pages,
                views::rule_pages(views::rule_list({topic_of(event.game())}, event.rules, event.name, only)));
}

Pages for_each_division(const Event& event, std::optional<DivisionId> only,
                        Pages (*pages_of)(const Event&, DivisionId)) {
  Pages pages;
  for (const Division& division : event.divisions) {
    if (!only || division.id == only) append(pages, pages_of(event, division.id));
  }
  return pages;
}

}  // namespace

views::MadeFile print_pairings(const Scope& scope, const Selection& selection) {
  const views::Pairings pairings = pairings_of(read_event(scope), selection);
  return made(pairings.event, "pairings", both_lists(pairings));
}

views::MadeFile print_slips(const Scope& scope, const Selection& selection, const Dealer& dealer,
                            views::Slips kind) {
  views::Pairings pairings = pairings_of(read_event(scope), selection);
  return made(pairings.event, "slips", slips_and_deals(pairings, dealer, kind));
}

views::MadeFile print_standings(const Scope& scope, const Selection& selection) {
  const views::Standings standings = standings_of(read_event(scope), selection);
  return made(standings.event, "standings", views::standings_pages(standings));
}

views::MadeFile print_results(const Scope& scope, const Selection& selection) {
  const views::Standings standings = standings_of(read_event(scope), selection);
  views::MadeFile file = made(standings.event, "results", views::results_page(standings));
  file.diagnostics = doubts(standings.event, division_if_named(standings.event, selection.division));
  return file;
}

views::MadeFile print_bracket(const Scope& scope, const Selection& selection) {
  const Event event = read_event(scope);
  require_matches(event, "bracket");
  const auto only = division_if_named(event, selection.division);
  const Pages pages = for_each_division(event, only, views::bracket_pages);
  Message fix = "there is one once a knockout or a top cut is paired";
  const Division& division = event[only.value_or(DivisionId{1})];
  if (!event.finished && !stages_of(division.plan).back()->traits.eliminates)
    fix += "; " + suggest("event set").with("cut", 4).in_division(name_if_needed(event, division.id)) +
           " plans a cut";
  return made(event, "bracket", pages, fix);
}

views::MadeFile print_cross_table(const Scope& scope, const Selection& selection) {
  const Event event = read_event(scope);
  require_matches(event, "cross-table");
  return made(
      event, "cross-table",
      for_each_division(event, division_if_named(event, selection.division), views::cross_tables),
      "there is one once a round robin is paired; for other rounds use " + suggest("print standings"));
}

views::MadeFile print_checklist(const Scope& scope, const Selection& selection) {
  const views::PlayerList list = list_players(scope, selection.division);
  require_matches(list.event, "decks to check");
  return made(list.event, "deck checklist", views::deck_checklist(list),
              list.event.finished
                  ? Message()
                  : "add players with " +
                        to_add_players(list.event, division_if_named(list.event, selection.division)));
}

views::MadeFile print_sign_in(const Scope& scope, const Selection& selection) {
  const views::PlayerList list = list_players(scope, selection.division);
  return made(list.event, "sign-in list", views::sign_in(list));
}

views::MadeFile print_certificates(const Scope& scope, const Selection& selection, views::Awards awards) {
  Session session = Session::to_read(scope.workspace);
  std::optional<PlayerId> player;
  if (awards.only) player = find_player(session.event(), *awards.only);
  const views::Standings standings = standings_of(read_event(session, scope), selection);
  const Event& event = standings.event;
  if (player) awards.only = event[*player].name;
  const Pages pages = views::certificates(standings, awards);
  if (pages.empty() && player) throw no_certificate(*awards.only, awards);

  views::MadeFile file = made(event, "certificates", pages, "report some results first");
  file.diagnostics =
      doubts(event, player ? event[*player].division : division_if_named(event, selection.division),
             awards.places());
  return file;
}

views::MadeFile print_season(const Season& season) {
  return ranking_file(views::season_title(season), "season", views::season_pages(season), to_fill_a_season(),
                      views::season_warnings(season));
}

views::MadeFile print_groups(const views::GroupTable& table) {
  return ranking_file(table.subject, "group standings", views::group_pages(table), to_make_groups(),
                      table.diagnostics);
}

views::MadeFile print_certificates(Season season, NameStyle names, views::Awards awards) {
  std::optional<PersonId> person;
  if (awards.only) person = find_in_season(season, *awards.only);
  shorten_names(season, names);
  for (const SeasonEntry& entry : season.entries()) {
    if (entry.identity.person == person) awards.only = entry.name;
  }
  const Pages pages = views::certificates(season, awards);
  if (pages.empty() && person) throw no_certificate(*awards.only, awards);
  return ranking_file(views::season_title(season), "certificates", pages, to_fill_a_season(),
                      views::season_warnings(season));
}

views::MadeFile print_certificates(const views::GroupTable& table, const views::Awards& awards) {
  return ranking_file(table.subject, "certificates", views::certificates(table, awards), to_make_groups(),
                      table.diagnostics);
}

views::MadeFile print_packet(const Scope& scope, const Selection& selection, const Dealer& dealer,
                             Packet packet, views::Slips kind) {
  const views::PlayerList list = list_players(scope, selection.division);
  const Event& event = list.event;
  views::Pairings pairings = pairings_of(event, selection);
  const auto is_played = [&](views::RoundId id) { return !views::round_at(event, id).is_open(); };
  const bool all_played = std::ranges::all_of(pairings.rounds, is_played);
  if (!all_played && !selection.round) std::erase_if(pairings.rounds, is_played);

  Pages pages = both_lists(pairings);
  append(pages, slips_and_deals(pairings, dealer, kind));
  if (packet == Packet::whole) append(pages, further_pages(list, pairings.rounds));

  views::MadeFile file = made(event, "packet", pages);
  if (all_played && !selection.round) {
    file.diagnostics.note("round-over", {}, "this packet is for a round that is already reported",
                          "carry on with " + next_step(event));
  }
  return file;
}

}  // namespace steward::app
