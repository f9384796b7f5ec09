#include "rules/history/card_schema.hpp"

namespace steward::history {

const GameSchema& card_schema() {
  using enum FieldSchema::Kind;
  using enum FieldSchema::Need;
  static const GameSchema schema{
      .types = {{"story",
                 {{"stack", text}, {"position", number, required, 1, 99}, {"of", number, required, 1, 99}}},
                {"role",
                 {{"stacks", texts, required, 1, 26}, {"artifact", cards, optional, 1, 1, {"artifact"}}}},
                {"artifact", {}}},
      .on_any_card = {{"trivia.green", text, optional},
                      {"trivia.yellow", text, optional},
                      {"trivia.orange", text, optional},
                      {"trivia.red", text, optional}}};
  return schema;
}

}  // namespace steward::history
