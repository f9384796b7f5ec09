// Reads a deck list in YAML. Cards may be typed lines, `name: count` pairs or maps, and may be listed under
// `cards` or under their types.
#include <algorithm>

#include "base/names.hpp"
#include "base/prose.hpp"
#include "formats/decks/list_builder.hpp"
#include "formats/yaml.hpp"

namespace steward::formats {
namespace {

using revival::CardKind;

const Yaml* first_of(const Yaml& map, std::initializer_list<std::string_view> keys) {
  const Yaml* found = nullptr;
  for (const std::string_view key : keys) {
    const Yaml* value = map.find(key);
    if (value == nullptr) continue;
    if (found != nullptr) throw value->fault(value->key + " repeats " + found->key, "keep one of them");
    found = value;
  }
  return found;
}

class YamlReader {
 public:
  explicit YamlReader(ListBuilder& list) : list_(list) {}

  void read_document(const Yaml& root) {
    if (!root.is_map()) return read_cards(root, {});
    refuse_catalog(root);
    const bool has_cards = root.find("cards") != nullptr;
    for (const Yaml& entry : root.entries()) {
      const bool plain = entry.is_text() || entry.kind == Yaml::Kind::empty;
      const std::string key = card_key(entry.key);
      if (key == "deck" && entry.is_map()) {
        read_document(entry);
      } else if (key == "cards" || (!plain && (key == "deck" || key == "main"))) {
        read_cards(entry, {});
      } else if (!plain ||
                 !list_.add_setting(entry.key, entry.is_text() ? trim(entry.text) : "", entry.line)) {
        // If there is a `cards` key, any other key that is not a card type is a mistake, not a card.
        if ((has_cards || is_slip_for(entry.key, "format")) && kind_named(entry.key).empty())
          throw unknown_key(entry);
        read_pair(entry, {});
      }
    }
  }

 private:
  static Error unknown_key(const Yaml& entry) {
    static constexpr auto keys =
        std::to_array<std::string_view>({"name", "format", "cards", "locations", "characters", "partners",
                                         "actions", "power-ups", "resources", "field_events"});
    return bad_input("unknown-key", in_quotes(entry.key) + " is not a key of a deck list",
                     suggest_word(entry.key, keys))
        .at(entry.place());
  }

  static void refuse_catalog(const Yaml& root) {
    const Yaml* cards = root.find("cards");
    if (root.find("game") == nullptr || root.find("format") != nullptr || cards == nullptr) return;
    const auto described = [](const Yaml& card) {
      return card.is_map() && card.find("type") != nullptr && card.find("count") == nullptr;
    };
    if (!std::ranges::all_of(cards->items(), described)) return;
    throw bad_input("not-a-deck", "this is a catalog, not a deck list",
                    "check it with " + suggest("catalog check", {root.place().file}) + ", or give it with " +
                        option("catalog"))
        .at({root.place().file});
  }

  void read_cards(const Yaml& node, CardKind kind) {
    for (const Yaml& item : node.items()) {
      if (item.is_list()) {
        read_cards(item, kind);
      } else if (item.is_words()) {
        read_lines(item, kind);
      } else if (item.find("name") != nullptr || item.find("card") != nullptr) {
        read_entry(item, kind);
      } else {
        for (const Yaml& pair : item.entries()) read_pair(pair, kind);
      }
    }
  }

  void read_lines(const Yaml& block, CardKind kind) {
    const std::vector<std::string_view> lines = split(block.as_words(), '\n');
    if (lines.size() == 1 && !trim(block.text).empty() && !kind.empty())
      return list_.add_card(list_.best_reading(trim(block.text)), kind, block.line);
    list_.add_heading(kind);
    int number = lines.size() == 1 ? block.line : block.line + 1;
    for (const std::string_view line : lines) read_typed_line(line, number++, list_);
    list_.add_heading({});
  }

  // Reads a card that is written as a map: {name: Well, count: 2, type: resource}.
  void read_entry(const Yaml& entry, CardKind kind) {
    entry.only({"name", "card", "count", "copies", "quantity", "qty", "type"});
    if (const Yaml* type = entry.find("type")) kind = {{type->as(revival::card_types)}};
    const Yaml* count = first_of(entry, {"count", "copies", "quantity", "qty"});
    const std::string name = first_of(entry, {"name", "card"})->as_name();
    list_.add_card({name, count == nullptr ? std::string_view() : count->as_text(), CountedName::Mark::clear},
                   kind, entry.line);
  }

  // Reads a pair such as `Well: 2`, `Resources: 19`, `Resources: [Well, Rice]` or `2 Resource: Bibles`.
  void read_pair(const Yaml& pair, CardKind kind) {
    const CardKind named = list_.catalog().find(pair.key) ? CardKind{} : kind_named(pair.key);
    const bool count = pair.is_text() && pair.text.find_first_not_of("0123456789.- ") == std::string::npos;
    if (!named.empty() && count) {
      list_.add_card({"", pair.text}, named, pair.line);
    } else if (!named.empty()) {
      read_cards(pair, named);
    } else if (!pair.children.empty()) {
      throw unknown_key(pair);
    } else if (const std::string line = pair.key + ": " + pair.text;
               !count && is_typed_line(pair.key, line)) {
      read_lines({.text = line, .line = pair.line}, kind);
    } else {
      list_.add_card({pair.key, pair.text, CountedName::Mark::clear}, kind, pair.line);
    }
  }

  // Returns whether a pair is really one typed line. YAML splits a line at its colon, even when the colon is
  // part of a card's name, or follows a count and a type.
  bool is_typed_line(std::string_view key, std::string_view line) const {
    return list_.known_reading(line) || !read_heading(key).kind.empty();
  }

  ListBuilder& list_;
};

}  // namespace

bool read_yaml_list(const TextFile& file, ListBuilder& list) {
  const std::string extension = extension_of(file.name);
  const bool by_name = extension == ".yaml" || extension == ".yml" || extension == ".json";
  const bool by_content = file.text.starts_with("cards:") || file.text.starts_with('{') ||
                          file.text.find("\ncards:") != std::string::npos;
  if (!by_name && !by_content) return false;
  Yaml root;
  try {
    root = parse_yaml(file);
  } catch (const Error& error) {
    if (by_name || error.is_limit()) throw;
    return false;
  }
  // A plain typed list also parses as YAML, with its lines run together into one scalar.
  if (root.is_text() ||
      (!by_name && (!root.is_map() || root.find("cards") == nullptr || root.find("cards")->is_text())))
    return false;
  YamlReader(list).read_document(root);
  return true;
}

}  // namespace steward::formats
