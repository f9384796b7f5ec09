#include "cli/run.hpp"
#include "host/system.hpp"

int main(int argc, char** argv) {
  return static_cast<int>(steward::cli::run(steward::host::start(argc, argv)));
}
