// A parameter of an SQL statement, or a cell of a result row. Values are always bound, never pasted into SQL.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>

#include "base/date.hpp"
#include "base/keywords.hpp"
#include "base/random.hpp"

namespace steward::store {

class Value {
 public:
  using Content = std::variant<std::monostate, std::int64_t, std::string>;

  Value() = default;  // NULL
  Value(std::int64_t number) : content_(number) {}
  Value(int number) : content_(std::int64_t{number}) {}
  Value(bool flag) : content_(std::int64_t{flag ? 1 : 0}) {}
  Value(Seed seed) : content_(static_cast<std::int64_t>(number(seed))) {}
  Value(std::string text) : content_(std::move(text)) {}
  Value(std::string_view text) : content_(std::string(text)) {}
  Value(const char* text) : content_(std::string(text)) {}
  Value(Date date) : content_(to_string(date)) {}
  template <class T>
  Value(const std::optional<T>& maybe) : Value(maybe ? Value(*maybe) : Value()) {}

  // Reuses the memory of the text that it holds.
  void set_text(std::string_view text) {
    if (auto* own = std::get_if<std::string>(&content_); own == nullptr) {
      content_.emplace<std::string>(text);
    } else if (*own != text) {
      own->assign(text);
    }
  }

  const Content& content() const { return content_; }
  bool is_null() const { return content_.index() == 0; }

  // These throw an Error if the database holds something else.
  std::int64_t as_int64() const {
    if (const auto* number = std::get_if<std::int64_t>(&content_)) return *number;
    fail("a number is missing");
  }
  int as_int() const {
    if (!std::in_range<int>(as_int64())) fail("a number is out of range");
    return static_cast<int>(as_int64());
  }
  bool as_bool() const { return as_int64() != 0; }
  Seed as_seed() const { return static_cast<Seed>(as_int64()); }
  const std::string& as_text() const {
    if (const auto* text = std::get_if<std::string>(&content_)) return *text;
    fail("a text is missing");
  }
  Date as_date() const;
  std::optional<Date> as_optional_date() const { return is_null() ? std::nullopt : std::optional(as_date()); }
  std::optional<int> as_optional_int() const { return is_null() ? std::nullopt : std::optional(as_int()); }
  std::optional<Seed> as_optional_seed() const { return is_null() ? std::nullopt : std::optional(as_seed()); }
  template <class Enum, std::size_t Size>
  Enum as(const Keywords<Enum, Size>& choices) const {
    return static_cast<Enum>(as_word(choices.words));
  }

  bool operator==(const Value&) const = default;

 private:
  [[noreturn]] static void fail(std::string_view detail);
  std::size_t as_word(Words words) const;

  Content content_;
};

}  // namespace steward::store
