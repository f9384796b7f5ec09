#pragma once

#include <filesystem>
#include <fstream>
#include <string>

#include "host/system.hpp"

namespace steward::testing {

// A folder that lasts as long as one test.
class Scratch {
 public:
  std::string operator/(const std::string& name) const { return folder_.path() + '/' + name; }

 private:
  host::ScratchFolder folder_;
};

// Throws if the file is missing or unreadable, so that two failures to read never compare equal.
inline std::string bytes_of(const std::string& path) {
  std::string bytes(std::filesystem::file_size(path), '\0');
  std::ifstream file(path, std::ios::binary);
  file.exceptions(std::ios::failbit);
  file.read(bytes.data(), std::ssize(bytes));
  return bytes;
}

}  // namespace steward::testing
