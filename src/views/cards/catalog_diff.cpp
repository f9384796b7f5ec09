#include "views/cards/catalog_diff.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/names.hpp"
#include "base/prose.hpp"
#include "views/cards/card_lookup.hpp"
#include "views/diagnostics.hpp"
#include "views/json.hpp"
#include "views/table.hpp"
#include "views/terminal.hpp"

namespace steward::views {

namespace {

using revival::deck_verdicts;
using Values = std::optional<std::vector<std::string>>;

std::string text_of(const Values& values) {
  return values && !values->empty() ? tidy(join(*values, "; ")) : "(none)";
}

Table cards_table(const CardChanges& cards) {
  Table table({{"Card"}, {"Change"}, {"Old"}, {"New"}});
  for (const std::string& name : cards.added) table.add({name, "added"});
  for (const std::string& name : cards.removed) table.add({name, "removed"});
  for (const FieldChange& change : cards.changed)
    table.add({change.card, change.field, text_of(change.before), text_of(change.after)});
  return table;
}

Table decks_table(const CatalogDiff& diff) {
  Table table({{"Deck"}, {"Old"}, {"New"}, {"Why"}});
  for (const auto& [before, after] : diff.decks) {
    std::vector<std::string> why;
    for (const Diagnostic& found : after.diagnostics) {
      if (found.severity == Severity::error || found.code == "unchecked") why.push_back(found.message);
    }
    table.add({after.file, deck_verdicts[before], deck_verdicts[after.verdict], join(why, "; ")});
  }
  return table;
}

std::string summary_of(const CatalogDiff& diff) {
  std::string text =
      fmt::format("{} added, {} removed, {} changed.", counted(std::ssize(diff.cards.added), "card"),
                  diff.cards.removed.size(), counted(std::ssize(diff.cards.changed), "field"));
  if (diff.decks_checked == 0) return text;
  return fmt::format("{} The verdict changes for {} of {}.", text, diff.decks.size(),
                     counted(diff.decks_checked, "deck"));
}

// Escapes the punctuation that GitHub treats as markup. CommonMark allows a backslash before any ASCII
// punctuation.
std::string plain_in_markdown(std::string_view text) {
  std::string plain;
  for (const char c : text) {
    if (std::string_view("\\`*_[]<>|~&!#$@:").find(c) != std::string_view::npos) plain += '\\';
    plain += c;
  }
  return plain;
}

std::string markdown_of(const Table& table) {
  const auto line = [](const Table::Row& row) {
    std::string text = "|";
    for (const Table::Cell& cell : row) text += fmt::format(" {} |", plain_in_markdown(tidy(cell.text)));
    return text + '\n';
  };
  std::string text = line(table.header()) + line(Table::Row(table.headings().size(), "---"));
  for (const Table::Row& row : table.rows()) text += line(row);
  return text;
}

std::string report_of(const CatalogDiff& diff, std::string (*lay_out)(const Table&)) {
  std::string text;
  for (const Table& table : {cards_table(diff.cards), decks_table(diff)}) {
    if (!table.rows().empty()) text += lay_out(table) + '\n';
  }
  return text + summary_of(diff) + '\n';
}

}  // namespace

bool CatalogDiff::breaks_a_deck() const {
  return std::ranges::any_of(
      decks, [](const Deck& deck) { return deck.after.verdict == revival::DeckVerdict::illegal; });
}

std::string render(const CatalogDiff& diff, const AsText& style) {
  return diagnostics_text(diff.remarks, style) + report_of(diff, laid_out);
}

void render(const CatalogDiff& diff, const AsJson& out) {
  const auto change_json = [](const FieldChange& change) {
    const auto json_of = [&](const Values& values) {
      return values ? value_json(*values, change.kind) : Json();
    };
    return Json{{"card", change.card},
                {"field", change.field},
                {"old", json_of(change.before)},
                {"new", json_of(change.after)}};
  };
  const auto deck_json = [&](const CatalogDiff::Deck& deck) {
    return Json{{"file", deck.after.file},
                {"old", deck_verdicts[deck.before]},
                {"new", deck_verdicts[deck.after.verdict]},
                {"diagnostics", diagnostics_json(deck.after.diagnostics, out)}};
  };
  out.add({{"added", diff.cards.added},
           {"removed", diff.cards.removed},
           {"changed", array_of(diff.cards.changed, change_json)},
           {"decks", array_of(diff.decks, deck_json)},
           {"diagnostics", diagnostics_json(diff.remarks, out)}});
}

std::string as_markdown(const CatalogDiff& diff) {
  return "### Changes to the cards\n\n" + report_of(diff, markdown_of);
}

}  // namespace steward::views
