#include "views/print/game_pages.hpp"

#include <cmath>

#include <fmt/format.h>

#include "base/lists.hpp"
#include "base/prose.hpp"
#include "rules/core/seating.hpp"
#include "views/json.hpp"
#include "views/print/sheet.hpp"

namespace steward::views {
namespace {

using Block = Sheet::Block;

Block facts(std::string heading, std::vector<Sheet::Row> rows) {
  return {.heading = std::move(heading),
          .columns = {{"", Sheet::Style::label}, {}},
          .rows = std::move(rows),
          .density = Block::Density::prose};
}

// Rules on paper are read by children, so they carry no sources and no settings. `steward rules` has those.
std::string small_print(const rulebook::Chapter& chapter) {
  const bool has_house_rules = std::ranges::any_of(chapter.sections, [](const rulebook::Section& section) {
    return std::ranges::count(section.statements, rulebook::Source::house_rule,
                              &rulebook::Statement::source) > 0;
  });
  return std::string(
             "This is not the publisher's rulebook. It is in our own words, and settles what the rulebook "
             "leaves open.") +
         (has_house_rules ? " What is in bold is different today." : "");
}

// Returns the largest font size, in points, at which this many characters fit on one page. The area of text
// grows with the square of its size.
double points_for(std::size_t characters) {
  constexpr double largest = 12;
  constexpr double characters_at_one_point = 420'000;
  return std::min(largest,
                  std::floor(10 * std::sqrt(characters_at_one_point / static_cast<double>(characters))) / 10);
}

Block church_block(const CommissionSetup& setup, const CommissionSetup::Church& church) {
  Block block = facts(church.player, {});
  for (const auto& fact : church_facts(setup, church)) block.rows.push_back({fact});
  return block;
}

void add_hand(Sheet& sheet, const SaintsSetup& setup, const saints::Player& player) {
  Block hand{.heading = player.name + text_after_name(setup, player)};
  for (std::vector<std::string>& cells : laid_out(player.hand)) {
    hand.columns.resize(cells.size());
    hand.rows.push_back({std::move(cells)});
  }
  sheet.blocks.push_back(std::move(hand));
  if (const auto artifacts = player.hand.artifacts(); !artifacts.empty())
    sheet.blocks.push_back(facts("", {{{"Artifacts", join(labels_of(artifacts), ", ")}}}));
}

void add_saints_deal(Sheet& sheet, const SaintsSetup& setup, const saints::Table& table) {
  for (const saints::Player& player : table.players) add_hand(sheet, setup, player);
  const auto roles = mapped(table.set_aside, &history::Role::name);
  const std::string size = counted(std::ssize(table.deck), "card");
  sheet.blocks.push_back(
      facts("The rest", {{{"Roles set aside", roles.empty() ? "none" : join(roles, ", ")}},
                         {{"Deck", setup.deck == SaintsSetup::Deck::hidden
                                       ? size + ", face down"
                                       : size + ", from the top: " + join(labels_of(table.deck), ", ")}}}));
}

void add_saints_checklist(Sheet& sheet, const saints::Table& table) {
  Block seats{.columns = {{"Player"}, {"Role"}, {"Questions"}}};
  for (const saints::Player& player : table.players) {
    seats.rows.push_back(
        {{player.name, player.role ? player.role->name : "", std::string(saints::colours[player.colour])}});
  }
  sheet.blocks = {seats, {.heading = "Set-up", .steps = saints::checklist()}};
}

}  // namespace

Pages rule_pages(const RuleList& list) {
  Pages pages;
  for (const rulebook::Chapter& chapter : list.chapters) {
    Sheet sheet{fmt::format("Rules: {}", rulebook::topic_titles[chapter.topic]),
                list.event.value_or(""),
                {},
                {small_print(chapter)}};
    for (const rulebook::Section& section : chapter.sections) {
      Block& block = sheet.blocks.emplace_back(
          Block{.heading = std::string(section.title), .columns = {{}}, .density = Block::Density::prose});
      for (const rulebook::Statement& statement : section.statements)
        block.rows.push_back({{statement.text}, statement.source == rulebook::Source::house_rule});
    }
    pages.push_back(html_of(sheet));
  }
  return pages;
}

Pages reference_pages(const RuleList& list) {
  constexpr std::size_t gap_after_rule = 35;  // in characters
  return mapped(list.chapters, [&](const rulebook::Chapter& chapter) {
    std::size_t characters = 0;
    const auto rule_json = [&](const rulebook::Statement& statement) {
      characters += statement.text.size() + gap_after_rule;
      return Json{{"is_house_rule", statement.source == rulebook::Source::house_rule},
                  {"text", statement.text}};
    };
    const Json sections = array_of(chapter.sections, [&](const rulebook::Section& section) {
      return Json{{"heading", section.title}, {"rules", array_of(section.statements, rule_json)}};
    });
    return fill("reference", {{"title", rulebook::topic_titles[chapter.topic]},
                              {"note", small_print(chapter)},
                              {"points", points_for(characters)},
                              {"sections", sections}});
  });
}

Pages setup_pages(const TimelineSetup& setup, const std::vector<std::string>& notes) {
  return {html_of({"TIMELINE", "1 player", {{.heading = "Set-up", .steps = setup.checklist}}, notes})};
}

Pages setup_pages(const CommissionSetup& setup, const std::vector<std::string>& notes) {
  Sheet sheet{
      setup.title,
      setup.seed ? fmt::format("{}; seed {}", setup.options, steward::number(*setup.seed)) : setup.options,
      {},
      setup.notes};
  append(sheet.notes, notes);
  sheet.is_handed_out = true;
  for (const auto& [title, steps] : setup.checklist)
    sheet.blocks.push_back({.heading = title, .steps = steps});
  if (setup.seed) {
    for (const CommissionSetup::Church& church : setup.churches)
      sheet.blocks.push_back(church_block(setup, church));
    Block& decks = sheet.blocks.emplace_back(facts("Decks, top first", {}));
    for (const ShownDeck& deck : setup.decks) decks.rows.push_back({{deck.title, pile_text(deck.cards)}});
  }
  Pages pages;
  for (int table = 1; table <= setup.tables; ++table) {
    if (setup.tables > 1) sheet.title = fmt::format("{}, table {}", setup.title, table);
    pages.push_back(html_of(sheet));
  }
  return pages;
}

Pages setup_pages(const CommissionTables& tables, const std::vector<std::string>& notes) {
  Pages pages;
  for (auto [table, setup] : tables.tables) {
    setup.title += fmt::format(", table {}", table);
    setup.options = and_list(player_names(setup.setup.players)) + ": " + setup.options;
    append(pages, setup_pages(setup, notes));
  }
  return pages;
}

Pages setup_pages(const TimelineDeal& deal, const std::vector<std::string>& notes) {
  Block piles = facts("For whoever lays out the cards", {});
  for (const auto& pile : piles_of(deal)) piles.rows.push_back({pile});
  return {html_of({"TIMELINE",
                   fmt::format("Every table has this deal; seed {}", steward::number(deal.seed)),
                   {piles},
                   notes})};
}

Pages setup_pages(const SaintsSetup& setup, const std::vector<std::string>& notes) {
  Pages pages;
  for (const saints::Table& table : setup.tables) {
    Sheet sheet{setup.tables.size() > 1 || table.number > 1 ? fmt::format("SAINTS, table {}", table.number)
                                                            : "SAINTS",
                counted(std::ssize(table.players), "player"),
                {},
                notes};
    for (const Diagnostic& note : setup.notes) sheet.notes.push_back(note.message);
    if (setup.seed) {
      sheet.subtitle += fmt::format("; seed {}", steward::number(*setup.seed));
      add_saints_deal(sheet, setup, table);
    } else {
      add_saints_checklist(sheet, table);
    }
    sheet.is_handed_out = true;
    pages.push_back(html_of(sheet));
  }
  return pages;
}

}  // namespace steward::views
