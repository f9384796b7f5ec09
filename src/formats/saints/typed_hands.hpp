// What is on the table at the end of SAINTS, as typed on the command line.
#pragma once

#include "formats/saints/sheet.hpp"

namespace steward::formats {

// Each entry is "NAME=...", or bare for a player who scores alone.
struct TypedHands {
  std::vector<std::string> cards;   // labels and artifacts, with commas between
  std::vector<std::string> stacks;  // whole ones, by letter and size: "B3 C2"
  std::vector<std::string> roles;   // a name in the catalog, or stacks and an artifact: "B,C:Quill"
};

SaintsSheet read_typed_hands(const TypedHands& typed, const history::Catalog& catalog);

// Whether a lone word is the path of a score sheet, and not cards.
bool names_a_sheet(const std::string& word);

}  // namespace steward::formats
