#include "cli/run.hpp"
#include "host/system.hpp"

int main(int argc, char** argv) {
  steward::host::set_up_signals();
  return static_cast<int>(steward::cli::run({argv + (argc > 0 ? 1 : 0), argv + argc}));
}
