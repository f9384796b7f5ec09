// Win32 helpers that the files of this folder share.
#pragma once

#include <string>
#include <string_view>

#include <windows.h>
// This header must be included after windows.h.
#include <shellapi.h>

namespace steward::host {

std::wstring wide(std::string_view text, UINT code_page = CP_UTF8, DWORD flags = 0);
// Converts UTF-16 to UTF-8. An unpaired surrogate becomes U+FFFD.
std::string narrow(std::wstring_view text);

// Throws std::system_error, with the equivalent errno value where there is one, so that callers and messages
// are the same on every system.
[[noreturn]] void throw_error(DWORD error = GetLastError());

// Reads the next block of the file. Returns an empty string at the end of the file.
std::string read_some(HANDLE file);
void write_all(HANDLE file, std::string_view bytes);

inline constexpr DWORD longest_path = 32'768;

// Reads from the console into `line`, and cuts that to what was read. Ctrl-C ends the process.
void read_console(std::wstring& line, CONSOLE_READCONSOLE_CONTROL* control = nullptr);

}  // namespace steward::host
