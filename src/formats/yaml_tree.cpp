#include "formats/yaml_tree.hpp"

#include <fmt/format.h>

#include "base/prose.hpp"

namespace steward::formats {

TreeBuilder::TreeBuilder(const TextFile& file, Diagnostics* duplicates, ItemTaker take)
    : file_(std::make_shared<const std::string>(file.name)),
      duplicates_(duplicates),
      take_(std::move(take)),
      root_{.file = file_} {}

Error TreeBuilder::fault(const char* code, int line, std::string message, const char* fix) const {
  return bad_input(code, std::move(message), fix).at({*file_, line});
}

void TreeBuilder::check_depth(std::size_t levels, int line) const {
  if (open_.size() + levels <= limits::yaml_depth) return;
  throw fault("limit", line, fmt::format("the nesting is deeper than the limit of {}", limits::yaml_depth),
              "check for brackets that are never closed");
}

void TreeBuilder::open(Yaml::Kind kind, int line, bool is_needed_whole) {
  check_depth(1, line);
  open_.push_back({node(kind, line), is_needed_whole});
  if (open_.size() == 2) values_before_item_ = values_;
}

Yaml TreeBuilder::close() {
  Open closed = std::move(open_.back());
  open_.pop_back();
  for (Yaml& entry : closed.merged) {
    if (closed.key_lines.emplace(entry.key, entry.line).second)
      closed.node.children.push_back(std::move(entry));
  }
  return std::move(closed.node);
}

void TreeBuilder::add(Yaml done) {
  if (is_at_root()) return set_root(std::move(done));
  Open& parent = open_.back();
  if (parent.node.is_map() && !parent.key) {
    if (!done.is_text()) {
      throw fault("yaml", done.line, "a key is missing here, or is not plain text",
                  "write `key: value`, with quotes around a key that holds brackets");
    }
    parent.key = std::move(done);
    return;
  }
  if (++values_ > limits::yaml_values) {
    throw fault("limit", done.line,
                fmt::format("the file holds more than the limit of {} values", limits::yaml_values),
                "check that this is the right file, or split it");
  }
  if (parent.node.is_list()) return add_item(parent, std::move(done));
  add_entry(parent, std::move(done));
}

void TreeBuilder::add_item(Open& list, Yaml item) {
  const bool is_offered = take_ && open_.size() == 2 && open_.front().key && !list.is_needed_whole;
  if (is_offered && take_(open_.front().key->text, item)) {
    values_ = values_before_item_;
    return;
  }
  list.node.children.push_back(std::move(item));
  if (open_.size() == 2) values_before_item_ = values_;
}

void TreeBuilder::add_entry(Open& map, Yaml value) {
  value.key = std::move(map.key->text);
  value.line = map.key->line;
  map.key.reset();
  if (value.key == "<<") {
    for (const Yaml& source : value.items()) {
      map.merged.insert(map.merged.end(), source.entries().begin(), source.entries().end());
    }
    return;
  }
  const auto [first, fresh] = map.key_lines.emplace(value.key, value.line);
  if (fresh) return map.node.children.push_back(std::move(value));
  const auto twice = [&] {
    return fault(
        "duplicate-key", value.line,
        fmt::format("the key {} is already given on line {}", in_quotes(value.key), map.key_lines[value.key]),
        extension_of(*file_) == ".json" ? "keep one of them"
                                        : "keep one of them; if a new entry starts here, begin it with `- `");
  };
  if (duplicates_ == nullptr) throw twice();
  duplicates_->add(twice().cause());
}

void TreeBuilder::set_root(Yaml document) {
  if (document.kind == Yaml::Kind::empty) return;
  if (root_.kind != Yaml::Kind::empty) {
    throw fault("yaml", document.line, "a second YAML document starts here",
                "remove the `---` line above, or put the rest in a file of its own");
  }
  root_ = std::move(document);
}

}  // namespace steward::formats
