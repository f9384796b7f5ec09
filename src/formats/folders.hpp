// Expands the folders among a command's arguments into the files that they contain.
#pragma once

#include <string>
#include <vector>

#include "base/diagnostic.hpp"

namespace steward::formats {

struct Listing {
  std::vector<std::string> files;
  Diagnostics unreadable;   // folders that cannot be listed, and pipes or devices, which might never end
  Diagnostics passed_over;  // notes on skipped entries that the user may have expected to be read
};

// Returns `paths` with each folder replaced by the files below it that have one of `extensions` (".yaml"),
// sorted by name. Hidden files are left out, and a file named twice appears once. For a folder with no such
// file, throws an Error that names the first three extensions.
// A file with one of the `unread` extensions is reported as not checked.
Listing expand_folders(const std::vector<std::string>& paths, Words extensions, Words unread = {});

}  // namespace steward::formats
