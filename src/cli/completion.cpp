#include "cli/completion.hpp"

#include <algorithm>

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

Candidates candidates(const std::vector<std::string>& before, const std::string& current) {
  const Line line = take_name(before);
  const auto command = std::ranges::find(all_commands(), line.name, &Command::name);
  const std::vector<Parameter> parameters =
      parameters_of(command == all_commands().end() ? Command{} : *command);

  Candidates options{"--help"};
  for (const Parameter& parameter : parameters) {
    if (!parameter.is_option()) continue;
    const bool is_last = !before.empty() && std::ranges::count(split(parameter.name, ','), before.back()) > 0;
    if (is_last && parameter.takes != Parameter::Takes::nothing) return values_of(parameter);
    options.emplace_back(parameter.long_name());
  }
  if (current.starts_with('-')) return options;
  if (command == all_commands().end()) return line.name.empty() ? first_words() : verbs_of(line.name);

  Candidates words;
  for (const Parameter& parameter : parameters) {
    if (!parameter.is_option()) words.insert(words.end(), parameter.choices.begin(), parameter.choices.end());
  }
  return words;
}

}  // namespace

std::vector<std::string> completions(std::vector<std::string> words) {
  // Windows PowerShell cannot pass an empty word, so its script passes a space.
  std::string current(trim(words.back()));
  words.pop_back();
  // bash makes three words of `--format=b`, and replaces only the last. Other shells leave it one.
  std::string start;
  if (const auto equals = current.find('='); current.starts_with("--") && equals != std::string::npos) {
    start = current.substr(0, equals + 1);
    words.push_back(current.substr(0, equals));
  }
  current.erase(0, current == "=" ? 1 : start.size());
  std::erase(words, "=");

  Candidates found;
  for (const std::string& candidate : candidates(words, current)) {
    if (candidate.starts_with(current)) found.push_back(start + candidate);
  }
  return found;
}

}  // namespace steward::cli
