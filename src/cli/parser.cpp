#include "cli/parser.hpp"

#include <algorithm>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <fmt/format.h>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "cli/help.hpp"
#include "host/system.hpp"
#include "host/version.hpp"

namespace steward::cli {
namespace {

using Takes = Parameter::Takes;

bool is_group(std::string_view name) {
  return std::ranges::count(all_groups(), name, &Group::name) > 0;
}

Error unknown_command(const std::string& name) {
  NearestName nearest(name);
  Message with_that_verb;
  for (const Group& group : all_groups()) nearest.consider(group.name);
  for (const Command& command : all_commands()) {
    nearest.consider(command.name);
    if (command.name.ends_with(' ' + name))
      with_that_verb += (with_that_verb.empty() ? "" : " or ") + suggest(std::string(command.name));
  }
  const std::string group(split(name, ' ').front());
  Message fix = help_for(is_group(group) ? group : "") + " lists the commands";
  if (nearest.best() && nearest.best() != group) fix = "did you mean " + suggest(*nearest.best()) + "?";
  if (!with_that_verb.empty()) fix = "did you mean " + with_that_verb + "?";
  return bad_input("usage", "there is no command " + in_quotes(name), fix);
}

Error left_over(const std::string& word, const Command& command, const std::vector<Parameter>& parameters) {
  if (!word.starts_with('-') || word == "-") {
    return usage_error(command,
                       in_quotes(word) + " is one argument too many (a name with spaces needs quotes)");
  }
  NearestName nearest(split(word, '=').front());
  for (const Parameter& parameter : parameters) {
    if (parameter.is_option()) nearest.consider(parameter.long_name());
  }
  const std::string message = fmt::format("`steward {}` has no option {}", command.name, in_quotes(word));
  return nearest.best() ? bad_input("usage", message, fmt::format("did you mean {}?", *nearest.best()))
                        : usage_error(command, message);
}

CLI::Option* declare(CLI::App& app, const Parameter& parameter) {
  const std::string name(parameter.name);
  if (parameter.takes == Takes::nothing) return app.add_flag(name);
  CLI::Option* option = app.add_option(name)->type_name(std::string(parameter.placeholder));
  return option->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
}

std::vector<std::string> values_for(const Parameter& parameter, const std::string& word) {
  return parameter.names_input ? host::expand_wildcards(word) : std::vector{word};
}

// Assigns the words that CLI11 left over to the positional parameters. CLI11 reads only the options, because
// it would split an argument that looks like "[a,b]".
void assign_positionals(const std::vector<std::string>& words, const std::vector<Parameter>& parameters,
                        Arguments& arguments) {
  auto next = std::ranges::find_if_not(parameters, &Parameter::is_option);
  bool options_ended = false;
  for (const std::string& word : words) {
    if (word == "--" && !std::exchange(options_ended, true)) continue;
    const bool option =
        !options_ended && word.size() > 1 && word.starts_with('-') && !parse_int(word.substr(0, 2));
    if (option || next == parameters.end()) throw left_over(word, *arguments.command, parameters);
    for (const std::string& value : values_for(*next, word)) {
      if (next == parameters.end()) throw left_over(value, *arguments.command, parameters);
      arguments.values[next->name].push_back(value);
      if (next->takes == Takes::one)
        next = std::ranges::find_if_not(next + 1, parameters.end(), &Parameter::is_option);
    }
  }
  // A list leaves its last word to an argument that follows it, as in `group merge FROM... INTO`.
  if (next == parameters.end() || !arguments.values.contains(next->name)) return;
  const auto last = std::ranges::find_if_not(next + 1, parameters.end(), &Parameter::is_option);
  if (std::vector<std::string>& list = arguments.values.at(next->name);
      last != parameters.end() && list.size() > 1) {
    arguments.values[last->name] = {list.back()};
    list.pop_back();
  }
}

// Splits `--group=` into `--group` and an empty word. CLI11 would otherwise take the next word as its value.
std::vector<std::string> with_empty_values(const std::vector<std::string>& words,
                                           const std::vector<Parameter>& parameters) {
  const auto takes_value = [&](std::string_view word) {
    return std::ranges::any_of(parameters, [&](const Parameter& option) {
      return option.is_option() && option.takes != Takes::nothing &&
             std::ranges::count(split(option.name, ','), word) > 0;
    });
  };
  std::vector<std::string> all;
  for (auto word = words.begin(); word != words.end(); ++word) {
    if (*word == "--") return joined(all, std::vector(word, words.end()));
    const bool is_empty = word->ends_with('=') && takes_value(word->substr(0, word->size() - 1));
    all.push_back(word->substr(0, word->size() - (is_empty ? 1 : 0)));
    if (is_empty) all.emplace_back();
    if (takes_value(*word) && word + 1 != words.end()) all.push_back(*++word);
  }
  return all;
}

Arguments parse_arguments(const Command& command, const std::vector<std::string>& typed) {
  const std::vector<Parameter> parameters = parameters_of(command);
  std::vector<std::string> words = with_empty_values(typed, parameters);

  CLI::App app;
  app.set_help_flag();
  app.allow_extras();
  std::vector<std::pair<const Parameter*, const CLI::Option*>> options;
  for (const Parameter& parameter : parameters) {
    if (parameter.is_option()) options.emplace_back(&parameter, declare(app, parameter));
  }
  const std::string last = words.empty() ? "" : words.back();
  try {
    std::ranges::reverse(words);
    app.parse(words);
  } catch (const CLI::ArgumentMismatch&) {
    // An option takes the next word, whatever that is, so only the last word can be an option without a
    // value.
    throw usage_error(command, last + " needs a value");
  } catch (const CLI::ParseError& failure) {
    throw usage_error(command, failure.what());
  }

  Arguments arguments{&command, {}};
  assign_positionals(app.remaining(), parameters, arguments);
  for (const auto& [parameter, option] : options) {
    if (option->count() == 0) continue;
    if (parameter->takes == Takes::nothing && option->results() != CLI::results_t(option->count(), "true"))
      throw usage_error(command, fmt::format("{} takes no value", parameter->long_name()));
    if (parameter->takes == Takes::one && option->count() > 1) {
      throw usage_error(command, fmt::format("{} is given more than once", parameter->long_name()));
    }
    std::vector<std::string>& values = arguments.values[parameter->name];
    for (const std::string& word : option->results())
      std::ranges::move(values_for(*parameter, word), std::back_inserter(values));
    if (parameter->takes == Takes::one && values.size() > 1)
      throw usage_error(
          command, fmt::format("{} takes one file, but {} fit", parameter->long_name(), and_list(values)));
  }
  for (const Parameter& parameter : command.required) {
    if (!arguments.values.contains(parameter.name)) {
      throw usage_error(command, fmt::format("{} is missing", parameter.long_name()));
    }
  }
  return arguments;
}

}  // namespace

// Only global options can come before the command's name, so their values are the only words to skip.
Line take_name(const std::vector<std::string>& words) {
  Line line;
  bool is_value = false;
  for (const std::string& word : words) {
    // A command such as `season` stands alone, and is also the start of another.
    const bool name_is_open = line.name.empty() || is_group(line.name) ||
                              std::ranges::count(all_commands(), line.name + ' ' + word, &Command::name) > 0;
    if (name_is_open && !is_value && word == "help") {
      line.rest.emplace_back("--help");
    } else if (name_is_open && !is_value && !word.starts_with('-')) {
      line.name += line.name.empty() ? word : ' ' + word;
    } else {
      line.rest.push_back(word);
    }
    is_value = !is_value && std::ranges::any_of(global::all, [&](const Parameter& option) {
      return option.name == word && option.takes != Takes::nothing;
    });
  }
  return line;
}

std::vector<std::string> values_among(const std::vector<std::string>& words, const Parameter& option) {
  const std::string prefix = std::string(option.name) + '=';
  std::vector<std::string> values;
  for (auto word = words.begin(); word != words.end() && *word != "--"; ++word) {
    if (word->starts_with(prefix)) values.push_back(word->substr(prefix.size()));
    if (*word == option.name && word + 1 != words.end()) values.push_back(*++word);
  }
  std::erase(values, "");
  return values;
}

std::variant<Arguments, Information> parse(const std::vector<std::string>& words) {
  const Line line = take_name(words);
  const auto asks = [&](std::string_view flag) {
    const auto options_end = std::ranges::find(line.rest, "--");
    return std::find(line.rest.begin(), options_end, flag) != options_end;
  };
  const bool help = asks("--help") || asks("-h");
  if (asks("--version")) return Information{fmt::format("steward {}\n", host::version())};
  if (line.name.empty() && help) return Information{program_help()};
  if (words.empty()) return Information{first_steps()};
  if (line.name.empty()) throw bad_input("usage", "no command was given", help_for("") + " lists them");
  if (is_group(line.name) && help) return Information{group_help(line.name)};
  if (is_group(line.name)) {
    throw bad_input("usage", fmt::format("`steward {}` needs a command", line.name),
                    "add " + or_list(verbs_of(line.name)));
  }

  const auto command = std::ranges::find(all_commands(), line.name, &Command::name);
  if (command == all_commands().end()) throw unknown_command(line.name);
  if (help) return Information{command_help(*command)};
  return parse_arguments(*command, line.rest);
}

}  // namespace steward::cli
