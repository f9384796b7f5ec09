#include <chrono>
#include <csignal>
#include <sstream>
#include <thread>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "host/posix/descriptors.hpp"
#include "host/system.hpp"

extern "C" char** environ;  // NOLINT(readability-redundant-declaration): only some systems declare it

namespace steward::host {
namespace {

std::optional<std::string> on_path(const std::string& program) {
  std::istringstream folders(environment("PATH").value_or(""));
  for (std::string folder; std::getline(folders, folder, ':');) {
    std::string path = folder.append("/").append(program);
    if (::access(path.c_str(), X_OK) == 0) return path;
  }
  return std::nullopt;
}

pid_t spawn(std::vector<std::string> command) {
  std::vector<char*> words;
  words.reserve(command.size() + 1);
  for (std::string& word : command) words.push_back(word.data());
  words.push_back(nullptr);
  posix_spawn_file_actions_t streams;
  ::posix_spawn_file_actions_init(&streams);
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
    ::posix_spawn_file_actions_addopen(&streams, stream, "/dev/null", O_RDWR, 0);
  pid_t child = 0;
  const int failure = ::posix_spawnp(&child, words.front(), &streams, nullptr, words.data(), environ);
  ::posix_spawn_file_actions_destroy(&streams);
  if (failure != 0) throw std::system_error(failure, std::generic_category());
  return child;
}

}  // namespace

std::vector<std::string> find_browsers() {
  std::vector<std::string> found;
  for (const char* name : {"chromium", "chromium-browser", "google-chrome", "google-chrome-stable",
                           "microsoft-edge", "microsoft-edge-stable"}) {
    if (const auto path = on_path(name)) found.push_back(*path);
  }
  for (const char* path : {"/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
                           "/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge",
                           "/Applications/Chromium.app/Contents/MacOS/Chromium"}) {
    if (::access(path, X_OK) == 0) found.emplace_back(path);
  }
  return found;
}

bool allows_sandbox() {
  return ::geteuid() != 0;
}

void run_quietly(const std::vector<std::string>& command, int most_seconds) {
  using namespace std::chrono;
  const pid_t child = spawn(command);
  for (const auto end = steady_clock::now() + seconds(most_seconds); steady_clock::now() < end;
       std::this_thread::sleep_for(milliseconds(20))) {
    if (::waitpid(child, nullptr, WNOHANG) != 0) return;
  }
  ::kill(child, SIGKILL);
  ::waitpid(child, nullptr, 0);
  throw std::system_error(std::make_error_code(std::errc::timed_out));
}

void open_for_user(const std::string& path) {
#ifdef __APPLE__
  const auto opener = on_path("open");
#else
  const auto opener = on_path("xdg-open");
#endif
  const std::vector<std::string> programs = opener ? std::vector{*opener} : find_browsers();
  if (programs.empty()) throw std::system_error(std::make_error_code(std::errc::no_such_file_or_directory));
  spawn({programs.front(), path});
}

}  // namespace steward::host
