// A view is a value with one `render` overload for each medium that it has:
//
//   std::string render(const Standings&, const AsText&);
//   Json::Object render(const Standings&, AsJson);
//   Rows render(const Standings&, AsCsv);  // tables only; the header comes first
//
// The tags also let the command line find these overloads without knowing any view.
#pragma once

#include <string>
#include <vector>

#include "views/json.hpp"

namespace steward::views {

struct AsText {
  // What a suggested command must repeat to reach the same event.
  std::string database;  // empty for the usual one
  bool names_event = false;
};
struct AsJson {};
struct AsCsv {};

using Rows = std::vector<std::vector<std::string>>;

// Shown with everything that rests on invented cards.
inline constexpr const char* invented_notice =
    "These sample cards are invented. They are not the publisher's cards.";

}  // namespace steward::views
