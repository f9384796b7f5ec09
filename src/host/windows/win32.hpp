// What the files of this folder share.
#pragma once

#include <string>
#include <string_view>

#include <windows.h>
// This one needs windows.h first.
#include <shellapi.h>

namespace steward::host {

std::wstring wide(std::string_view text, UINT code_page = CP_UTF8, DWORD flags = 0);
// Half a surrogate pair becomes U+FFFD.
std::string narrow(std::wstring_view text);

// In the terms of errno where there is one, so that callers and messages are the same on every system.
[[noreturn]] void throw_error(DWORD error = GetLastError());

// Empty at the end.
std::string read_some(HANDLE file);
void write_all(HANDLE file, std::string_view bytes);

}  // namespace steward::host
