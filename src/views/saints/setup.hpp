#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/diagnostic.hpp"
#include "rules/saints/setup.hpp"
#include "views/view.hpp"

namespace steward::views {

struct SaintsSetup {
  enum class Deck { hidden, revealed };

  // The seed is empty without a catalog: nothing is dealt, and the players follow saints::checklist().
  std::optional<Seed> seed;
  std::vector<saints::Table> tables;
  Deck deck = Deck::hidden;
  Diagnostics notes;
  bool shows_colours = true;  // false at an event, where the players choose colours on their slip
};

// Returns a hand as it lies on the table: one column for each letter, with the numbers going down. Short
// columns end in empty cells, and the artifacts are left out.
Facts laid_out(const saints::Hand& hand);

// Returns text such as "The Scribe (stacks B and C; Quill)".
std::string describe(const history::Role& role);

// Returns the text that follows a player's name, such as ", green questions: The Scribe (stacks B and C;
// Quill)".
std::string text_after_name(const SaintsSetup& setup, const saints::Player& player);
// These return the cards' labels, which the text shows, and their catalog names, which the JSON has.
std::vector<std::string> labels_of(const std::vector<history::Card>& cards);
std::vector<std::string> names_of(const std::vector<history::Card>& cards);

std::string render(const SaintsSetup& setup, const AsText&);
void render(const SaintsSetup& setup, const AsJson& out);

}  // namespace steward::views
