// A program cannot tell whether its output will be pasted into cmd or PowerShell, so everything in this file
// must suit both.
#include <algorithm>
#include <filesystem>

#include <shlwapi.h>

#include "host/system.hpp"
#include "host/windows/win32.hpp"

namespace steward::host {
namespace {

namespace fs = std::filesystem;

bool has_program(const std::wstring& folders) {
  return !folders.empty() && SearchPathW(folders.c_str(), L"steward.exe", nullptr, 0, nullptr, nullptr) > 0;
}

// Adds to `found` each existing path that begins with `start` and continues with a match for `pattern`.
void add_matches(const std::wstring& start, const std::wstring& pattern, std::vector<std::string>& found) {
  std::error_code absent;
  const std::size_t wildcard = pattern.find_first_of(L"*?");
  if (wildcard == std::wstring::npos) {
    if (fs::exists(start + pattern, absent)) found.push_back(narrow(start + pattern));
    return;
  }
  const std::size_t first = pattern.find_last_of(L"/\\:", wildcard) + 1;
  const std::size_t last = std::min(pattern.find_first_of(L"/\\", wildcard), pattern.size());
  const std::wstring folder = start + pattern.substr(0, first);
  const std::wstring wanted = pattern.substr(first, last - first);
  for (const fs::directory_entry& entry : fs::directory_iterator(folder + L".", absent)) {
    const std::wstring name = entry.path().filename();
    // Excel keeps a hidden lock file, whose name starts with ~$, beside each file that it has open.
    if (!name.starts_with(L'.') && !name.starts_with(L"~$") && PathMatchSpecW(name.c_str(), wanted.c_str()))
      add_matches(folder + name, pattern.substr(last), found);
  }
}

}  // namespace

// PowerShell does not look for programs in the current folder.
std::string program_word() {
  static const bool is_only_here = has_program(L".") && !has_program(wide(environment("PATH").value_or("")));
  return is_only_here ? ".\\steward" : "steward";
}

std::optional<std::string> shell_word(const std::string& text) {
  const std::wstring units = wide(text);
  const auto has_any = [&](const wchar_t* marks) { return units.find_first_of(marks) != std::wstring::npos; };
  // Even inside double quotes, PowerShell interprets these characters, and cmd expands %NAME%.
  if (has_any(L"\"“”„$`") || std::ranges::count(text, '%') > 1) return std::nullopt;
  // PowerShell takes curly quotes and long dashes for plain ones, and splits -a.b at the dot.
  const bool is_plain =
      !text.empty() && !text.starts_with('-') && !has_any(L" \t\u00A0\u3000!#%&'(),;<>@[]^{|}‘’‚‛–—―");
  if (is_plain) return text;
  // A backslash would escape the closing quote.
  return text.ends_with('\\') ? std::nullopt : std::optional('"' + text + '"');
}

std::vector<std::string> expand_wildcards(const std::string& argument) {
  std::vector<std::string> found;
  if (argument.find_first_of("*?") != std::string::npos) add_matches(L"", wide(argument), found);
  std::ranges::sort(found);
  return found.empty() ? std::vector{argument} : found;
}

}  // namespace steward::host
