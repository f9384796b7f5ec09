#pragma once

#include <filesystem>
#include <fstream>
#include <iterator>
#include <string>

#include "host/system.hpp"

namespace steward::testing {

// A folder that lasts as long as one test.
class Scratch {
 public:
  Scratch() = default;
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
  }

  std::string operator/(const std::string& name) const { return path_ + '/' + name; }

 private:
  std::string path_ = host::make_scratch_folder();
};

inline std::string bytes_of(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

}  // namespace steward::testing
