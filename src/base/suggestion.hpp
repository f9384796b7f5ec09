// A command that a message offers as the way on. It is a value: only cli/ knows how to type it in the user's
// shell, and which database and event it must reach.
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
  std::optional<std::string> alias;  // means the same, for a shell that cannot quote the text

  bool operator==(const Operand&) const = default;
};

// What only the user can fill in: "SCORE".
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
  std::optional<std::string> event;  // only where the command would otherwise reach another
  std::string purpose;               // only in a way out of a question; see base/error.hpp

  Suggestion with(std::string option, std::optional<Operand> value = std::nullopt) const;
  // An event with one division has no name for it.
  Suggestion in_division(const std::optional<std::string>& division) const;

  bool operator==(const Suggestion&) const = default;
};

Suggestion suggest(std::string command, std::vector<Operand> arguments = {});
Suggestion option(std::string name, std::optional<Operand> value = std::nullopt);

}  // namespace steward
