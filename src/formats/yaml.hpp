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
  std::string key;   // the key under which the parent map holds this node
  std::string text;  // for an empty node, the word that was typed, if any: "null"
  std::vector<Yaml> children;
  std::shared_ptr<const std::string> file;
  int line = 0;
  bool is_cut_by_comment = false;  // followed by a comment that looks like part of the value, as in `Sam #2`

  bool is_text() const { return kind == Kind::text; }
  bool is_list() const { return kind == Kind::list; }
  // Returns whether a scalar was typed here, even one that YAML reads as null or as a comment.
  bool is_words() const { return is_text() || is_cut_by_comment || !text.empty(); }
  bool is_map() const { return kind == Kind::map; }
  Place place() const { return {file ? *file : std::string(), line}; }
  // Returns a bad-input Error located at this node.
  Error fault(std::string message, Message fix) const;

  // The accessors below throw such an Error when the node does not have the shape or value that is asked for.

  // Returns the value under a key, or null if the key is absent or has no value. Case, hyphens and
  // underscores in keys are ignored.
  const Yaml* find(std::string_view name) const;
  const Yaml& required(std::string_view name) const;
  // Checks that this is a map with no keys other than `names`, and returns it.
  const Yaml& only(const std::vector<std::string_view>& names) const;

  std::span<const Yaml> entries() const;
  // Returns the items of a list. A single value counts as a list of one.
  std::span<const Yaml> items() const;
  const std::string& as_text() const;
  // Like as_text, for free text such as a name. Also throws if YAML took part of the text for a comment, or
  // took the text for null.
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

  // These return the value under an optional key. The result is empty if the key is absent.
  std::span<const Yaml> items_at(std::string_view name) const;
  std::optional<std::string> name_at(std::string_view name) const;
  std::optional<int> int_at(std::string_view name, int least, int most) const;
  std::optional<bool> bool_at(std::string_view name) const;
  HouseRules rules_at(std::string_view name) const;
};

// Runs `step` and returns its result. An Error that has no place yet is rethrown with the place of `node`.
template <class Step>
auto blaming(const Yaml& node, const Step& step) {
  return steward::blaming(node.place(), step);
}

// A callback that receives each item of a list under a top-level key, as soon as the item is parsed. If it
// returns true, the item is left out of the tree. That saves memory, as the tree takes many times the size of
// its text.
using ItemTaker = std::function<bool(std::string_view key, const Yaml& item)>;

// Parses a YAML or JSON file. Throws an Error for bad syntax, a second document, deep nesting, too many
// values, and aliases that loop or expand too far. A duplicate key throws too, unless `duplicates` is given:
// then the error is added to it, and the key's first value is kept.
Yaml parse_yaml(const TextFile& file, Diagnostics* duplicates = nullptr, const ItemTaker& take = {});

// Formats `text` as a YAML scalar that reads back unchanged, in a block or inside brackets.
std::string yaml_scalar(std::string_view text);

// Formats the texts as a YAML list on one line: "[a, b]".
std::string yaml_list(const std::vector<std::string>& texts);

}  // namespace steward::formats
