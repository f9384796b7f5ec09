// A view is a value with one `render` overload for each medium that it has:
//
//   std::string render(const Standings&, const AsText&);
//   void render(const Standings&, const AsJson&);
//   Table render(const Standings&, AsTable);  // for CSV and workbooks
//
// The tag types also let the command line find these overloads without knowing any view.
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

// JSON that a view stores. Unlike a Json, it can be held without including the library's whole header.
using JsonPart = std::shared_ptr<const Json>;
JsonPart json_part(Json value);

// The settings that text and JSON output share, which say how to write a suggested command.
struct Style {
  Spell spell;
  Spell spell_alone;              // leaves out the options for the database, the event and the catalogs
  bool names_event = false;       // whether the user's command had --event
  bool says_what_is_next = true;  // false at the desk, which ends each answer with a line of its own
};

struct AsText : Style {};

struct AsJson : Style {
  Json& object;

  // Adds the members of another object.
  void add(Json members) const;
};
struct AsTable {};

// Rows of text cells, usually a label and its value, for the terminal and for paper alike.
using Facts = std::vector<std::vector<std::string>>;

// This declaration makes `Table` mean the table of cells here, because The Great Commission and SAINTS each
// have a Table type of their own.
using steward::Table;

// Returns the object that `fill` builds, as indented JSON with a final newline.
std::string json_text(const std::function<void(const AsJson&)>& fill, const Style& style = {});

template <class View>
std::string as_json(const View& view, const Style& style = {}) {
  return json_text([&](const AsJson& out) { render(view, out); }, style);
}

// This notice is shown with all output that is based on invented cards.
inline constexpr const char* invented_notice =
    "These sample cards are invented. They are not the publisher's cards.";

}  // namespace steward::views
