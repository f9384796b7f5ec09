// A view is a value with one `render` overload for each medium that it has:
//
//   std::string render(const Standings&, const AsText&);
//   void render(const Standings&, const AsJson&);
//   Table render(const Standings&, AsTable);  // for CSV and workbooks
//
// The tags also let the command line find these overloads without knowing any view.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include <nlohmann/json_fwd.hpp>

#include "base/message.hpp"
#include "base/table.hpp"

namespace steward::views {

using Json = nlohmann::ordered_json;

// JSON that a view carries along. Unlike a Json, it can be held without the library's whole header.
using JsonPart = std::shared_ptr<const Json>;
JsonPart json_part(Json value);

// What text and JSON share: how to type a suggested command.
struct Style {
  Spell spell;
  Spell spell_alone;         // without the database and the event
  bool names_event = false;  // whether the user had to
};

struct AsText : Style {};

struct AsJson : Style {
  Json& object;

  // Adds the members of another object.
  void add(Json members) const;
};
struct AsTable {};

// Lines of a label and what goes with it, for the terminal and for paper alike.
using Facts = std::vector<std::vector<std::string>>;

// The Great Commission and SAINTS have tables of their own.
using steward::Table;

// One object, indented, with a final newline.
std::string json_text(const std::function<void(const AsJson&)>& fill, const Style& style = {});

template <class View>
std::string as_json(const View& view, const Style& style = {}) {
  return json_text([&](const AsJson& out) { render(view, out); }, style);
}

// Shown with everything that rests on invented cards.
inline constexpr const char* invented_notice =
    "These sample cards are invented. They are not the publisher's cards.";

}  // namespace steward::views
