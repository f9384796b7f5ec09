// Reads a picture, so that a web page can hold it.
#pragma once

#include <string>

namespace steward::formats {

// Returns a PNG, JPEG, GIF, WebP or SVG file as a data URL. Throws an Error for any other file.
std::string picture_url(const std::string& path);

}  // namespace steward::formats
