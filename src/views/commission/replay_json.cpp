#include "views/commission/replay.hpp"
#include "views/json.hpp"

namespace steward::views {
namespace {

using namespace commission;

Json members_json(const std::vector<Member>& members, const Church& church, const Catalog& catalog) {
  return array_of(members, [&](const Member& member) {
    Pile attached;
    for (const Trouble& trouble : church.face_up) {
      if (trouble.bearer == member.id) attached.push_back(trouble.card);
    }
    return Json{{"name", catalog[member.card].name},
                {"state", readinesses[member.readiness]},
                {"gifts", catalog.names(member.gifts)},
                {"attached", catalog.names(attached)}};
  });
}

Json church_json(const CommissionReplay& view, Seat seat) {
  const commission::Table& table = view.replay.referee.table();
  const Catalog& catalog = view.replay.referee.catalog();
  const Church& church = table[seat];
  return Json{{"player", church.player},
              {"leader", church.leader ? Json(catalog[church.find(*church.leader)->card].name) : Json()},
              {"location", catalog[church.location].name},
              {"side", sides[table.side]},
              {"spirit", church.spirit},
              {"members", members_json(church.members, church, catalog)},
              {"newcomers", members_json(church.newcomers, church, catalog)},
              {"hand", catalog.names(church.hand)},
              {"arriving", catalog.names(church.arriving)},
              {"face_down", pile_json(shown(church.face_down, catalog, view.face_down))},
              {"face_up",
               array_of(church.face_up, [&](const Trouble& trouble) { return catalog[trouble.card].name; })},
              {"discards", catalog.names(church.discards)},
              {"actions_left", actions_left(table, seat, catalog)},
              {"bonus_actions", church.this_round.bonus_actions.size()}};
}

Json question_json(const Referee& referee) {
  const auto open = referee.question();
  if (!open) return {};
  return Json{{"text", open->text}, {"answers", open->names}};
}

}  // namespace

void render(const CommissionReplay& view, const AsJson& out) {
  const Referee& referee = view.replay.referee;
  const commission::Table& table = referee.table();
  const Catalog& catalog = referee.catalog();
  const auto result = result_of(table);
  const auto& seed = view.log.deal.seed;
  Json object{{"seed", seed},
              {"outcome", result ? Json(outcomes[result->outcome]) : Json()},
              {"ending", table.ending ? Json(endings[*table.ending]) : Json()},
              {"round", table.round},
              {"phase", phases[table.phase]},
              {"world_left", table.world.size()},
              {"cut_short", view.replay.cut_short},
              {"question", question_json(referee)},
              {"past_events", catalog.names(table.past_events)},
              {"churches", array_of(table.seats(), [&](Seat seat) { return church_json(view, seat); })}};
  for (const ShownDeck& deck : shown_decks(table.events, table.world, table.blessings.cards,
                                           table.troubles.cards, catalog, view.face_down)) {
    object[deck.key] = pile_json(deck.cards);
  }
  object["cards_without_effects"] = catalog.names(view.replay.unapplied);
  object["moves"] = array_of(view.replay.entries, [](const Replay::Entry& entry) {
    return Json{{"line", entry.line > 0 ? Json(entry.line) : Json()},
                {"round", entry.round},
                {"phase", phases[entry.phase]},
                {"story", entry.story}};
  });
  out.add(std::move(object));
}

}  // namespace steward::views
