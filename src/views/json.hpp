// A JSON value for views to build. nlohmann-json writes it out, in one source file, because that header
// costs seconds in every file that includes it.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "base/random.hpp"

namespace steward::views {

class Json {
 public:
  struct Member;
  using Array = std::vector<Json>;
  using Object = std::vector<Member>;  // keeps its order
  using Value =
      std::variant<std::nullptr_t, bool, std::int64_t, std::uint64_t, double, std::string, Array, Object>;

  Json(std::nullptr_t = nullptr);
  Json(double number);
  Json(Seed seed);
  Json(std::string text);
  Json(std::string_view text);
  Json(const char* text);
  Json(Array items);
  Json(Object members);
  Json(const std::vector<std::string>& texts);

  template <std::integral Number>
  Json(Number number) : Json() {
    if constexpr (std::same_as<Number, bool>) {
      set(number);
    } else if constexpr (std::signed_integral<Number>) {
      set(std::int64_t{number});
    } else {
      set(std::uint64_t{number});
    }
  }

  template <class T>
  Json(const std::optional<T>& maybe) : Json(maybe ? Json(*maybe) : Json()) {}

  Json(const Json& other);
  Json(Json&& other) noexcept;
  Json& operator=(const Json& other);
  Json& operator=(Json&& other) noexcept;
  ~Json();

  template <class Items, class Convert>
  static Array array_of(const Items& items, const Convert& convert) {
    Array array;
    array.reserve(static_cast<std::size_t>(std::distance(std::begin(items), std::end(items))));
    for (const auto& item : items) array.emplace_back(convert(item));
    return array;
  }

  // Null for an empty text.
  static Json or_null(const std::string& text) { return text.empty() ? Json() : Json(text); }

  const Value& value() const { return value_; }
  // Indented, with a final newline.
  std::string dump() const;

 private:
  void set(bool value);
  void set(std::int64_t value);
  void set(std::uint64_t value);

  Value value_;
};

struct Json::Member {
  std::string name;
  Json value;
};

}  // namespace steward::views
