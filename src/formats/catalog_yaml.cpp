#include "formats/catalog_yaml.hpp"

#include <fmt/core.h>

#include "formats/yaml.hpp"
#include "rules/core/names.hpp"

namespace steward::formats {
namespace {

void add_field(CardRecord& card, const std::string& name, const Yaml& value) {
  if (value.is_map()) {
    for (const Yaml& entry : value.entries()) add_field(card, name + '.' + entry.key, entry);
  } else if (value.kind != Yaml::Kind::empty) {
    CardField field{name, {}, value.line};
    for (const Yaml& item : value.items()) field.values.push_back(item.as_text());
    card.fields.push_back(std::move(field));
  }
}

CardRecord read_card(const Yaml& node) {
  CardRecord card{.name = node.required("name").as_name(), .place = node.place()};
  for (const Yaml& entry : node.entries()) {
    if (entry.key == "type") {
      card.type = entry.as_text();
    } else if (entry.key != "name") {
      add_field(card, entry.key, entry);
    }
  }
  return card;
}

// Runs one step, and turns its failure into a diagnostic so that the next step still runs.
template <class Step>
void collect(Diagnostics& found, const Step& step) {
  try {
    step();
  } catch (const Error& error) {
    if (error.cause().code == "limit") throw;
    found.add(error.cause());
  }
}

}  // namespace

CardSet read_catalog_yaml(const TextFile& file, Diagnostics& found) {
  const Yaml root = parse_yaml(file, &found);
  CardSet set{.game = root.required("game").as(games)};
  collect(found, [&] { root.only({"game", "name", "partial", "invented", "cards"}); });
  collect(found, [&] { set.name = root.required("name").as_name(); });
  collect(found, [&] { set.partial = root.find("partial") != nullptr && root.find("partial")->as_bool(); });
  collect(found,
          [&] { set.invented = root.find("invented") != nullptr && root.find("invented")->as_bool(); });
  collect(found, [&] {
    for (const Yaml& card : root.required("cards").items())
      collect(found, [&] { set.cards.push_back(read_card(card)); });
  });
  return set;
}

}  // namespace steward::formats
