// A set-up as plain text values, for the terminal and the printed page alike.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rules/commission/checklist.hpp"
#include "rules/commission/deal.hpp"
#include "views/commission/cards.hpp"
#include "views/view.hpp"

namespace steward::views {

struct CommissionSetup {
  struct Church {
    std::string player;
    std::optional<std::string> leader;  // the Leader and Location are empty if the player is to draw them
    std::optional<std::string> location;
    std::vector<std::string> members;
    std::vector<std::string> hand;
    ShownPile troubles;
  };

  std::string title;
  std::string options;  // "2 players, Challenge side, no mature cards"
  commission::Setup setup;
  int tables = 1;
  std::vector<Church> churches;
  std::vector<std::string> notes;

  // The checklist is filled in when there is no catalog to deal from.
  std::vector<commission::ChecklistSection> checklist;

  // The seed and the decks are filled in when the game is dealt from a catalog.
  std::optional<Seed> seed;
  std::vector<ShownDeck> decks;
};

// The set-ups of a group that plays at several tables.
struct CommissionTables {
  struct Entry {
    int table = 1;
    CommissionSetup setup;
  };

  std::vector<Entry> tables;
};

CommissionSetup checklist_of(const commission::Setup& setup, int tables);
CommissionSetup deal_of(const commission::Setup& setup, int tables, const commission::Deal& deal,
                        const commission::Catalog& catalog, FaceDown face_down);

// Returns text such as "2 players, Challenge side, no mature cards".
std::string options_of(const commission::Setup& setup);

// Returns a dealt church as rows of a label and its text.
Facts church_facts(const CommissionSetup& view, const CommissionSetup::Church& church);

std::string render(const CommissionSetup& view, const AsText&);
void render(const CommissionSetup& view, const AsJson& out);

std::string render(const CommissionTables& view, const AsText& style);
void render(const CommissionTables& view, const AsJson& out);

}  // namespace steward::views
