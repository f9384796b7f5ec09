// All HTML is made here, by filling a template from templates/ with escaped values.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "views/view.hpp"

namespace steward::views {

// One or more whole pages, ready to be put into a document.
struct Html {
  std::string markup;
};
using Pages = std::vector<Html>;

Html fill(std::string_view template_name, const Json& values);

// Returns the pages as a self-contained HTML file for printing.
std::string document(const std::string& title, const Pages& pages);
// Returns the CSS class that keeps a name inside a box of fixed size.
std::string_view size_class(std::string_view text, int fitting_width);

}  // namespace steward::views
