// What the user's own browser does for us. $STEWARD_BROWSER names it, where it is not found.
#pragma once

#include <string>
#include <string_view>

namespace steward::formats {

// The bytes of the PDF that the browser prints from this page. `instead` is the HTML file to offer if it
// cannot.
std::string pdf_of(std::string_view html, const std::string& instead);

// Throws an Error if no program will show it.
void show_file(const std::string& path);

}  // namespace steward::formats
