// libFuzzer's entry points. $FUZZ_TARGET chooses the target; without it, the program lists them.

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <filesystem>

#include <fmt/format.h>

#include "cli/console.hpp"
#include "fuzz/targets.hpp"
#include "support/scratch.hpp"

namespace steward::fuzz {
namespace {

const Target& chosen_target() {
  static const std::string name = host::environment("FUZZ_TARGET").value_or("");
  const auto chosen = std::ranges::find(targets(), name, &Target::name);
  if (chosen != targets().end()) return *chosen;
  for (const Target& target : targets()) fmt::print("{}\n", target.name);
  std::exit(name.empty() ? EXIT_SUCCESS : EXIT_FAILURE);
}

// A backslash could spell a slash in YAML.
bool could_leave_folder(const std::string& bytes) {
  return bytes.find_first_of("/\\") != std::string::npos || bytes.find("..") != std::string::npos;
}

void run(const Target& target, const std::string& bytes) {
  const auto home = std::filesystem::current_path();
  const testing::Scratch scratch;
  const cli::Silence silence;
  std::filesystem::current_path(scratch / ".");
  attempt([&] { target.run(bytes); });
  std::filesystem::current_path(home);
}

}  // namespace
}  // namespace steward::fuzz

// NOLINTBEGIN(readability-identifier-naming)
extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
  steward::fuzz::chosen_target();
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace steward::fuzz;
  const std::string bytes(data, data + size);
  if (chosen_target().names == Target::Names::files && could_leave_folder(bytes)) return -1;
  run(chosen_target(), bytes);
  return 0;
}
// NOLINTEND(readability-identifier-naming)
