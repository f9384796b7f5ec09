#include <cstdlib>
#include <memory>
#include <mutex>
#include <random>

#include "host/system.hpp"
#include "host/windows/win32.hpp"

namespace steward::host {
namespace {

std::recursive_mutex exit_mutex;

// Windows calls this on a separate thread at Ctrl-C or when the window closes, and then ends the process.
// Taking the lock delays that until no InterruptGuard exists.
BOOL WINAPI before_ending(DWORD /*cause*/) {
  exit_mutex.lock();
  return FALSE;
}

}  // namespace

// `argv` is not used, because it is UTF-8 only where Windows honours the manifest: from version 1903 on.
std::vector<std::string> start(int /*argc*/, char** /*argv*/) {
  SetConsoleCtrlHandler(before_ending, TRUE);
  int count = 0;
  const std::unique_ptr<LPWSTR, decltype(&LocalFree)> typed(CommandLineToArgvW(GetCommandLineW(), &count),
                                                            LocalFree);
  std::vector<std::string> words;
  for (int i = 1; i < count; ++i) words.push_back(narrow(typed.get()[i]));
  return words;
}

std::optional<std::string> environment(const char* name) {
  const wchar_t* value = _wgetenv(wide(name).c_str());
  if (value == nullptr || *value == L'\0') return std::nullopt;
  return narrow(value);
}

// If a shell had started the program, the console would have more than one process attached.
std::optional<std::string> folder_if_started_by_mouse() {
  DWORD process = 0;
  if (GetConsoleProcessList(&process, 1) != 1 || !is_terminal(Stream::input) || !is_terminal(Stream::output))
    return std::nullopt;
  std::wstring path(longest_path, L'\0');
  path.resize(GetModuleFileNameW(nullptr, path.data(), longest_path));
  return narrow(path.substr(0, path.rfind(L'\\') + 1));
}

unsigned random_number() {
  return std::random_device()();
}

InterruptGuard::InterruptGuard() {
  exit_mutex.lock();
}

InterruptGuard::~InterruptGuard() {
  exit_mutex.unlock();
}

}  // namespace steward::host
