#include "cli/commands/commission.hpp"

#include "app/commission/setup.hpp"
#include "app/event/house_rules.hpp"
#include "base/limits.hpp"
#include "base/lists.hpp"
#include "cli/commands/commands.hpp"

namespace steward::cli {
namespace {

constexpr Texts leader{"--leader", "NAME",
                       "A chosen Leader, for each player in turn; `any` or none is drawn"};
constexpr Texts location{"--location", "NAME", "A chosen Location, in the same way"};
constexpr Flag no_mature{"--no-mature", "Take out the cards for mature audiences"};
constexpr Flag learning{"--learning", "The learning game: no Events, and the Standard side"};
constexpr Flag challenge{"--challenge", "The Challenge side, even alone or when learning"};
constexpr Number tables{"--tables", 1, limits::players, "How many tables get this same deal"};

std::vector<commission::Player> players_of(const Call& call) {
  const auto [count, names] = typed_players(call, 1);
  if (count == 0) throw call.usage_error("--players is missing");
  return names.empty() ? commission::numbered_players(count) : commission::named_players(names);
}

Exit setup(Call& call) {
  return call.answer(commission_setup(call));
}

}  // namespace

views::FaceDown commission_face_down(const Call& call) {
  return call.has(commission_reveal) ? views::FaceDown::revealed : views::FaceDown::hidden;
}

std::vector<Parameter> commission_deal_options() {
  return {leader, location, no_mature, learning, challenge};
}

commission::Setup commission_choices(const Call& call, const HouseRules& of_event) {
  using namespace commission;
  Setup setup{.players = players_of(call),
              .variant = call.has(learning) ? Variant::learning : Variant::full,
              .mature = call.has(no_mature) ? Mature::removed : Mature::kept,
              .rules = of_event.with(call.rules())};
  if (call.has(challenge)) {
    if (call.rules().text(Rule::location_side) == sides[Side::standard])
      throw call.usage_error("--challenge and --rule location-side=standard do not go together");
    setup.rules.set(describe(Rule::location_side).key, sides[Side::challenge]);
  }
  setup.choose(&Player::leader, call.get(leader));
  setup.choose(&Player::location, call.get(location));
  return setup;
}

std::vector<Parameter> commission_setup_options() {
  return joined(commission_deal_options(), {tables, commission_reveal});
}

views::CommissionSetup commission_setup(Call& call) {
  views::CommissionSetup view =
      app::set_up_commission({.setup = commission_choices(call, app::rules_in_force(call.workspace(), {})),
                              .tables = call.get(tables).value_or(1),
                              .seed = call.seed(),
                              .face_down = commission_face_down(call)},
                             call.catalogs());
  if (!view.seed && (call.given_seed() || call.has(commission_reveal)))
    view.notes.emplace_back("--seed and --reveal need a catalog to deal from: add --catalog FILE.");
  return view;
}

Commands commission_commands() {
  Commands commands{
      {.name = "commission setup",
       .summary = "List the set-up steps, or with a catalog deal the whole game",
       .required = {table_players},
       .optional = commission_setup_options(),
       .examples = {"steward commission setup --players 3 --learning --no-mature",
                    "steward commission setup --players Ann,Ben --catalog sample --seed 7 --reveal"},
       .run = setup,
       .uses = uses::event | uses::cards | uses::seed | uses::commission_rules}};
  append(commands, commission_replay_commands());
  append(commands, commission_record_commands());
  return commands;
}

}  // namespace steward::cli
