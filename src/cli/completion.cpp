#include "cli/completion.hpp"

#include <algorithm>
#include <utility>

#include "base/lists.hpp"
#include "base/prose.hpp"
#include "cli/help.hpp"
#include "cli/parser.hpp"
#include "rules/core/house_rules.hpp"

namespace steward::cli {
namespace {

using Candidates = std::vector<std::string>;

Candidates values_of(const Parameter& option) {
  Candidates values(option.choices.begin(), option.choices.end());
  if (option.name != global::rule.name) return values;
  for (const HouseRule& rule : house_rule_table()) values.emplace_back(rule.key);
  return values;
}

Candidates first_words() {
  Candidates words;
  for (const Command& command : all_commands()) words.emplace_back(command.first_word());
  words.erase(std::unique(words.begin(), words.end()), words.end());
  return words;
}

const Command* command_named(const std::string& name) {
  const auto command = std::ranges::find(all_commands(), name, &Command::name);
  return command == all_commands().end() ? nullptr : &*command;
}

Candidates candidates(const std::vector<std::string>& words) {
  if (const auto due = expected_parameter(words)) return values_of(*due);
  const std::string name = take_name({words.begin(), words.end() - 1}).name;
  const Command* command = command_named(name);
  if (!words.back().starts_with('-')) return name.empty() ? first_words() : verbs_of(name);
  Candidates options{"--help"};
  for (const Parameter& parameter : parameters_of(command == nullptr ? Command{} : *command)) {
    if (parameter.is_option()) options.emplace_back(parameter.long_name());
  }
  return options;
}

}  // namespace

std::vector<std::string> completions(std::vector<std::string> words) {
  // Windows PowerShell cannot pass an empty word, so its script passes a space.
  std::string current(trim(words.back()));
  words.pop_back();
  // bash splits `--format=b` into three words, and replaces only the last. Other shells pass it as one word.
  std::string start;
  if (const auto equals = current.find('='); current.starts_with("--") && equals != std::string::npos) {
    start = current.substr(0, equals + 1);
    words.push_back(current.substr(0, equals));
  }
  current.erase(0, current == "=" ? 1 : start.size());
  std::erase(words, "=");

  Candidates found;
  for (const std::string& candidate : candidates(joined(words, {current}))) {
    if (candidate.starts_with(current)) found.push_back(start + candidate);
  }
  return found;
}

std::optional<Parameter> expected_parameter(const std::vector<std::string>& words) {
  const Line line = take_name({words.begin(), words.end() - 1});
  const Command* command = command_named(line.name);
  const std::vector<Parameter> parameters = parameters_of(command == nullptr ? Command{} : *command);
  auto positional = std::ranges::find_if_not(parameters, &Parameter::is_option);
  std::optional<Parameter> waiting;
  for (const std::string& word : line.rest) {
    if (std::exchange(waiting, std::nullopt)) continue;
    const auto option = std::ranges::find_if(parameters, [&](const Parameter& one) {
      return one.is_option() && std::ranges::count(split(one.name, ','), word) > 0;
    });
    if (option != parameters.end() && option->takes != Parameter::Takes::nothing) waiting = *option;
    if (!word.starts_with('-') && positional != parameters.end() &&
        positional->takes == Parameter::Takes::one)
      positional = std::ranges::find_if_not(positional + 1, parameters.end(), &Parameter::is_option);
  }
  if (waiting || words.back().starts_with('-') || positional == parameters.end()) return waiting;
  return *positional;
}

}  // namespace steward::cli
