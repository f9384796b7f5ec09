#pragma once

#include <optional>
#include <string>

#include "base/diagnostic.hpp"
#include "views/view.hpp"

namespace steward::views {

// A file that a command made: a catalog, a spreadsheet, a page to print.
struct MadeFile {
  std::string content;
  std::string what;  // a description, such as "47 cards"
  Diagnostics diagnostics;
  std::optional<std::string> saved_as;
  std::optional<Table> table;        // set if `content` is this table as CSV
  std::optional<std::string> event;  // the one event that the file is about
};

// The text form is only for a file that was saved. Any other file's content goes to standard output as it is.
std::string render(const MadeFile& file, const AsText&);
void render(const MadeFile& file, const AsJson& out);

}  // namespace steward::views
