#include "formats/catalog/yaml.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "formats/yaml.hpp"
#include "rules/games.hpp"

namespace steward::formats {
namespace {

class CardReader {
 public:
  CardReader(Game game, Diagnostics& found)
      : game_(schema_of(game)), fields_(game_.all_fields()), found_(found) {}

  // A card with a malformed field is still read. Otherwise every card that refers to it would be reported
  // too.
  CardRecord read(const Yaml& node) const {
    CardRecord card{.name = name_of(node), .place = node.place()};
    const Yaml* name = node.find("name");
    const Yaml* type = node.find("type");
    if (type != nullptr) card.type = type->as_text();
    for (const Yaml& entry : node.entries()) {
      if (&entry != name && &entry != type && entry.key != "type") add_field(card, entry.key, entry, node);
    }
    return card;
  }

 private:
  static std::string name_of(const Yaml& card) {
    if (card.is_text()) {
      throw card.fault(in_quotes(card.text) + " is not a whole card",
                       fmt::format("write `- {{name: {}, type: ...}}`", yaml_scalar(card.text)));
    }
    const Yaml& name = card.required("name");
    try {
      return name.as_name();
    } catch (const Error& error) {
      if (error.cause().code != "bad-name" || trim(name.text).empty()) throw;
      return tidy(name.text);  // check_cards will report the offending character
    }
  }

  void add_field(CardRecord& card, const std::string& name, const Yaml& value, const Yaml& whole) const {
    const auto schema = std::ranges::find(fields_, name, &FieldSchema::name);
    const bool known = schema != fields_.end();
    if (value.is_map() && !known) {
      for (const Yaml& entry : value.entries()) add_field(card, name + '.' + entry.key, entry, whole);
      return;
    }
    if (is_custom_field(name)) return add_custom_field(card, name, value, whole);
    // A known field with a blank value counts as absent. An unknown key with a blank value is kept so that it
    // is reported: it is often the second half of a name with a comma.
    const bool blank = (value.kind == Yaml::Kind::empty && !value.is_cut_by_comment) ||
                       (value.is_text() && trim(value.text).empty());
    if (blank && (known || is_group(name)) && !is_empty_list(card, name, whole)) return;

    CardField field{name, {}, value.line};
    for (const Yaml& item : blank ? std::span<const Yaml>() : value.items()) {
      collect_fault(found_, item.place(), [&] {
        const bool is_name = known && (schema->kind == FieldSchema::Kind::cards || name == "aliases");
        const bool is_words = known && (schema->kind == FieldSchema::Kind::text || schema->is_list());
        field.values.push_back(is_name ? item.as_name()
                                       : std::string(trim(is_words ? item.as_words() : item.as_text())));
      });
    }
    field.garbled = !blank && field.values.size() < value.items().size();
    card.fields.push_back(std::move(field));
  }

  // A custom field may have any shape. The items of a nested list become fields named by their number, as the
  // entries of a map become fields named by their key.
  void add_custom_field(CardRecord& card, const std::string& name, const Yaml& value,
                        const Yaml& whole) const {
    if (value.is_list() && !std::ranges::all_of(value.items(), &Yaml::is_text)) {
      int number = 0;
      for (const Yaml& item : value.items())
        add_field(card, fmt::format("{}.{}", name, ++number), item, whole);
    } else if (value.kind != Yaml::Kind::empty) {
      card.fields.push_back({name, mapped(value.items(), std::mem_fn(&Yaml::as_text)), value.line});
    }
  }

  bool is_group(const std::string& name) const {
    return std::ranges::any_of(fields_,
                               [&](const FieldSchema& field) { return field.name.starts_with(name + '.'); });
  }

  // Returns whether a blank field means an empty list, as `power_ups:` with nothing after it does. On a card
  // that is marked as incomplete, it means that the value is not known yet.
  bool is_empty_list(const CardRecord& card, std::string_view name, const Yaml& whole) const {
    const Yaml* incomplete = whole.find("incomplete");
    if (incomplete != nullptr && parse_bool(incomplete->text) == true) return false;
    return std::ranges::any_of(game_.fields_of(card.type), [&](const FieldSchema& field) {
      return field.name == name && field.may_be_left_blank();
    });
  }

  const GameSchema& game_;
  std::vector<FieldSchema> fields_;
  Diagnostics& found_;
};

Restriction read_restriction(const Yaml& node) {
  if (node.is_text()) {
    throw node.fault(in_quotes(node.text) + " is not a whole restriction",
                     fmt::format("write `- {{card: {}, copies: 0}}`", yaml_scalar(node.text)));
  }
  node.only({"card", "copies", "from", "until", "format", "reason"});
  const auto date_at = [&](std::string_view key) -> std::optional<Date> {
    const Yaml* date = node.find(key);
    if (date == nullptr) return std::nullopt;
    return blaming(*date, [&] { return parse_date(date->as_text()); });
  };
  Restriction restriction{.card = node.required("card").as_name(),
                          .copies = node.required("copies").as_int(0, limits::copies),
                          .from = date_at("from"),
                          .until = date_at("until"),
                          .place = node.place()};
  if (const Yaml* format = node.find("format")) restriction.format = format->as(revival::format_names);
  if (const Yaml* reason = node.find("reason")) restriction.reason = tidy(reason->as_words());
  restriction.check_dates();
  return restriction;
}

// Returns the game that the file names. Only Rise of Revival has decks to restrict, so a file that holds only
// restrictions need not name its game.
Game game_of(const TextFile& file, const Yaml& root) {
  if (!root.is_map() || root.find("game") == nullptr) {
    if (root.is_map() && root.find("restrictions") != nullptr && root.find("cards") == nullptr)
      return Game::revival;
    throw refused("missing-field",
                  root.kind == Yaml::Kind::empty ? "the file is empty" : "the file names no game",
                  "a catalog is YAML that starts with `game:`, `name:` and `cards:`; " +
                      suggest("catalog import", {blank("FILE")}).with("game", blank("GAME")) +
                      " makes one from a spreadsheet")
        .at(file.at(root.line));
  }
  const Yaml& game = root.required("game");
  if (!games.find(game.text)) {
    throw refused("bad-value", "there is no game " + in_quotes(game.text),
                  suggest_word(game.text, games.words))
        .at(game.place());
  }
  return game.as(games);
}

}  // namespace

CardSet read_catalog_yaml(const TextFile& file, Diagnostics& found) {
  const Yaml root = parse_yaml(file, &found);
  CardSet set{.game = game_of(file, root)};
  const Yaml* cards = root.find("cards");
  const Yaml* restrictions = root.find("restrictions");
  const bool has_cards = cards != nullptr && !cards->items().empty();
  const bool only_restricts = restrictions != nullptr && !has_cards;

  const auto step = [&](const auto& action) { collect_fault(found, file.at(), action); };
  step([&] { root.only({"game", "name", "partial", "invented", "set", "cards", "restrictions"}); });
  step([&] {
    set.name = only_restricts ? root.name_at("name").value_or("") : root.required("name").as_name();
  });
  step([&] { set.partial = root.bool_at("partial").value_or(false); });
  step([&] { set.invented = root.bool_at("invented").value_or(false); });
  if (restrictions != nullptr && set.game != Game::revival) {
    found.warning("no-effect", restrictions->place(),
                  fmt::format("restrictions bear on decks, and {} has none", title_of(set.game)),
                  "remove them");
  }
  for (const Yaml& item : root.items_at("restrictions"))
    step([&] { set.restrictions.push_back(read_restriction(item)); });

  if (only_restricts) return set;
  if (!has_cards) {
    found.error("no-cards", cards == nullptr ? file.at() : cards->place(), "the catalog has no cards",
                "list them under `cards:`");
    return set;
  }
  const CardReader reader(set.game, found);
  for (const Yaml& card : cards->items()) step([&] { set.cards.push_back(reader.read(card)); });
  step([&] {
    const auto of_file = root.name_at("set");
    for (CardRecord& card : set.cards) {
      if (of_file && card.find("set") == nullptr)
        card.fields.push_back({"set", {*of_file}, root.find("set")->line});
    }
  });
  return set;
}

}  // namespace steward::formats
