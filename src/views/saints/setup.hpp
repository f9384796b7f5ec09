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

  // Empty without a catalog: nothing is dealt, and the players follow saints::checklist().
  std::optional<Seed> seed;
  std::vector<saints::Table> tables;
  Deck deck = Deck::hidden;
  Diagnostics notes;
  bool shows_colours = true;  // at an event, the players choose them on their slip
};

// A hand as it lies on the table: one column for each letter, with the numbers going down. Short columns
// end in empty cells, and the artifacts are left out.
Facts laid_out(const saints::Hand& hand);

// "The Scribe (stacks B and C; Quill)".
std::string describe(const history::Role& role);

// "Ann, green questions: The Scribe (stacks B and C; Quill)", without the name.
std::string after_name(const SaintsSetup& setup, const saints::Player& player);
// As players know them, and as JSON names them.
std::vector<std::string> labels_of(const std::vector<history::Card>& cards);
std::vector<std::string> names_of(const std::vector<history::Card>& cards);

std::string render(const SaintsSetup& setup, const AsText&);
void render(const SaintsSetup& setup, const AsJson& out);

}  // namespace steward::views
