// The cards that SAINTS and TIMELINE share.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rules/history/label.hpp"

namespace steward::history {

// A story card, or an artifact.
struct Card {
  std::optional<Label> label;  // an artifact has none
  std::string name;            // the label's text, for a story card that no catalog names

  bool is_artifact() const { return !label; }

  bool operator==(const Card&) const = default;
  // Orders cards as they lie on the table: by letter, then by number, with the artifacts last.
  bool operator<(const Card& other) const {
    if (is_artifact() != other.is_artifact()) return other.is_artifact();
    return label != other.label ? label < other.label : name < other.name;
  }
};

// Returns what players call the card: its label, or for an artifact its name.
inline std::string to_string(const Card& card) {
  return card.label ? to_string(*card.label) : card.name;
}

struct Role {
  std::string name;
  std::vector<Letter> stacks;
  std::optional<Card> artifact;
};

}  // namespace steward::history
