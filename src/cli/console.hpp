// The only ways to the standard streams. A failed write to standard output throws an Error.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace steward::cli {

// Results: made safe for a terminal, and coloured if standard output is one.
void print(std::string_view text);

// The content of a file that goes to standard output. It is only made safe when that is a terminal.
void print_exactly(std::string_view content);

// Errors and remarks, on standard error.
void print_aside(std::string_view text);

// Whether a person is there to answer a question.
bool can_ask();
// What that person types next. Empty at the end of the input.
std::optional<std::string> read_line();
// While one exists, nothing reaches standard output.
class Silence {
 public:
  Silence();
  Silence(const Silence&) = delete;
  Silence& operator=(const Silence&) = delete;
  ~Silence();
};

}  // namespace steward::cli
