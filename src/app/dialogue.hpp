#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace steward::app {

// How a use case that asks question after question reaches its user.
struct Dialogue {
  std::function<void(std::string_view text)> say;
  // Shows the prompt and returns the next line, or nothing at the end of the input.
  std::function<std::optional<std::string>(std::string_view prompt)> ask;
  bool is_live = false;  // a person is there, who sees each reply before typing on
};

}  // namespace steward::app
