// Matches the cards that a move names to positions in a row of cards, which may hold several copies of a
// card.
#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <vector>

#include "rules/commission/move.hpp"

namespace steward::commission {

struct Candidate {
  Pick pick;          // with its copy number filled in
  std::size_t index;  // the position in the row
};
using Candidates = std::vector<Candidate>;

inline CardId card_in(CardId card) {
  return card;
}

template <class Item>
CardId card_in(const Item& item) {
  return item.card;
}

template <class Row, class Fits>
Candidates candidates_in(const Row& row, const Fits& fits) {
  Candidates found;
  std::map<CardId, int> copies;
  for (std::size_t index = 0; index < row.size(); ++index) {
    const Pick pick{card_in(row[index]), ++copies[card_in(row[index])]};
    if (fits(row[index])) found.push_back({pick, index});
  }
  return found;
}

template <class Row>
Candidates candidates_in(const Row& row) {
  return candidates_in(row, [](const auto&) { return true; });
}

// Removes the candidate that `pick` names, so that it cannot be named twice, and returns its position in the
// row. The result is empty if no candidate matches.
inline std::optional<std::size_t> claim(Candidates& candidates, Pick pick) {
  const auto found = std::ranges::find_if(candidates, [&](const Candidate& candidate) {
    return candidate.pick.card == pick.card && (pick.copy == 0 || candidate.pick.copy == pick.copy);
  });
  if (found == candidates.end()) return std::nullopt;
  const std::size_t index = found->index;
  candidates.erase(found);
  return index;
}

}  // namespace steward::commission
