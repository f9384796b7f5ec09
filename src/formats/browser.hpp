// Uses the user's browser to make PDFs and to show files. If $STEWARD_BROWSER is set, it names the browser
// that makes PDFs.
#pragma once

#include <string>
#include <string_view>

namespace steward::formats {

// Returns the bytes of the PDF that the browser prints from this page. If that fails, throws an Error that
// suggests writing the HTML file `instead`.
std::string pdf_of(std::string_view html, const std::string& instead);

// Opens a file in the user's default program for it. Throws an Error if there is no such program.
void show_file(const std::string& path);

}  // namespace steward::formats
