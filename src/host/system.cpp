// The parts of system.hpp that need only the standard library.
#include "host/system.hpp"

#include <array>
#include <ctime>

#include "host/paths.hpp"

namespace steward::host {

std::string time_stamp() {
  const std::time_t now = std::time(nullptr);
  std::array<char, sizeof "2027-03-06-1415"> text{};
  return {text.data(), std::strftime(text.data(), text.size(), "%Y-%m-%d-%H%M", std::localtime(&now))};
}

std::string today() {
  return time_stamp().substr(0, sizeof "2027-03-06" - 1);
}

std::int64_t now() {
  return std::time(nullptr);
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(as_path(path_), ignored);
}

}  // namespace steward::host
