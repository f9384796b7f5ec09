#pragma once

#include <deque>
#include <optional>
#include <string>

#include "base/diagnostic.hpp"

namespace steward::cli {

// Gives each line of standard input as soon as it has come, so that another program can wait for the answer.
class PipedLines {
 public:
  std::optional<std::string> read();
  // Of the line that was read last.
  Place place() const { return {"<stdin>", number_}; }

 private:
  std::deque<std::string> waiting_;
  int number_ = 0;
};

}  // namespace steward::cli
