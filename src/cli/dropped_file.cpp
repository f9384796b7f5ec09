#include "cli/dropped_file.hpp"

#include <optional>
#include <string>
#include <vector>

#include "base/prose.hpp"
#include "cli/words.hpp"
#include "host/system.hpp"

namespace steward::cli {

std::optional<std::string> dropped_file(const std::string& line) {
  const std::string text(trim(line));
  // A name or a command is not taken for a file that happens to be called so.
  if (text.find_first_of("./\\") == std::string::npos) return std::nullopt;
  const std::vector<std::string> words = split_line(replace_all(text, R"('\'')", "'")).words;
  const std::string unquoted = words.size() == 1 ? words.front() : text;
  std::string unescaped = text;
  std::erase(unescaped, '\\');
  constexpr std::string_view scheme = "file://";
  const std::string plain =
      unquoted.starts_with(scheme) ? replace_all(unquoted.substr(scheme.size()), "%20", " ") : unquoted;
  for (const std::string& path : {text, plain, unescaped}) {
    if (host::is_file(path)) return path;
  }
  // A whole path is no child's name, even if the file is missing.
  return host::is_absolute(plain) ? std::optional(plain) : std::nullopt;
}

}  // namespace steward::cli
