// The output of each game's `results` and `record` commands.
#pragma once

#include <string>

#include "tournament/event/attachments.hpp"
#include "views/receipt.hpp"
#include "views/view.hpp"

namespace steward::views {

// The standings and the games of a log or a tournament.
struct GameResults {
  enum class Shows { usual, games };

  tournament::Event event;
  tournament::Deals deals;
  bool recalls_invented_cards = false;
  Shows shows = Shows::usual;
};

std::string render(const GameResults& results, const AsText& style);
void render(const GameResults& results, const AsJson& out);
Table render(const GameResults& results, AsTable);

enum class RecordChange { added, corrected, unchanged };

// Returns the receipt that `record` shows for this game.
Receipt receipt_of(const tournament::Event& log, const tournament::Deals& deals, tournament::MatchId game,
                   RecordChange change);

}  // namespace steward::views
