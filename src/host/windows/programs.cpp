#include <filesystem>
#include <system_error>

#include "host/paths.hpp"
#include "host/system.hpp"
#include "host/windows/win32.hpp"
// This header must be included after windows.h.
#include <objbase.h>

namespace steward::host {

std::vector<std::string> find_browsers() {
  std::vector<std::string> found;
  for (const char* program : {"Microsoft/Edge/Application/msedge.exe", "Google/Chrome/Application/chrome.exe",
                              "Chromium/Application/chrome.exe"}) {
    for (const char* variable : {"ProgramFiles(x86)", "ProgramFiles", "LOCALAPPDATA"}) {
      std::error_code absent;
      const auto folder = environment(variable);
      if (folder && std::filesystem::exists(as_path(*folder) / program, absent))
        found.push_back(as_text((as_path(*folder) / program).make_preferred()));
    }
  }
  return found;
}

bool allows_sandbox() {
  return true;
}

// Simple quoting is enough: the arguments are options and paths, which contain no quote and do not end in a
// backslash.
void run_quietly(const std::vector<std::string>& command, int most_seconds) {
  std::wstring line;
  for (const std::string& word : command) line += L'"' + wide(word) + L"\" ";
  STARTUPINFOW start{.cb = sizeof start};
  PROCESS_INFORMATION child{};
  if (!CreateProcessW(nullptr, line.data(), nullptr, nullptr, FALSE, CREATE_NO_WINDOW, nullptr, nullptr,
                      &start, &child))
    throw_error();
  const bool ended = WaitForSingleObject(child.hProcess, 1000 * most_seconds) == WAIT_OBJECT_0;
  if (!ended) TerminateProcess(child.hProcess, 1);
  CloseHandle(child.hThread);
  CloseHandle(child.hProcess);
  if (!ended) throw std::system_error(std::make_error_code(std::errc::timed_out));
}

void open_for_user(const std::string& path) {
  // The shell may hand the file to an extension that uses COM. A second call on the same thread does no harm.
  CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED | COINIT_DISABLE_OLE1DDE);
  const std::wstring file = wide(path);
  SHELLEXECUTEINFOW request{.cbSize = sizeof request,
                            .fMask = SEE_MASK_NOASYNC | SEE_MASK_FLAG_NO_UI,
                            .lpFile = file.c_str(),
                            .nShow = SW_SHOWNORMAL};
  if (!ShellExecuteExW(&request)) throw_error();
}

}  // namespace steward::host
