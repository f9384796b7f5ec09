// Cards as a catalog file states them, for any of the three games. Loading, checking, import and export
// work on these; each game then builds its own typed catalog from a checked CardSet.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostic.hpp"
#include "base/keywords.hpp"

namespace steward {

enum class Game { revival, commission, church_history };
inline constexpr auto games = keywords<Game>("revival", "commission", "church-history");

struct CardField {
  std::string name;                 // a nested key is joined with a dot: "trivia.green"
  std::vector<std::string> values;  // one, unless the field is a list
  int line = 0;
  bool garbled = false;       // its reader has reported a fault, and `values` holds what was left
  std::optional<int> column;  // in a worksheet
};

struct CardRecord {
  std::string name;
  std::string type;
  Place place;
  std::vector<CardField> fields;

  const CardField* find(std::string_view field) const;
  // The field's own line, or the card's when it is absent.
  Place place_of(std::string_view field) const;

  // An absent field reads as empty or false.
  std::string_view text(std::string_view field) const;
  std::optional<int> number(std::string_view field) const;
  bool flag(std::string_view field) const;
  std::span<const std::string> list(std::string_view field) const;
};

// The cards of one game, from one file or several.
struct CardSet {
  Game game = Game::revival;
  std::string name;
  bool partial = false;   // more cards exist than it lists
  bool invented = false;  // some cards are made up, and every output must say so
  std::vector<CardRecord> cards;

  void add(CardSet more);
};

}  // namespace steward
