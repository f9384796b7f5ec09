#include "views/commission/setup.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/prose.hpp"
#include "rules/core/seating.hpp"
#include "rules/games.hpp"
#include "views/json.hpp"
#include "views/table.hpp"
#include "views/terminal.hpp"

namespace steward::views {
namespace {

using namespace commission;

CommissionSetup outline(const Setup& setup, int tables) {
  CommissionSetup view{.title = std::string(title_of(Game::commission)),
                       .options = options_of(setup),
                       .setup = setup,
                       .tables = tables};
  for (const Player& player : setup.players)
    view.churches.push_back({player.name, player.leader, player.location});
  if (!setup.has_events()) {
    view.notes.push_back(
        fmt::format("With no Events to count them, keep a tally of the {} rounds. Take your Actions in turn, "
                    "if that helps.",
                    rounds_in_a_game));
  }
  return view;
}

std::string checklist_text(const CommissionSetup& view) {
  std::string text;
  int number = 0;
  for (const auto& [title, steps] : view.checklist) {
    text += '\n' + ink(Ink::bold, title) + '\n';
    for (const std::string& step : steps) text += numbered_line(fmt::format("{}.", ++number), step);
  }
  return text;
}

std::string deck_text(const ShownDeck& deck) {
  if (deck.cards.empty() || !deck.cards.front())
    return fmt::format("{}: {}\n", ink(Ink::bold, deck.title), pile_text(deck.cards));
  std::string text = ink(Ink::bold, deck.title) + ", top first\n";
  int number = 0;
  for (const auto& name : deck.cards) text += numbered_line(fmt::format("{}.", ++number), *name);
  return text;
}

std::string deal_text(const CommissionSetup& view) {
  std::string text;
  for (const CommissionSetup::Church& church : view.churches) {
    Table table({{}, {}});
    for (const auto& fact : church_facts(view, church)) table.add_texts(fact);
    text += '\n' + wrap(ink(Ink::bold, church.player)) + '\n' + laid_out(table);
  }
  text += '\n';
  for (const ShownDeck& deck : view.decks) text += deck_text(deck);
  return text;
}

Json steps_json(const CommissionSetup& view) {
  Json steps = Json::array();
  for (const ChecklistSection& section : view.checklist) {
    for (const std::string& step : section.steps)
      steps.emplace_back(Json{{"number", steps.size() + 1}, {"section", section.title}, {"text", step}});
  }
  return steps;
}

}  // namespace

std::string options_of(const Setup& setup) {
  return fmt::format("{}, {}{} side{}", counted(setup.size(), "player"),
                     setup.has_events() ? "" : "learning game, ", side_titles[setup.side()],
                     setup.mature == Mature::removed ? ", no mature cards" : "");
}

Facts church_facts(const CommissionSetup& view, const CommissionSetup::Church& church) {
  return {{"Leader", *church.leader},
          {"Location", fmt::format("{}, {} side", *church.location, side_titles[view.setup.side()])},
          {"Spirit", std::to_string(starting_spirit)},
          {"Members", join(church.members, ", ")},
          {"Hand", join(church.hand, ", ")},
          {"Trouble", pile_text(church.troubles)}};
}

CommissionSetup checklist_of(const Setup& setup, int tables) {
  CommissionSetup view = outline(setup, tables);
  view.checklist = checklist(setup);
  if (tables > 1) {
    view.notes.push_back(
        fmt::format("Each of the {} tables needs these cards. Shuffled by hand, their deals will "
                    "differ; to give them one deal, add a catalog.",
                    tables));
  }
  return view;
}

CommissionSetup deal_of(const Setup& setup, int tables, const Deal& deal, const Catalog& catalog,
                        FaceDown face_down) {
  CommissionSetup view = outline(setup, tables);
  view.seed = deal.seed;
  for (std::size_t seat = 0; seat < deal.churches.size(); ++seat) {
    const StartingChurch& church = deal.churches[seat];
    view.churches[seat] = {setup.players[seat].name,      catalog[church.leader].name,
                           catalog[church.location].name, catalog.names(church.members),
                           catalog.names(church.hand),    shown(church.troubles, catalog, face_down)};
  }
  view.decks = shown_decks(deal.events, deal.world, deal.blessings, deal.troubles, catalog, face_down);
  if (tables > 1) {
    view.notes.push_back(
        fmt::format("Tables 1 to {} all get this deal. To rank them, give `steward commission record` the "
                    "same options, with --table.",
                    tables));
  }
  if (face_down == FaceDown::hidden) {
    view.notes.push_back(
        fmt::format("To put the cards in this order, someone who is not playing adds --seed {} --reveal.",
                    number(*deal.seed)));
  }
  if (catalog.partial())
    view.notes.emplace_back("The catalog is partial: only the cards it lists were dealt.");
  return view;
}

std::string render(const CommissionSetup& view, const AsText&) {
  std::string text = wrap(ink(Ink::bold, view.title) + ": " + view.options) + '\n';
  text += view.seed ? fmt::format("Seed {}\n{}", number(*view.seed), deal_text(view)) : checklist_text(view);
  if (!view.notes.empty()) text += '\n' + wrap(join(view.notes, "\n")) + '\n';
  return text;
}

void render(const CommissionSetup& view, const AsJson& out) {
  const Setup& setup = view.setup;
  Json object{{"seed", view.seed},
              {"players", setup.size()},
              {"tables", view.tables},
              {"learning", setup.variant == Variant::learning},
              {"mature", setup.mature == Mature::kept}};
  for (const ShownDeck& deck : view.decks) object[deck.key] = pile_json(deck.cards);
  object["churches"] = array_of(view.churches, [&](const CommissionSetup::Church& church) {
    Json fields{{"player", church.player},
                {"leader", church.leader},
                {"location", church.location},
                {"side", sides[setup.side()]},
                {"spirit", starting_spirit}};
    if (view.seed) {
      fields.update(
          {{"members", church.members}, {"hand", church.hand}, {"troubles", pile_json(church.troubles)}});
    }
    return fields;
  });
  if (!view.seed) {
    object["needs"] = array_of(needs(setup), [](const Need& need) {
      return Json{{"cards", need.title()}, {"count", need.count}};
    });
    object["steps"] = steps_json(view);
  }
  object["notes"] = view.notes;
  out.add(std::move(object));
}

std::string render(const CommissionTables& view, const AsText& style) {
  Table seats({right("Table"), {"Players"}});
  // One checklist serves all the tables of a size, unless cards are dealt or chosen.
  std::vector<std::pair<std::vector<std::string>, std::string>> parts;
  for (const auto& [table, setup] : view.tables) {
    seats.add({table, join(player_names(setup.setup.players), ", ")});
    const std::string text = render(setup, style);
    if (parts.empty() || parts.back().second != text) parts.push_back({{}, text});
    parts.back().first.push_back(std::to_string(table));
  }
  std::string text = laid_out(seats);
  for (const auto& [tables, part] : parts)
    text += fmt::format("\n{}\n{}",
                        ink(Ink::bold, wrap((tables.size() == 1 ? "Table " : "Tables ") + and_list(tables))),
                        part);
  return text;
}

void render(const CommissionTables& view, const AsJson& out) {
  const auto table_json = [&](const CommissionTables::Entry& entry) {
    Json object{{"table", entry.table}, {"names", player_names(entry.setup.setup.players)}};
    render(entry.setup, AsJson{static_cast<const Style&>(out), object});
    object.erase("tables");
    return object;
  };
  out.add({{"tables", view.tables.size()}, {"setups", array_of(view.tables, table_json)}});
}

}  // namespace steward::views
