// Commands use the standard streams through these functions. A failed write to standard output throws an
// Error.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace steward::cli {

// Prints a result on standard output, with control characters replaced, and in colour if that is a terminal.
void print(std::string_view text);

// Prints a file's content on standard output. Control characters are replaced only if that is a terminal.
void print_exactly(std::string_view content);

// Prints an error or a remark on standard error.
void print_to_stderr(std::string_view text);

// Returns whether a person is at a terminal to answer a question.
bool can_ask();
// Returns the next line that the user types, or nothing at the end of the input.
std::optional<std::string> read_line();
// While a Silence exists, nothing is written to standard output.
class Silence {
 public:
  Silence();
  Silence(const Silence&) = delete;
  Silence& operator=(const Silence&) = delete;
  ~Silence();
};

}  // namespace steward::cli
