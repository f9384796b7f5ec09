#include "cli/commands/commission.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/commission/setup.hpp"
#include "base/limits.hpp"
#include "base/lists.hpp"
#include "cli/commands/commands.hpp"
#include "cli/commands/rules.hpp"
#include "rules/event_games.hpp"

namespace steward::cli {
namespace {

constexpr Texts leader{"--leader", "NAME",
                       "Choose a Leader. Give one for each player, in the players' order. A player with "
                       "`any`, or with no choice, gets a random one"};
constexpr Texts location{"--location", "NAME", "Choose a Location for each player, as for --leader"};
constexpr Flag no_mature{"--no-mature", "Leave out the cards for mature audiences"};
constexpr Flag learning{"--learning",
                        "Play the learning game, with no Event cards and the Standard side of each Location"};
constexpr Flag challenge{"--challenge",
                         "Use the Challenge side of each Location, even in a solo or learning game"};
constexpr Number tables{"--tables", 1, limits::players, "How many tables play this same deal. Default: 1"};
constexpr Number table_size{"--table-size", 1, limits::players,
                            "Split the players into tables of at most N players"};

std::vector<commission::Player> players_of(const Call& call) {
  const auto [count, names] = typed_players(call, 1);

  return names.empty() ? commission::numbered_players(std::max(1, count)) : commission::named_players(names);
}

Exit setup(Call& call) {
  return std::visit([&](const auto& view) { return call.answer(view); }, commission_setup(call));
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
  Setup setup = setup_for(players_of(call), of_event.with(call.rules()));
  if (call.has(learning)) setup.variant = Variant::learning;
  if (call.has(no_mature)) setup.mature = Mature::removed;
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
  return joined(commission_deal_options(), {tables, table_size, commission_reveal});
}

std::variant<views::CommissionSetup, views::CommissionTables> commission_setup(Call& call) {
  call.at_most_one_of({tables, table_size});
  const app::CommissionSetupRequest request{
      commission_choices(call, event_in_force(call, events::EventGame::commission).rules),
      call.get(tables).value_or(1), call.seed(), commission_face_down(call)};
  const auto noted = [&](views::CommissionSetup& view) {
    if (!view.seed && (call.given_seed() || call.has(commission_reveal)))
      view.notes.emplace_back("--seed and --reveal need a catalog to deal from: add --catalog FILE.");
  };
  if (const auto size = call.get(table_size)) {
    views::CommissionTables all = app::set_up_tables(request, *size, call.catalogs());
    for (views::CommissionTables::Entry& entry : all.tables) noted(entry.setup);
    return all;
  }
  views::CommissionSetup view = app::set_up_commission(request, call.catalogs());
  noted(view);
  if (request.setup.size() > 2 * events::usual_table_size)
    view.notes.push_back(fmt::format("These players make one game. To split them, add --table-size {}.",
                                     events::usual_table_size));
  return view;
}

Commands commission_commands() {
  Commands commands{
      {.name = "commission setup",
       .summary = "List the set-up steps or, with a catalog, deal the whole game. To repeat a deal, give "
                  "--seed the number shown with it",
       .required = {table_players},
       .optional = commission_setup_options(),
       .examples = {"steward commission setup --players 3 --learning --no-mature",
                    "steward commission setup --players 10 --table-size 4",
                    "steward commission setup --players Ann,Ben --catalog sample --seed 7 --reveal"},
       .run = setup,
       .uses = uses::event | uses::cards | uses::seed | uses::commission_setups}};
  append(commands, commission_replay_commands());
  append(commands, commission_record_commands());
  return commands;
}

}  // namespace steward::cli
