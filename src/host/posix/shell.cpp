#include "host/system.hpp"

namespace steward::host {

std::string program_word() {
  return "steward";
}

std::optional<std::string> shell_word(const std::string& text) {
  const auto has_any = [&](const char* marks) { return text.find_first_of(marks) != std::string::npos; };
  if (!text.empty() && !text.starts_with('=') && !has_any(" \t!\"#$&'()*;<>?[\\]`{|}~")) return text;
  // "St Mary's" is easier to read than 'St Mary'\''s'.
  if (has_any("'") && !has_any("!\"$\\`")) return '"' + text + '"';
  std::string word = "'";
  for (const char byte : text) word += byte == '\'' ? "'\\''" : std::string(1, byte);
  return word + '\'';
}

std::vector<std::string> expand_wildcards(const std::string& argument) {
  return {argument};
}

}  // namespace steward::host
