#include <poll.h>

#include "host/posix/descriptors.hpp"
#include "host/system.hpp"

namespace steward::host {
namespace {

int descriptor(Stream stream) {
  if (stream == Stream::input) return STDIN_FILENO;
  return stream == Stream::output ? STDOUT_FILENO : STDERR_FILENO;
}

}  // namespace

bool is_terminal(Stream stream) {
  return ::isatty(descriptor(stream)) == 1;
}

void write(Stream stream, std::string_view bytes) {
  write_all(descriptor(stream), bytes);
}

std::string read_input() {
  return read_some(STDIN_FILENO);
}

bool is_input_waiting() {
  constexpr int patience_ms = 50;
  pollfd input{STDIN_FILENO, POLLIN, 0};
  return ::poll(&input, 1, patience_ms) > 0;
}

}  // namespace steward::host
