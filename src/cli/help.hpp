#pragma once

#include <string>
#include <vector>

#include "base/error.hpp"
#include "cli/command.hpp"

namespace steward::cli {

// Returns the parameter as the help shows it, such as "--round N" or "NAME...".
std::string spelling(const Parameter& parameter);
std::string help_of(const Parameter& parameter);
// Returns a usage line, such as "steward player add NAME... [OPTION...]".
std::string usage(const Command& command);

// Returns the text that `steward` prints when it has no arguments.
std::string first_steps();

std::string program_help();
std::string group_help(std::string_view group);
std::string command_help(const Command& command);

// Returns the second words of a group's commands: "check", "template" and so on for "deck".
std::vector<std::string> verbs_of(std::string_view group);

// Returns the command that shows the help for a command or a group, or for the program if `name` is empty.
Suggestion help_for(std::string_view name);
// Returns a usage error whose fix gives an example of the command and points to its help.
Error usage_error(const Command& command, std::string message);

}  // namespace steward::cli
