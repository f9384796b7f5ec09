#pragma once

#include <string>
#include <vector>

#include "base/diagnostic.hpp"

namespace steward::formats {

struct Listing {
  std::vector<std::string> files;
  Diagnostics unreadable;   // closed folders, and pipes, which might never end
  Diagnostics passed_over;  // what the user may have expected to be read
};

// Each folder among `paths` is replaced by the files below it that have one of `extensions` (".yaml"), in
// order of name. Hidden files are left out, and a file named twice appears once. Throws an Error for a folder
// with no such file, which names the first three extensions.
Listing expand_folders(const std::vector<std::string>& paths, Words extensions);

}  // namespace steward::formats
