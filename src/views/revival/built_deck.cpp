#include "views/revival/built_deck.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/lists.hpp"
#include "base/prose.hpp"
#include "views/diagnostics.hpp"
#include "views/json.hpp"
#include "views/terminal.hpp"

namespace steward::views {

using namespace revival;

namespace {

struct Line {
  const Card* card;
  int copies;
  std::string reason;
};

std::string use_of(const BuiltDeck& built, CardId card) {
  const analysis::Assessment& assessment = built.assessment;
  if (const auto theirs = built.opponents.find(card); theirs != built.opponents.end())
    return fmt::format("{} {:.2g} here{}",
                       built.terms.format == Format::competitive ? "decks by the rulebook buy"
                       : built.chances                           ? "your opponents buy"
                                                                 : "the best all-round deck buys",
                       theirs->second.per_game(theirs->second.haul.count),
                       theirs->second.games > 1 ? " on average" : "");
  if (const auto plays = assessment.plays.find(card); plays != assessment.plays.end()) {
    if (built.terms.format == Format::basic)
      return fmt::format("played on {} of {}", plays->second, counted(assessment.overall.games, "Location"));
    return fmt::format("played in {} of games", percent(assessment.overall.per_game(plays->second), 0));
  }
  if (lists(built.dead, card)) return "";
  switch (built.terms[card].type) {
    case CardType::field_event: return "for the shared stack";
    case CardType::disaster: return "wipes out your opponent's Resources";
    case CardType::change_of_plans: return "gives your opponent a low Action";
    case CardType::action: return "in reserve, or to give away";
    default: return "the rules ask for it";
  }
}

std::string reason_for(const BuiltDeck& built, CardId card) {
  std::vector<std::string> parts;
  if (lists(built.kept, card)) parts.emplace_back("kept");
  const std::string use = use_of(built, card);
  const auto spare = std::ranges::count(built.dead, card);
  parts.push_back(use.empty() ? "only fills the deck" : use);
  if (!use.empty() && spare > 0) parts.push_back(fmt::format("{} spare", spare));
  return join(parts, "; ");
}

std::vector<Line> lines_of(const BuiltDeck& built) {
  auto lines = mapped(list_of(built.deck, *built.terms.catalog).cards, [&](const ListedCard& listed) {
    return Line{&built.terms[*listed.id], listed.copies, reason_for(built, *listed.id)};
  });
  std::ranges::stable_sort(lines, {}, [](const Line& line) { return line.card->type; });
  return lines;
}

std::string claim_of(const BuiltDeck& built) {
  const analysis::Figures& overall = built.assessment.overall;
  if (!built.chances) {
    return fmt::format(
        "{} It buys {} worth {} over {}. A deck made for particular Locations may still beat it.",
        built.proved ? "No deck of these cards buys more Resources on average."
                     : "The best deck that the search found in its time; one that buys more may exist.",
        counted(overall.haul.count, "Resource"), overall.haul.value, counted(overall.games, "Location"));
  }
  const analysis::Outcomes& outcomes = built.chances->rows.front().outcomes;
  std::string claim = "The best deck that the search found.";
  if (built.answer) {
    claim += fmt::format(
        " Against the best answer found, a deck made with all its cards in view, it has a chance of {}; that "
        "figure is often low.",
        percent(built.answer->second.chance(), 0));
  }
  if (!built.answer || built.answer->second != outcomes)
    claim += fmt::format(" Against {} it has a chance of {}.", built.chances->opponents,
                         percent(outcomes.chance(), 0));
  return claim + " A draw counts as half. " + method_text(outcomes, built.chances->seed);
}

}  // namespace

std::string deck_list_text(const BuiltDeck& built) {
  constexpr int reasons_from = 28;
  std::string text = fmt::format("# {}\n", wrap(claim_of(built), page_width - 2, "# "));
  if (built.terms.catalog->invented()) text += fmt::format("# {}\n", invented_notice);
  text += fmt::format("Format: {}\n", format_names[built.terms.format]);
  std::optional<CardType> heading;
  for (const auto& [card, copies, reason] : lines_of(built)) {
    if (heading != card->type) text += fmt::format("\n{}\n", plural_title(card->type));
    heading = card->type;
    const std::string entry = fmt::format("{} {}", copies, card->name);
    // A name that contains # or // is only read back whole if no comment follows it on its line.
    const bool looks_like_comment =
        entry.find('#') != std::string::npos || entry.find("//") != std::string::npos;
    text += fmt::format(
        "{}{}# {}\n", entry,
        looks_like_comment ? "\n" : std::string(std::max(2, reasons_from - display_width(entry)), ' '),
        reason);
  }
  return text;
}

Table deck_list_table(const BuiltDeck& built) {
  Table table = Table::with_columns({"count", "name", "type", "format", "notes"});
  for (const auto& [card, copies, reason] : lines_of(built)) {
    const bool needs_notice = table.rows().empty() && built.terms.catalog->invented();
    table.add({copies, card->name, card_type_titles[card->type], format_names[built.terms.format],
               needs_notice ? fmt::format("{}. {}", reason, invented_notice) : reason});
  }
  return table;
}

std::string render(const BuiltDeck& built, const AsText&) {
  return fmt::format("{}\nWrote the list to {}.\n", wrap(claim_of(built)), built.saved_as.value());
}

void render(const BuiltDeck& built, const AsJson& out) {
  const auto cards_json = [&](const Deck& deck) {
    return array_of(list_of(deck, *built.terms.catalog).cards, [](const ListedCard& card) {
      return Json{{"name", card.name}, {"count", card.copies}};
    });
  };
  Json cards = Json::array();
  Json field_events = Json::array();
  for (const auto& [card, copies, reason] : lines_of(built)) {
    (card->type == CardType::field_event ? field_events : cards)
        .push_back(
            {{"name", card->name}, {"count", copies}, {"type", card_types[card->type]}, {"reason", reason}});
  }
  out.add({{"format", format_names[built.terms.format]},
           {"cards", std::move(cards)},
           {"field_events", std::move(field_events)},
           {"proved", built.proved},
           {"estimate", built.chances.has_value()},
           {"seed", built.seed},
           {"average", figures_json(built.assessment.overall)},
           {"odds", chances_json(built.chances)},
           {"worst", built.answer ? Json(built.answer->second.chance()) : Json()},
           {"answer", built.answer ? cards_json(built.answer->first) : Json()},
           {"file", built.saved_as},
           {"diagnostics", diagnostics_json(built.remarks, out)}});
}

}  // namespace steward::views
