#include "cli/piped_lines.hpp"

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/prose.hpp"
#include "formats/encoding.hpp"
#include "host/system.hpp"

namespace steward::cli {
namespace {

// Reads standard input until what was read ends in a newline, or the input ends.
std::string next_bytes() {
  std::string bytes;
  for (std::string part; !bytes.ends_with('\n') && !(part = host::read_input()).empty();) {
    bytes += part;
    if (bytes.size() > limits::input_bytes)
      throw bad_input("limit", "the desk's input is too large", "check that it is the right file");
  }
  return bytes;
}

}  // namespace

std::optional<std::string> PipedLines::read() {
  if (waiting_.empty()) {
    const std::string bytes = next_bytes();
    if (bytes.empty()) return std::nullopt;
    std::string text = formats::decode(place().file, bytes).text;
    if (text.ends_with('\n')) text.pop_back();
    for (const std::string_view line : split(text, '\n')) waiting_.emplace_back(line);
  }
  ++number_;
  std::string line = std::move(waiting_.front());
  waiting_.pop_front();
  return line;
}

}  // namespace steward::cli
