#include <filesystem>

#include "cli/dropped_file.hpp"
#include "cli/run.hpp"
#include "host/paths.hpp"
#include "host/system.hpp"

int main(int argc, char** argv) {
  using namespace steward;
  std::vector<std::string> words = host::start(argc, argv);
  const auto own_folder = host::folder_if_started_by_mouse();
  if (words.empty() && own_folder) words = {"desk"};
  if (words.size() == 1 && host::is_terminal(host::Stream::input) && cli::dropped_file(words.front())) {
    const std::filesystem::path file = std::filesystem::absolute(host::as_path(words.front()));
    words = file.extension() == ".db" ? std::vector<std::string>{"desk", "--db", host::as_text(file)}
                                      : std::vector<std::string>{"desk", host::as_text(file)};
    // After a drop, Windows starts the program in another folder than after a double click. The events must
    // be the same.
    std::error_code stays;
    if (own_folder) std::filesystem::current_path(host::as_path(*own_folder), stays);
  }
  return static_cast<int>(cli::run(words));
}
