// Cards as a catalog file states them, for any of the three games. Loading, checking, import and export
// work on these; each game then builds its own typed catalog from a checked CardSet.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/date.hpp"
#include "base/diagnostic.hpp"
#include "base/keywords.hpp"
#include "rules/core/format.hpp"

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
  std::vector<CardRecord> reprints;  // the same card in other sets, once check_cards has found them

  // This record, and then its reprints.
  std::vector<const CardRecord*> printings() const;
  // What any of them has in a field, each value once.
  std::vector<std::string> in_any_printing(std::string_view field) const;

  const CardField* find(std::string_view field) const;
  // The field's own line, or the card's when it is absent.
  Place place_of(std::string_view field) const;

  // An absent field reads as empty or false.
  std::string_view text(std::string_view field) const;
  std::optional<int> number(std::string_view field) const;
  bool flag(std::string_view field) const;
  std::span<const std::string> list(std::string_view field) const;
};

// A community's own field, which is kept and shown and has no effect.
bool is_custom_field(std::string_view name);

// The most copies of a card that a deck may hold. Both dates are inclusive.
struct Restriction {
  std::string card;
  int copies = 0;
  std::optional<Date> from;
  std::optional<Date> until;
  std::optional<revival::Format> format;  // empty for both
  std::string reason;
  Place place;

  bool holds_on(Date day) const { return day >= from.value_or(day) && day <= until.value_or(day); }
  // Throws an Error if it ends before it starts.
  void check_dates() const;
};

// "banned in Basic from 2027-01-01 (Misprint)", "limited to 1 copy".
std::string describe(const Restriction& restriction);

// The cards of one game, from one file or several.
struct CardSet {
  Game game = Game::revival;
  std::string name;
  bool partial = false;   // more cards exist than it lists
  bool invented = false;  // some cards are made up, and every output must say so
  std::vector<CardRecord> cards;
  std::vector<Restriction> restrictions;

  void add(CardSet more);
};

}  // namespace steward
