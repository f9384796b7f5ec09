#include "views/timeline/table.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/lists.hpp"
#include "base/prose.hpp"
#include "views/history/flow.hpp"
#include "views/json.hpp"
#include "views/table.hpp"
#include "views/terminal.hpp"

namespace steward::views {
namespace {

using timeline::Game;
using timeline::Label;
using timeline::Pile;

std::string tableau_text(const Game& game, Sight sight) {
  const std::vector<Pile>& columns = game.layout().tableau;
  std::vector<Table::Heading> headings;
  std::size_t height = 1;
  for (const Pile& column : columns) {
    headings.push_back({fmt::format("{:3}", headings.size() + 1)});
    height = std::max(height, column.size());
  }
  Table table(headings);
  for (std::size_t row = 0; row < height; ++row) {
    std::vector<std::string> cells(columns.size());
    for (std::size_t i = 0; i < columns.size(); ++i) {
      if (row >= columns[i].size()) {
        cells[i] = row == 0 ? ink(Ink::dim, "empty") : "";
      } else if (row >= game.face_down(i)) {
        cells[i] = ink(row + 1 == columns[i].size() ? Ink::green : Ink::bold, to_string(columns[i][row]));
      } else {
        cells[i] = ink(Ink::dim, sight == Sight::all_cards ? to_string(columns[i][row]) : "#####");
      }
    }
    table.add_texts(cells);
  }
  return laid_out(table);
}

std::string pile_text(const std::string& name, const Pile& pile, Sight sight) {
  const std::string lead = fmt::format("{:10}", name + ':');
  if (pile.empty()) return lead + "empty\n";
  if (sight == Sight::player) {
    return lead + ink(Ink::green, to_string(pile.back())) +
           (pile.size() > 1 ? fmt::format(", on {} more\n", pile.size() - 1) : "\n");
  }
  std::vector<std::string> labels;
  for (const Label& card : pile) labels.insert(labels.begin(), to_string(card));
  return wrapped_list(name + ", from the top: ", labels);
}

std::string rows_text(const Game& game) {
  std::vector<std::string> rows;
  for (const auto& [letter, size] : game.variant().stacks) {
    const int length = game.layout().row_length(letter);
    if (length > 0)
      rows.push_back(length == size ? to_string(letter) + " done" : to_string(Label{letter, length, size}));
  }
  return wrapped_list("Timeline: ", rows.empty() ? std::vector<std::string>{"empty"} : rows);
}

std::string typed_move(const timeline::Layout& before, const timeline::Move& move) {
  if (move == timeline::redeal) return "redeal";
  if (move.is_draw()) return before.wastes.size() == 1 ? "draw" : fmt::format("draw {}", move.to.index + 1);
  const Label& card = before.pile(move.from)->back();
  return fmt::format("{}{} {}", to_string(card.stack), card.position,
                     move.to == timeline::the_timeline ? "t" : std::to_string(move.to.index + 1));
}

}  // namespace

std::string rules_text(const TimelineDeck& deck) {
  std::vector<std::string> changed;
  for (const HouseRule& rule : house_rule_table()) {
    if (rule.topic != Topic::timeline || deck.rules.is_default(rule.rule)) continue;
    changed.push_back(fmt::format("{}={}", rule.key, deck.rules.text(rule.rule)));
  }
  return join(changed, " ");
}

Json rules_json(const TimelineDeck& deck) {
  Json json = Json::object();
  for (const HouseRule& rule : house_rule_table()) {
    if (rule.topic == Topic::timeline) json[rule.key] = deck.rules.text(rule.rule);
  }
  return json;
}

std::string heading_text(const TimelineDeal& deal) {
  const std::string rules = rules_text(deal.deck);
  return wrap(fmt::format("TIMELINE, seed {}: {}{}{}", number(deal.seed),
                          counted(std::ssize(deal.deck.variant.cards()), "card"),
                          rules.empty() ? "" : ", " + rules,
                          deal.known_winnable ? ". This deal can be won." : "")) +
         '\n';
}

std::string table_text(const Game& game, Sight sight) {
  const timeline::Layout& layout = game.layout();
  std::string text = '\n' + tableau_text(game, sight) + '\n' + pile_text("Stock", layout.stock, sight);
  for (std::size_t i = 0; i < layout.wastes.size(); ++i) {
    text += pile_text(layout.wastes.size() == 1 ? "Waste" : fmt::format("Waste {}", i + 1), layout.wastes[i],
                      sight);
  }
  if (game.variant().redeals > 0) text += fmt::format("Redeals:  {} left\n", layout.redeals_left);
  return text + rows_text(game);
}

Facts piles_of(const TimelineDeal& deal) {
  const Game game = deal.game();
  const auto listed = [](const Pile& pile) {
    return join(mapped(pile, [](const Label& card) { return to_string(card); }), ", ");
  };
  Facts piles;
  for (const Pile& column : game.layout().tableau)
    piles.push_back({fmt::format("Column {}, from the bottom", piles.size() + 1), listed(column)});
  piles.push_back(
      {"Stock, from the top", listed({game.layout().stock.rbegin(), game.layout().stock.rend()})});
  return piles;
}

Json table_json(const Game& game, const history::Catalog& catalog) {
  const timeline::Layout& layout = game.layout();
  const auto name = [&](const Label& card) { return catalog.find(card.stack, card.position)->name; };
  const auto bottom_first = [&](const Pile& pile) { return array_of(pile, name); };
  Json face_down = Json::array();
  for (std::size_t i = 0; i < layout.tableau.size(); ++i) face_down.emplace_back(game.face_down(i));
  return {{"tableau", array_of(layout.tableau, bottom_first)},
          {"face_down", std::move(face_down)},
          {"stock", bottom_first({layout.stock.rbegin(), layout.stock.rend()})},
          {"wastes", array_of(layout.wastes, bottom_first)}};
}

std::vector<std::string> typed_moves(const Game& game, const std::vector<timeline::Move>& moves) {
  std::vector<std::string> typed;
  timeline::Layout layout = game.layout();
  for (const timeline::Move& move : moves) {
    typed.push_back(typed_move(layout, move));
    layout.carry_out(move);
  }
  return typed;
}

std::string render(const TimelineDeal& deal, const AsText&) {
  return heading_text(deal) + table_text(deal.game(), deal.sight);
}

void render(const TimelineDeal& deal, const AsJson& out) {
  out.add({{"seed", deal.seed}});
  out.add(table_json(deal.game(), deal.deck.catalog));
  out.add({{"stacks", to_string(deal.deck.variant.stacks)}, {"rules", rules_json(deal.deck)}});
  if (deal.known_winnable) out.add({{"winnable", true}});
}

}  // namespace steward::views
