#pragma once

#include <string>
#include <vector>

#include "base/error.hpp"
#include "cli/command.hpp"

namespace steward::cli {

// "--round N", "NAME...".
std::string spelling(const Parameter& parameter);
std::string help_of(const Parameter& parameter);
// "steward player add NAME... [OPTION...]".
std::string usage(const Command& command);

// What `steward` alone says.
std::string first_steps();

std::string program_help();
std::string group_help(std::string_view group);
std::string command_help(const Command& command);

// "check", "template" and so on, for "deck".
std::vector<std::string> verbs_of(std::string_view group);

// Of a command, a group, or with no name of the whole program.
Suggestion help_for(std::string_view name);
// Wrong usage, with an example as the way out.
Error usage_error(const Command& command, std::string message);

}  // namespace steward::cli
