#include "cli/desk/dropped_file.hpp"

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "base/prose.hpp"
#include "cli/words.hpp"
#include "host/paths.hpp"

namespace steward::cli {

std::optional<std::string> dropped_file(const std::string& line) {
  const std::string text(trim(line));
  // A name or a command is not taken for a file that happens to be called so.
  if (text.find_first_of("./\\") == std::string::npos) return std::nullopt;
  std::string unescaped = text;
  std::erase(unescaped, '\\');
  const std::vector<std::string> words = split_line(text).words;
  for (const std::string& path : {text, words.size() == 1 ? words.front() : text, unescaped}) {
    std::error_code absent;
    if (std::filesystem::is_regular_file(host::as_path(path), absent)) return path;
  }
  return std::nullopt;
}

}  // namespace steward::cli
