// The program holds paths as UTF-8 text. Convert them only with these functions: on Windows, std::filesystem
// would take a std::string to be in another encoding.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace steward::host {

inline std::filesystem::path as_path(std::string_view text) {
  return std::u8string(text.begin(), text.end());
}

inline std::string as_text(const std::filesystem::path& path) {
  const std::u8string text = path.u8string();
  return {text.begin(), text.end()};
}

}  // namespace steward::host
