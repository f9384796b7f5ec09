#include "rules/commission/card_schema.hpp"

namespace steward::commission {

const GameSchema& card_schema() {
  using enum FieldSchema::Kind;
  using enum FieldSchema::Need;
  const auto person = [](FieldSchema::Need resistance) -> std::vector<FieldSchema> {
    return {{"faith", number, required, 0, 99},
            {"wisdom", number, required, 0, 99},
            {"recovery_cost", number, required, 0, 99},
            {.name = "ethnicity", .kind = word, .words = {"jewish", "gentile"}},
            {"resistance", number, resistance, 0, 99}};
  };
  static const GameSchema schema{
      .types = {{"person", person(required)},
                {"named-person", person(optional)},
                {"trouble", {{"faith", number, optional, 0, 99}, {"wisdom", number, optional, 0, 99}}},
                {"blessing",
                 {{.name = "kind", .kind = word, .words = {"intervention", "gifting", "miracle"}}}},
                {"event",
                 {{.name = "period", .kind = word, .words = {"early", "later"}},
                  {.name = "tone", .kind = word, .words = {"good", "bad"}}}},
                {"activity", {}},
                {"location", {}}},
      .on_any_card = {{"copies", number, optional, 1, 999},
                      {"mature", yes_no, optional},
                      {"keywords", texts, optional},
                      {"effects", texts, optional}}};
  return schema;
}

}  // namespace steward::commission
