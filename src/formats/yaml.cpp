#include "formats/yaml.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"

namespace steward::formats {
namespace {

std::string subject(const Yaml& node) {
  return node.key.empty() ? "this entry" : node.key;
}

Error wrong_shape(const Yaml& node, std::string_view wanted, Message fix) {
  std::string found = "empty";
  if (node.is_text()) found = in_quotes(node.text);
  if (node.is_list()) found = "a list";
  if (node.is_map()) found = "a set of `key: value` entries";
  return node.fault(fmt::format("{} must be {}, but is {}", subject(node), wanted, found), std::move(fix));
}

}  // namespace

Error Yaml::fault(std::string message, Message fix) const {
  return bad_input("bad-value", std::move(message), std::move(fix)).at(place());
}

const Yaml* Yaml::find(std::string_view name) const {
  auto found = std::ranges::find(entries(), name, &Yaml::key);
  if (found == entries().end()) {
    found =
        std::ranges::find(entries(), card_key(name), [](const Yaml& entry) { return card_key(entry.key); });
  }
  return found == entries().end() || found->kind == Kind::empty ? nullptr : &*found;
}

const Yaml& Yaml::required(std::string_view name) const {
  if (const Yaml* found = find(name)) return *found;
  for (const Yaml& entry : entries()) {
    if (entry.key == name && entry.is_words()) entry.as_words();
  }
  throw bad_input("missing-field", fmt::format("{} is missing", name),
                  fmt::format("add `{}:` with its value", name))
      .at(place());
}

const Yaml& Yaml::only(const std::vector<std::string_view>& names) const {
  std::vector<bool> seen(names.size());
  for (const Yaml& entry : entries()) {
    const auto position = find_word(names, entry.key);
    if (!position) {
      throw bad_input("unknown-key", fmt::format("{} is not a key that belongs here", in_quotes(entry.key)),
                      suggest_word(entry.key, names))
          .at(entry.place());
    }
    if (seen[*position])
      throw entry.fault(fmt::format("{} is given twice", names[*position]), "keep one of them");
    seen[*position] = true;
  }
  return *this;
}

std::span<const Yaml> Yaml::entries() const {
  if (is_text() || is_list())
    throw wrong_shape(*this, "`key: value` entries", "check the colons and the indentation");
  return children;
}

std::span<const Yaml> Yaml::items() const {
  if (is_text() || is_map() || is_cut_by_comment) return {this, 1};
  return children;
}

const std::string& Yaml::as_text() const {
  if (!is_text())
    throw wrong_shape(*this, "one value", "put text in quotes if it holds a colon or a bracket");
  return text;
}

const std::string& Yaml::as_words() const {
  if (is_cut_by_comment) {
    throw fault(fmt::format("YAML takes the # {}for the start of a comment",
                            text.empty() ? "" : "after " + in_quotes(text) + ' '),
                "put quotes around the whole name; if it is a comment, put a space after the #");
  }
  if (kind == Kind::empty && !text.empty())
    throw fault(fmt::format("YAML takes {} for no value at all", text),
                fmt::format("put quotes around the name: \"{}\"", text));
  return as_text();
}

std::string Yaml::as_name() const {
  return blaming(*this, [&] { return checked_name(as_words(), key.empty() ? "a name" : key); });
}

int Yaml::as_int(int least, int most) const {
  const auto number = is_text() ? parse_int(trim(text)) : std::nullopt;
  if (number && *number >= least && *number <= most) return *number;
  throw wrong_shape(*this, fmt::format("a whole number from {} to {}", least, most), "correct it");
}

bool Yaml::as_bool() const {
  if (const auto on = is_text() ? parse_bool(text) : std::nullopt) return *on;
  throw wrong_shape(*this, "true or false", "correct it");
}

std::size_t Yaml::as_word(Words words) const {
  return blaming(*this, [&] { return require_word(words, as_text(), subject(*this)); });
}

Seed Yaml::as_seed() const {
  return blaming(*this, [&] { return parse_seed(trim(as_text())); });
}

std::span<const Yaml> Yaml::items_at(std::string_view name) const {
  const Yaml* found = find(name);
  return found == nullptr ? std::span<const Yaml>() : found->items();
}

std::optional<std::string> Yaml::name_at(std::string_view name) const {
  const Yaml* found = find(name);
  return found == nullptr ? std::nullopt : std::optional(found->as_name());
}

std::optional<int> Yaml::int_at(std::string_view name, int least, int most) const {
  const Yaml* found = find(name);
  return found == nullptr ? std::nullopt : std::optional(found->as_int(least, most));
}

std::optional<bool> Yaml::bool_at(std::string_view name) const {
  const Yaml* found = find(name);
  return found == nullptr ? std::nullopt : std::optional(found->as_bool());
}

HouseRules Yaml::rules_at(std::string_view name) const {
  HouseRules rules;
  if (const Yaml* found = find(name)) {
    for (const Yaml& rule : found->entries()) {
      blaming(rule, [&] {
        rules.set(rule.key,
                  rule.is_list() ? join(mapped(rule.items(), &Yaml::as_text), ",") : rule.as_text());
      });
    }
  }
  return rules;
}

}  // namespace steward::formats
