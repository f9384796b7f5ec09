// Helpers for reading and writing POSIX file descriptors. A failure throws std::system_error.
#pragma once

#include <array>
#include <cerrno>
#include <string>
#include <string_view>
#include <system_error>

#include <unistd.h>

namespace steward::host {

[[noreturn]] inline void throw_errno() {
  throw std::system_error(errno, std::generic_category());
}

inline void write_all(int file, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(file, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) throw_errno();
    if (written > 0) bytes.remove_prefix(written);
  }
}

// Reads the next block of the file. Returns an empty string at the end of the file.
inline std::string read_some(int file) {
  std::array<char, 16'384> block;
  for (;;) {
    const ssize_t size = ::read(file, block.data(), block.size());
    if (size >= 0) return {block.data(), static_cast<std::size_t>(size)};
    if (errno != EINTR) throw_errno();
  }
}

}  // namespace steward::host
