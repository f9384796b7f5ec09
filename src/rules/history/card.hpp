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
  std::string name;            // a story card that no catalog names goes by its label

  bool is_artifact() const { return !label; }

  bool operator==(const Card&) const = default;
  // As cards lie on the table: by letter, then by number, and the artifacts last.
  bool operator<(const Card& other) const {
    if (is_artifact() != other.is_artifact()) return other.is_artifact();
    return label != other.label ? label < other.label : name < other.name;
  }
};

// How players know a card: by its label, or an artifact by its name.
inline std::string to_string(const Card& card) {
  return card.label ? to_string(*card.label) : card.name;
}

struct Role {
  std::string name;
  std::vector<Letter> stacks;
  std::optional<Card> artifact;
};

}  // namespace steward::history
