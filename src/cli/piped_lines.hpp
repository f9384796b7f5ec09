#pragma once

#include <deque>
#include <optional>
#include <string>

#include "base/diagnostic.hpp"

namespace steward::cli {

// Reads standard input line by line. Each line is returned as soon as it arrives, so that another program can
// send a command and wait for the answer.
class PipedLines {
 public:
  std::optional<std::string> read();
  // Returns the location of the line that was read last.
  Place place() const { return {"<stdin>", number_}; }

 private:
  std::deque<std::string> waiting_;
  int number_ = 0;
};

}  // namespace steward::cli
