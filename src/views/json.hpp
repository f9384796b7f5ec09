// Includes nlohmann-json and adds conversions for our own types. Only source files include this header, as it
// is slow to compile: headers get the declaration of Json from views/view.hpp.
#pragma once

#include <optional>
#include <string>

#include <nlohmann/json.hpp>

#include "base/random.hpp"
#include "views/view.hpp"

template <class T>
struct nlohmann::adl_serializer<std::optional<T>> {
  static void to_json(steward::views::Json& json, const std::optional<T>& maybe) {
    if (maybe) json = *maybe;
  }
};

// A Seed is written unsigned. The library would write any enumeration as a signed number.
template <>
struct nlohmann::adl_serializer<steward::Seed> {
  static void to_json(steward::views::Json& json, steward::Seed seed) { json = number(seed); }
};

namespace steward::views {

template <class Items, class Convert>
Json array_of(const Items& items, const Convert& convert) {
  Json array = Json::array();
  for (const auto& item : items) array.emplace_back(convert(item));
  return array;
}

// Returns the text as JSON, or null if it is empty.
inline Json or_null(const std::string& text) {
  return text.empty() ? Json() : Json(text);
}

}  // namespace steward::views
