// A match as somebody wrote it down. Cards are still names with line numbers, not yet looked up or checked.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/diagnostic.hpp"
#include "rules/revival/match.hpp"

namespace steward::revival {

struct Written {
  std::string text;
  int line = 0;
};

struct SheetMove {
  Step step;
  Written card;
  std::optional<Written> with;
};

struct SheetPlay {
  int line = 0;
  std::vector<SheetMove> moves;  // including the Location that this player was handed
  std::vector<Adjustment> adjustments;
};

struct SheetGame {
  int line = 0;
  std::optional<Written> field_event;
  BySeat<SheetPlay> plays;
};

struct SheetPlayer {
  Written name;
  std::optional<Written> deck;  // the path of the deck list
};

struct Sheet {
  std::string file;
  Format format = Format::basic;
  int format_line = 0;
  BySeat<SheetPlayer> players;
  std::vector<SheetGame> games;

  Place at(int line = 0) const { return {file, line}; }
  BySeat<std::string> names() const { return {players.first.name.text, players.second.name.text}; }
  // Returns every mention of a card on the sheet.
  std::vector<Written> cards() const;
  void swap_seats();
};

Sheet sheet_of(const Match& match, const BySeat<std::string>& players);

}  // namespace steward::revival
