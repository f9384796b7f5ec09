#include "cli/run.hpp"
#include "host/system.hpp"

int main(int argc, char** argv) {
  std::vector<std::string> words = steward::host::start(argc, argv);
  if (words.empty() && steward::host::has_own_window()) words = {"desk"};
  return static_cast<int>(steward::cli::run(words));
}
