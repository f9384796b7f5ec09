// Reads the players' hands at the end of a game of SAINTS, as typed on the command line.
#pragma once

#include "base/error.hpp"
#include "formats/saints/sheet.hpp"

namespace steward::formats {

// Each entry starts with "NAME=". The name may be left out when only one player is scored.
struct TypedHands {
  std::vector<std::string> cards;   // labels and artifacts, with commas between
  std::vector<std::string> stacks;  // complete stacks, by letter and size: "B3 C2"
  std::vector<std::string> roles;   // a name in the catalog, or stacks and an artifact: "B,C:Quill"
};

SaintsSheet read_typed_hands(const TypedHands& typed, const history::Catalog& catalog,
                             const Consent& consent);

// Returns whether a command's single argument is the path of a score sheet, rather than a list of cards.
bool names_a_sheet(const std::string& word);

}  // namespace steward::formats
