#pragma once

#include <map>
#include <string>
#include <variant>
#include <vector>

#include "cli/command.hpp"

namespace steward::cli {

struct Arguments {
  const Command* command = nullptr;
  std::map<std::string_view, std::vector<std::string>> values;  // by parameter name; only those given
};

// The answer to --help or --version.
struct Information {
  std::string text;
};

// A command line with the command's name taken out.
struct Line {
  std::string name;
  std::vector<std::string> rest;
};

Line take_name(const std::vector<std::string>& words);

// Returns the values that the words give to an option, as far as can be told without knowing the command.
std::vector<std::string> values_among(const std::vector<std::string>& words, const Parameter& option);

// Throws an Error for wrong usage.
std::variant<Arguments, Information> parse(const std::vector<std::string>& words);

}  // namespace steward::cli
