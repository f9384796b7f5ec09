#include "rules/timeline/checklist.hpp"

#include <fmt/format.h>

#include "base/prose.hpp"

namespace steward::timeline {

std::vector<std::string> checklist(const HouseRules& rules) {
  const auto chosen = rules.number(Rule::columns);
  const int columns = chosen.value_or(describe(Rule::columns).most);
  return {
      rules.is_default(Rule::sets) ? "Take all of the cards."
                                   : fmt::format("Take the cards of these sets: {}.", rules.text(Rule::sets)),
      "Put the roles and the artifacts away, and shuffle the rest.",
      fmt::format("Deal {} from left to right: 1 card in the first, and one more in each next.{}",
                  counted(columns, "column"),
                  chosen ? "" : " With a small deck, stop at the last full column."),
      rules.is_on(Rule::open_tableau) ? "Spread each column out, so that every card shows."
                                      : "Leave only the top card of each column showing.",
      "Put the other cards in one pile. That is the Stock.",
      fmt::format("Leave room for {} beside it, and for the Timeline above the columns.",
                  counted(rules.number(Rule::waste_piles).value(), "Waste pile")),
  };
}

}  // namespace steward::timeline
