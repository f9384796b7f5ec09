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
  bool garbled = false;       // the reader has already reported a fault; `values` holds what it could read
  std::optional<int> column;  // set if the field came from a worksheet
};

struct CardRecord {
  std::string name;
  std::string type;
  Place place;
  std::vector<CardField> fields;
  std::vector<CardRecord>
      reprints;  // the same card in other sets or as a foil, once check_cards has found them

  // Returns this record, followed by its reprints.
  std::vector<const CardRecord*> printings() const;
  // Returns the values that any printing has in this field, without duplicates.
  std::vector<std::string> in_any_printing(std::string_view field) const;

  // Returns a key for the card's id, which may start again in each set. It is empty if the card has no id.
  std::string set_and_id() const;
  const CardField* find(std::string_view field) const;
  // Returns where the field is written, or where the card is if the field is absent.
  Place place_of(std::string_view field) const;

  // These read a field's value. An absent field reads as empty or false.
  std::string_view text(std::string_view field) const;
  std::optional<int> number(std::string_view field) const;
  bool flag(std::string_view field) const;
  std::span<const std::string> list(std::string_view field) const;
};

// Returns whether this is a user-defined field (`x-...`), which is kept and shown but has no effect on play.
bool is_custom_field(std::string_view name);

// A limit on the copies of a card that a deck may hold; 0 bans the card. Both dates are inclusive.
struct Restriction {
  std::string card;
  int copies = 0;
  std::optional<Date> from;
  std::optional<Date> until;
  std::optional<revival::Format> format;  // empty means both formats
  std::string reason;
  Place place;

  bool holds_on(Date day) const { return day >= from.value_or(day) && day <= until.value_or(day); }
  // Throws an Error if the restriction ends before it starts.
  void check_dates() const;
};

// Returns text such as "banned in Basic from 2027-01-01 (Misprint)" or "limited to 1 copy".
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
