// A command that a message suggests as the next step. It is kept as data, because only cli/ knows how to
// quote it for the user's shell, and which database and event it must name.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace steward {

// An argument, or the value of an option.
struct Operand {
  Operand(std::string value) : text(std::move(value)) {}
  Operand(const char* value) : text(value) {}
  Operand(int value) : text(std::to_string(value)) {}

  std::string text;
  bool is_blank = false;
  std::optional<std::string> alias;  // an equivalent, for a shell that cannot quote `text`

  bool operator==(const Operand&) const = default;
};

// Returns a placeholder that the user must fill in, such as "SCORE".
Operand blank(std::string what);

struct Suggestion {
  struct Option {
    std::string name;
    std::optional<Operand> value;

    bool operator==(const Option&) const = default;
  };

  std::string command;  // "player drop"; empty for options to add to the command that was typed
  std::vector<Operand> arguments;
  std::vector<Option> options;
  std::optional<std::string> event;  // set only if the command would otherwise use another event
  std::string purpose;               // set only in an answer to a question; see base/error.hpp

  Suggestion with(std::string option, std::optional<Operand> value = std::nullopt) const;
  // Returns a copy with --division added. Pass nullopt, which adds nothing, for an event with one division.
  Suggestion in_division(const std::optional<std::string>& division) const;

  bool operator==(const Suggestion&) const = default;
};

Suggestion suggest(std::string command, std::vector<Operand> arguments = {});
Suggestion option(std::string name, std::optional<Operand> value = std::nullopt);

}  // namespace steward
