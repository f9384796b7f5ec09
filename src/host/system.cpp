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

std::string absolute_path(const std::string& path) {
  return as_text(std::filesystem::absolute(as_path(path)));
}

bool is_absolute(const std::string& path) {
  return as_path(path).is_absolute();
}

bool is_file(const std::string& path) {
  std::error_code absent;
  return std::filesystem::is_regular_file(as_path(path), absent);
}

void enter_folder(const std::string& path) {
  std::error_code ignored;
  std::filesystem::current_path(as_path(path), ignored);
}

}  // namespace steward::host
