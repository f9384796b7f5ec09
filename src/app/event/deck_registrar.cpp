#include "app/event/deck_registrar.hpp"

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"

namespace steward::app {

void require_decks(const tournament::Event& event) {
  if (event.game_traits().has_decks) return;
  throw refused("no-decks",
                fmt::format("{} is not played with decks of one's own", events::game_titles[event.game()]),
                "leave the deck out");
}

void DeckRegistrar::load_catalog() {
  if (std::exchange(is_loaded_, true)) return;
  tournament::Event& event = session_.event();
  catalogs_.judge_on(event.date);
  catalogs_.use_those_of_event(event.catalogs);
  cards_ = catalogs_.cards(Game::revival);
  if (cards_) event.catalogs = catalogs_.full_paths();
}

const DeckEntry& DeckRegistrar::checked(const formats::TableFile& list, revival::Format format) {
  if (const auto known = seen_.find({list.name, format}); known != seen_.end()) return known->second;
  load_catalog();
  DeckEntry entry = register_deck(list, cards_, format, session_.event().rules.with(rules_));
  entry.deck.catalog =
      cards_ ? fmt::format("{} ({})", cards_->name, join(catalogs_.paths(), ", ")) : "no catalog";
  diagnostics_.add(entry.diagnostics);
  return seen_.emplace(std::pair(list.name, format), std::move(entry)).first->second;
}

std::string DeckRegistrar::hand_in(tournament::PlayerId player, const formats::TableFile& list,
                                   const std::optional<std::string>& waiver) {
  const tournament::Event& event = session_.event();
  require_decks(event);
  const DeckEntry& entry = checked(list, event[event[player].division].plan.format);
  tournament::RegisteredDeck deck = entry.deck;
  std::string label(revival::deck_verdicts[deck.verdict]);
  if (deck.verdict == revival::DeckVerdict::illegal) {
    if (!waiver) {
      throw refused("illegal-deck", fmt::format("the deck of {} is not legal", event[player].name),
                    "correct the list, or let it in with --waive REASON", entry.diagnostics);
    }
    deck.waiver = checked_name(*waiver, "the reason for the waiver");
    label += fmt::format(", waived: {}", deck.waiver);
  }
  session_.attachments().decks[player] = std::move(deck);
  session_.event()[player].deck_refused = false;
  return label;
}

}  // namespace steward::app
