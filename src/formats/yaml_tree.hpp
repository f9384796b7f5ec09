// Builds the tree of yaml.hpp from a parser's events. The parsers of YAML and of JSON share it.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "formats/yaml.hpp"

namespace steward::formats {

class TreeBuilder {
 public:
  // parse_yaml describes `duplicates` and `take`.
  TreeBuilder(const TextFile& file, Diagnostics* duplicates, ItemTaker take);

  Yaml node(Yaml::Kind kind, int line) const { return {.kind = kind, .file = file_, .line = line}; }
  Error fault(const char* code, int line, std::string message, const char* fix) const;

  // Starts a list or a map. If it is needed whole, its items are not offered to the ItemTaker.
  void open(Yaml::Kind kind, int line, bool is_needed_whole = false);
  // Ends the innermost list or map, and returns it. The caller then adds it.
  Yaml close();
  // Adds the next item of a list, the next key or value of a map, or the root.
  void add(Yaml done);

  bool is_at_root() const { return open_.empty(); }
  // Throws an Error if a node with this many levels would be nested too deeply here.
  void check_depth(std::size_t levels, int line) const;
  Yaml take_root() { return std::move(root_); }

 private:
  struct Open {
    Yaml node;
    bool is_needed_whole = false;
    std::optional<Yaml> key;  // a key whose value has not been read yet
    std::unordered_map<std::string, int> key_lines;
    std::vector<Yaml> merged;
  };

  void add_item(Open& list, Yaml item);
  void add_entry(Open& map, Yaml value);
  void set_root(Yaml document);

  std::shared_ptr<const std::string> file_;
  Diagnostics* duplicates_;
  ItemTaker take_;
  Yaml root_;
  std::vector<Open> open_;
  std::size_t values_ = 0;              // how many the tree holds
  std::size_t values_before_item_ = 0;  // the same, when the latest item of a top-level list began
};

}  // namespace steward::formats
