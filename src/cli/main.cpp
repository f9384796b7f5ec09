
#include "cli/dropped_file.hpp"
#include "cli/run.hpp"
#include "host/system.hpp"

int main(int argc, char** argv) {
  using namespace steward;
  std::vector<std::string> words = host::start(argc, argv);
  const auto own_folder = host::folder_if_started_by_mouse();
  if (words.empty() && own_folder) words = {"desk"};
  if (words.size() == 1 && host::is_terminal(host::Stream::input) && cli::dropped_file(words.front())) {
    const std::string file = host::absolute_path(words.front());
    words = file.ends_with(".db") ? std::vector<std::string>{"desk", "--db", file}
                                  : std::vector<std::string>{"desk", file};
    // After a drop, Windows starts the program in another folder than after a double click. The events must
    // be the same.
    if (own_folder) host::enter_folder(*own_folder);
  }
  return static_cast<int>(cli::run(words));
}
