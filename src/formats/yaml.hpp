// YAML as a plain tree whose nodes know their line. yaml-cpp parses; its own tree is not used, because it
// accepts duplicate keys and can hold cycles. Anchors, aliases and `<<` merges work.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"
#include "base/random.hpp"
#include "formats/text_file.hpp"
#include "rules/core/house_rules.hpp"

namespace steward::formats {

struct Yaml {
  enum class Kind { empty, text, list, map };

  Kind kind = Kind::empty;
  std::string key;   // under which a map holds this node
  std::string text;  // of an empty node, the word that spelt it, if any: "null"
  std::vector<Yaml> children;
  std::shared_ptr<const std::string> file;
  int line = 0;
  bool is_cut_short = false;  // by a comment that looks like more of it, as in `Sam #2`

  bool is_text() const { return kind == Kind::text; }
  bool is_list() const { return kind == Kind::list; }
  // Whether something was typed here that is no list or map, even if YAML made nothing of it.
  bool is_words() const { return is_text() || is_cut_short || !text.empty(); }
  bool is_map() const { return kind == Kind::map; }
  Place place() const { return {file ? *file : std::string(), line}; }
  // Bad input at this node.
  Error fault(std::string message, Message fix) const;

  // Everything below throws such a fault when the node is not what is asked for.

  // Null when the key is absent or has no value. Keys match whatever their case, hyphens and underscores.
  const Yaml* find(std::string_view name) const;
  const Yaml& required(std::string_view name) const;
  // A map with none but these keys.
  const Yaml& only(const std::vector<std::string_view>& names) const;

  std::span<const Yaml> entries() const;
  // A single value counts as a list of one.
  std::span<const Yaml> items() const;
  const std::string& as_text() const;
  // Words that a person chose, which YAML must not have taken for a comment or for no value.
  const std::string& as_words() const;
  std::string as_name() const;
  int as_int(int least, int most) const;
  bool as_bool() const;
  Seed as_seed() const;
  std::size_t as_word(Words words) const;

  template <class Enum, std::size_t Size>
  Enum as(const Keywords<Enum, Size>& choices) const {
    return static_cast<Enum>(as_word(choices.words));
  }

  // The value under a key that may be left out. Each is empty if it is.
  std::span<const Yaml> items_at(std::string_view name) const;
  std::optional<std::string> name_at(std::string_view name) const;
  std::optional<int> int_at(std::string_view name, int least, int most) const;
  std::optional<bool> bool_at(std::string_view name) const;
  HouseRules rules_at(std::string_view name) const;
};

// Runs `step`, and blames `node` for any Error that has no place yet.
template <class Step>
auto blaming(const Yaml& node, const Step& step) {
  return steward::blaming(node.place(), step);
}

// Is offered each item of a list that stands under a key of the root, as soon as it is read. An item that it
// takes, by returning true, stays out of the tree, which needs many times the memory of its text.
using ItemTaker = std::function<bool(std::string_view key, const Yaml& item)>;

// Throws an Error for bad syntax, a second document, deep nesting, and aliases that loop or multiply without
// bound. A duplicate key is thrown too, unless `duplicates` is there to collect it; the first one stays.
Yaml parse_yaml(const TextFile& file, Diagnostics* duplicates = nullptr, const ItemTaker& take = {});

// `text` as a YAML scalar that reads back unchanged, in a block or inside brackets.
std::string yaml_scalar(std::string_view text);

// "[a, b]", on one line.
std::string yaml_list(const std::vector<std::string>& texts);

}  // namespace steward::formats
