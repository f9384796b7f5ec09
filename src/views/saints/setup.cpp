#include "views/saints/setup.hpp"

#include <fmt/format.h>

#include "base/lists.hpp"
#include "base/prose.hpp"
#include "views/diagnostics.hpp"
#include "views/history/flow.hpp"
#include "views/json.hpp"
#include "views/table.hpp"
#include "views/terminal.hpp"

namespace steward::views {
namespace {

using saints::Player;

std::string line(std::string_view text) {
  return wrap(text, page_width, "  ") + '\n';
}

std::vector<std::string> role_names(const saints::Table& table) {
  return mapped(table.set_aside, &history::Role::name);
}

std::string hand_text(const SaintsSetup& setup, const Player& player) {
  std::string text = line(ink(Ink::bold, player.name) + text_after_name(setup, player));
  if (const Facts rows = laid_out(player.hand); !rows.empty()) {
    Table table(std::vector<Table::Heading>(rows.front().size() + 1));
    for (std::vector<std::string> row : rows) {
      row.insert(row.begin(), "");
      table.add_texts(row);
    }
    text += laid_out(table);
  }
  const auto artifacts = player.hand.artifacts();
  return artifacts.empty() ? text : text + wrapped_list("  ", labels_of(artifacts));
}

std::string dealt_text(const SaintsSetup& setup) {
  std::string text = fmt::format("SAINTS, seed {}\n", number(*setup.seed));
  for (const saints::Table& table : setup.tables) {
    if (setup.tables.size() > 1 || table.number > 1)
      text += '\n' + ink(Ink::bold, fmt::format("Table {}", table.number)) + '\n';
    for (const Player& player : table.players) text += '\n' + hand_text(setup, player);
    text += '\n';
    if (!table.set_aside.empty()) text += line("Roles set aside: " + join(role_names(table), ", "));
    const std::string deck = "Deck: " + counted(std::ssize(table.deck), "card");
    if (setup.deck == SaintsSetup::Deck::hidden || table.deck.empty()) {
      text += deck + (table.deck.empty() ? "\n" : ", face down (--reveal lists them)\n");
      continue;
    }
    text += wrapped_list(deck + ", from the top: ", labels_of(table.deck));
  }
  return text;
}

std::string checklist_text(const SaintsSetup& setup) {
  Table seats({right("Table"), {"Player"}, {"Role"}, {"Questions"}});
  for (const saints::Table& table : setup.tables) {
    for (const Player& player : table.players) {
      seats.add({std::to_string(table.number), player.name, player.role ? player.role->name : "to choose",
                 std::string(saints::colours[player.colour])});
    }
  }
  std::string text = laid_out(seats) + '\n';
  if (setup.tables.size() > 1) text += "Each table needs a deck of its own.\n";
  for (const std::string& step : saints::checklist()) text += wrap("[ ] " + step, page_width, "    ") + '\n';
  return text;
}

Json player_json(const Player& player, int table) {
  const auto& role = player.role;
  return Json{{"name", player.name},
              {"table", table},
              {"role", role ? Json(role->name) : Json()},
              {"role_stacks", role ? to_strings(role->stacks) : std::vector<std::string>()},
              {"role_artifact", role && role->artifact ? Json(role->artifact->name) : Json()},
              {"colour", saints::colours[player.colour]},
              {"hand", names_of(player.hand.cards())}};
}

}  // namespace

Facts laid_out(const saints::Hand& hand) {
  const std::vector<saints::HeldStack> stacks = hand.stacks();
  Facts rows;
  for (std::size_t column = 0; column < stacks.size(); ++column) {
    const auto& cards = stacks[column].cards;
    if (rows.size() < cards.size()) rows.resize(cards.size(), std::vector<std::string>(stacks.size()));
    for (std::size_t row = 0; row < cards.size(); ++row) rows[row][column] = to_string(cards[row]);
  }
  return rows;
}

std::string describe(const history::Role& role) {
  if (role.stacks.empty()) return role.name;
  const std::string needs =
      fmt::format("{} {}{}", role.stacks.size() == 1 ? "stack" : "stacks", and_list(to_strings(role.stacks)),
                  role.artifact ? "; " + role.artifact->name : "");
  return role.name.empty() ? needs : fmt::format("{} ({})", role.name, needs);
}

std::string text_after_name(const SaintsSetup& setup, const saints::Player& player) {
  return fmt::format("{}: {}",
                     setup.shows_colours ? fmt::format(", {} questions", saints::colours[player.colour]) : "",
                     describe(*player.role));
}

std::vector<std::string> labels_of(const std::vector<history::Card>& cards) {
  return mapped(cards, [](const history::Card& card) { return to_string(card); });
}

std::vector<std::string> names_of(const std::vector<history::Card>& cards) {
  return mapped(cards, &history::Card::name);
}

std::string render(const SaintsSetup& setup, const AsText& style) {
  return (setup.seed ? dealt_text(setup) : checklist_text(setup)) + diagnostics_text(setup.notes, style);
}

void render(const SaintsSetup& setup, const AsJson& out) {
  const bool revealed = setup.deck == SaintsSetup::Deck::revealed;
  Json players = Json::array();
  Json tables = Json::array();
  for (const saints::Table& table : setup.tables) {
    std::vector<std::string> names;
    for (const Player& player : table.players) {
      players.push_back(player_json(player, table.number));
      names.push_back(player.name);
    }
    Json fields{{"table", table.number},
                {"players", names},
                {"roles_set_aside", role_names(table)},
                {"deck_size", setup.seed ? Json(table.deck.size()) : Json()}};
    if (revealed) fields["deck"] = setup.seed ? Json(names_of(table.deck)) : Json();
    tables.emplace_back(std::move(fields));
  }
  Json json{{"seed", setup.seed}};
  if (revealed) {
    const bool one_deck = setup.seed && setup.tables.size() == 1;
    json["deck"] = one_deck ? Json(names_of(setup.tables.front().deck)) : Json();
  }
  json["players"] = std::move(players);
  json["tables"] = std::move(tables);
  json["checklist"] = saints::checklist();
  json["diagnostics"] = diagnostics_json(setup.notes, out);
  out.add(std::move(json));
}

}  // namespace steward::views
