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

// Windows PowerShell passes the folder '.\My Decks\' as ".\My Decks\", where the last backslash escapes the
// quote. That would leave a quote in the name, and join the next arguments to it. So this doubles such a
// backslash.
std::wstring with_folders_closed(std::wstring line) {
  for (std::size_t open = line.find(L" \""); open != std::wstring::npos; open = line.find(L" \"", open)) {
    const std::size_t close = line.find(L'"', open + 2);
    if (close == std::wstring::npos) break;
    const std::wstring word = line.substr(open + 2, close - open - 2);
    const bool looks_closed = word.ends_with(L'\\') && !word.ends_with(L"\\\\") &&
                              (close + 1 == line.size() || line[close + 1] == L' ');
    if (looks_closed && (line.find(L'"', close + 1) == std::wstring::npos ||
                         GetFileAttributesW(word.c_str()) != INVALID_FILE_ATTRIBUTES))
      line.insert(close, 1, L'\\');
    open = close;
  }
  return line;
}

}  // namespace

// `argv` is not used, because it is UTF-8 only where Windows honours the manifest: from version 1903 on.
std::vector<std::string> start(int /*argc*/, char** /*argv*/) {
  SetConsoleCtrlHandler(before_ending, TRUE);
  int count = 0;
  const std::unique_ptr<LPWSTR, decltype(&LocalFree)> typed(
      CommandLineToArgvW(with_folders_closed(GetCommandLineW()).c_str(), &count), LocalFree);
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
