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
    std::optional<std::string> leader;  // both empty if drawn by hand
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

  // With no catalog.
  std::vector<commission::ChecklistSection> checklist;

  // With a catalog.
  std::optional<Seed> seed;
  std::vector<ShownDeck> decks;
};

// A group that plays at several tables.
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

// "2 players, Challenge side, no mature cards".
std::string options_of(const commission::Setup& setup);

// A dealt church, as labels and their texts.
Facts church_facts(const CommissionSetup& view, const CommissionSetup::Church& church);

std::string render(const CommissionSetup& view, const AsText&);
void render(const CommissionSetup& view, const AsJson& out);

std::string render(const CommissionTables& view, const AsText& style);
void render(const CommissionTables& view, const AsJson& out);

}  // namespace steward::views
