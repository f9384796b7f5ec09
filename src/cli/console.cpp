#include "cli/console.hpp"

#include <system_error>

#include "base/error.hpp"
#include "host/system.hpp"
#include "views/terminal.hpp"

namespace steward::cli {
namespace {

using host::Stream;

int silences = 0;

std::string safe_for(Stream stream, std::string_view text) {
  const bool colour =
      host::is_terminal(stream) && !host::environment("NO_COLOR") && host::environment("TERM") != "dumb";
  return views::for_terminal(text, colour ? views::Colour::on : views::Colour::off);
}

void write_output(std::string_view bytes) {
  if (silences > 0) return;
  try {
    host::write(Stream::output, bytes);
  } catch (const std::system_error& failure) {
    throw bad_input("unwritable", "the output could not be written: " + failure.code().message(),
                    "send it somewhere else; any change that the command made is saved");
  }
}

}  // namespace

Silence::Silence() {
  ++silences;
}
Silence::~Silence() {
  --silences;
}

void print(std::string_view text) {
  write_output(safe_for(Stream::output, text));
}

void print_exactly(std::string_view content) {
  if (host::is_terminal(Stream::output)) return print(content);
  write_output(content);
}

void print_to_stderr(std::string_view text) {
  try {
    host::write(Stream::error, safe_for(Stream::error, text));
  } catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch): there is nowhere left to say so
  }
}

bool can_ask() {
  return host::is_terminal(Stream::input) && host::is_terminal(Stream::error);
}

std::optional<std::string> read_line() {
  std::string line;
  while (!line.ends_with('\n') && !line.ends_with('\r')) {
    const std::string part = host::read_input();
    if (part.empty()) return std::nullopt;
    line += part;
  }
  line.pop_back();
  return line;
}

}  // namespace steward::cli
