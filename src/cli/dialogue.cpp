#include "cli/dialogue.hpp"

#include <memory>

#include "base/prose.hpp"
#include "cli/console.hpp"
#include "cli/piped_lines.hpp"
#include "host/system.hpp"

namespace steward::cli {

app::Dialogue dialogue_for(const Call& call) {
  call.require_own_input();
  const auto say = call.has(global::json) ? print_to_stderr : print;
  const bool is_live = host::is_terminal(host::Stream::input);
  const auto ask = [=, piped = std::make_shared<PipedLines>()](std::string_view prompt) {
    say(prompt);
    std::optional<std::string> line = is_live ? read_line() : piped->read();
    if (line) line = std::string(trim(*line));
    if (!is_live || !line) say(line.value_or("") + '\n');
    return line;
  };
  return {say, ask, is_live};
}

}  // namespace steward::cli
