// A run of questions in which the user can step back. The code that asks is written straight through: on
// `back` it is run again from the start, in silence, with all the answers but the last.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "app/dialogue.hpp"

namespace steward::app {

class Interview {
 public:
  explicit Interview(const Dialogue& dialogue) : dialogue_(dialogue) {}

  // Runs the questions until they end, the user types `quit`, or the input ends.
  void run(const std::function<void()>& questions);

  // Asks until `take` accepts the answer. It refuses one by throwing an Error, which stops a piped interview,
  // because every later answer would go to the wrong question.
  void ask(const std::string& prompt, const std::function<void(const std::string&)>& take);
  void say(const std::string& text) const;

 private:
  const Dialogue& dialogue_;
  std::vector<std::string> answers_;
  std::size_t asked_ = 0;
  bool is_replaying_ = false;
};

}  // namespace steward::app
