#include "rules/history/card_schema.hpp"

#include "rules/history/label.hpp"
#include "rules/history/stack_check.hpp"

namespace steward::history {

const GameSchema& card_schema() {
  using enum FieldSchema::Kind;
  using enum FieldSchema::Need;
  const auto question = [](std::string_view name) {
    return FieldSchema{.name = name, .kind = text, .need = optional, .affects_play = false};
  };
  static const GameSchema schema{
      .types = {{"story",
                 {{"stack", text},
                  {"position", number, required, 1, largest_stack},
                  {"of", number, required, 1, largest_stack}}},
                {"role",
                 {{"stacks", texts, required, 1, 26}, {"artifact", cards, optional, 1, 1, {"artifact"}}}},
                {"artifact", {}}},
      .on_any_card = {question("trivia.green"), question("trivia.yellow"), question("trivia.orange"),
                      question("trivia.red")},
      .check = check_stacks,
      .review = review_cards};
  return schema;
}

}  // namespace steward::history
