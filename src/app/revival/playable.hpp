// Decks for the automatic players, who need to know every card.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "analysis/revival/opposition.hpp"
#include "app/revival/decks.hpp"
#include "views/revival/chances.hpp"

namespace steward::app {

using analysis::Simulation;

// What odds and advice are worked out under. It must outlive their results.
struct Analysis {
  Analysis(const CardSet& cards, std::optional<revival::Format> given, HouseRules in_force,
           analysis::Workers helpers);

  revival::Catalog catalog;  // sorted by name, so that no answer depends on the order of the cards
  std::vector<revival::CardId> locations;  // the catalog's, as written
  std::optional<revival::Format> format;
  HouseRules rules;
  analysis::Workers workers;
};

// What a command names.
struct Question {
  std::vector<formats::TableFile> lists;
  std::vector<formats::TableFile> rivals;             // an illegal one, or one of another format, is left out
  std::optional<std::vector<std::string>> locations;  // to try; empty for the rivals', else the catalog's
  std::vector<std::string> cards;
};

// The same, ready to be played.
struct Subject {
  revival::Terms terms;
  std::vector<revival::Deck> decks;
  std::vector<revival::Deck> rivals;
  std::vector<revival::CardId> locations;
  std::vector<revival::CardId> cards;
  Diagnostics remarks;
};
// Throws an Error for an illegal deck, and one that lists everything that the catalog would have to add.
Subject subject_of(const Question& question, const Analysis& setting);

// Each reason why automatic players cannot play this deck.
Diagnostics obstacles_to_play(const CheckedDeck& checked, const revival::Catalog& catalog);

// A table with no rows yet, for decks that meet this opposition.
views::Chances chances_against(std::string opponents, const revival::Terms& terms, Seed seed);

}  // namespace steward::app
