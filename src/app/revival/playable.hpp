// Prepares decks for the automatic players, which need a complete catalog entry for every card.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "analysis/revival/opposition.hpp"
#include "app/revival/decks.hpp"
#include "views/revival/chances.hpp"

namespace steward::app {

using analysis::Simulation;

// The catalog, format and rules under which odds and advice are computed. It must outlive their results.
struct Analysis {
  Analysis(const CardSet& cards, std::optional<revival::Format> given, HouseRules in_force,
           analysis::Workers helpers);

  revival::Catalog catalog;  // sorted by name, so that no answer depends on the order of the cards
  std::vector<revival::CardId> locations;  // every Location, in the catalog file's order
  std::optional<revival::Format> format;
  HouseRules rules;
  analysis::Workers workers;
};

// The deck lists, Locations and cards that a command names.
struct Question {
  std::vector<formats::TableFile> lists;
  // The opponents' lists. One that is illegal or of another format is left out.
  std::vector<formats::TableFile> rivals;
  // The Locations to try. An empty list means the rivals' Locations, or the catalog's if there are no rivals.
  std::optional<std::vector<std::string>> locations;
  std::vector<std::string> cards;
};

// A Question whose lists and names have been looked up in the catalog, ready to be played.
struct Subject {
  revival::Terms terms;
  std::vector<revival::Deck> decks;
  std::vector<revival::Deck> rivals;
  std::vector<revival::CardId> locations;
  std::vector<revival::CardId> cards;
  Diagnostics remarks;
};
// Looks up everything that the question names. Throws an Error for an illegal deck, or an Error that lists
// everything that is missing from the catalog.
Subject subject_of(const Question& question, const Analysis& setting);

// Returns every reason why the automatic players cannot play this deck.
Diagnostics obstacles_to_play(const CheckedDeck& checked, const revival::Catalog& catalog);

// Returns an empty table of winning chances against these opponents.
views::Chances chances_against(std::string opponents, const revival::Terms& terms, Seed seed);

}  // namespace steward::app
