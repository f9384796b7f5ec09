#include "cli/help.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "base/prose.hpp"
#include "views/terminal.hpp"

namespace steward::cli {
namespace {

constexpr std::string_view about =
    "Deck checker, referee and tournament manager for Rise of Revival,\n"
    "The Great Commission and Church History Cards.\n";

std::string heading(std::string_view text) {
  return '\n' + views::ink(views::Ink::bold, text) + '\n';
}

std::string entry(std::string_view term, std::string_view help) {
  constexpr std::size_t column = 24;
  const std::string indent(column, ' ');
  const std::string start = term.size() + 4 > column ? fmt::format("  {}\n{}", term, indent)
                                                     : fmt::format("  {:{}}", term, column - 2);
  return start + replace_all(views::wrap(help, views::page_width - int{column}), "\n", '\n' + indent) + '\n';
}

std::string entries(std::span<const Parameter> parameters) {
  std::string text;
  for (const Parameter& parameter : parameters) text += entry(spelling(parameter), help_of(parameter));
  return text;
}

// Formats an example for the help. A long one is broken before an option with a backslash, so that it can
// still be pasted.
std::string example_text(std::string_view example) {
  constexpr std::size_t room = views::page_width - 6;
  std::string text = "  ";
  for (std::size_t cut = 0;
       example.size() > room && (cut = example.rfind(" -", room)) != std::string_view::npos;) {
    text += fmt::format("{} \\\n    ", example.substr(0, cut));
    example.remove_prefix(cut + 1);
  }
  return fmt::format("{}{}\n", text, example);
}

}  // namespace

std::string spelling(const Parameter& parameter) {
  std::string text = replace_all(parameter.name, ",", ", ");
  if (!parameter.is_option()) return parameter.takes == Parameter::Takes::many ? text + "..." : text;
  return parameter.placeholder.empty() ? text : fmt::format("{} {}", text, parameter.placeholder);
}

std::string help_of(const Parameter& parameter) {
  if (parameter.is_option() && parameter.takes == Parameter::Takes::many)
    return fmt::format("{}. Can be repeated", parameter.help);
  const std::string choices = or_list({parameter.choices.begin(), parameter.choices.end()});
  return choices.empty() ? std::string(parameter.help)
                         : fmt::format("{}. Choices: {}", parameter.help, choices);
}

std::string usage(const Command& command) {
  std::string text = fmt::format("steward {}", command.name);
  for (const Parameter& parameter : command.required) text += ' ' + spelling(parameter);
  for (const Parameter& parameter : command.optional) {
    if (!parameter.is_option()) text += fmt::format(" [{}]", spelling(parameter));
  }
  return text + " [OPTION...]";
}

std::string first_steps() {
  return fmt::format("{}{}{}{}{}{}{}{}", about, heading("Start with one of these"),
                     entry("steward demo", "Watch a sample event; nothing is saved"),
                     entry("steward desk", "Run an event, guided step by step"),
                     entry("steward event new X", "Start your own event, called X"),
                     entry("steward status", "See where an event stands, and what to type next"),
                     entry("steward deck check F", "Check the deck list in a file called F"),
                     entry("steward --help", "List every command"));
}

std::string program_help() {
  std::string text = fmt::format("{}\nUsage: steward COMMAND [ARGUMENT...] [OPTION...]\n", about);
  std::string_view previous;
  for (const Command& command : all_commands()) {
    const std::string_view word = command.first_word();
    if (std::exchange(previous, word) == word) continue;
    const auto reader = std::ranges::find(help_sections(), word, &Group::name);
    if (reader != help_sections().end()) text += heading(reader->summary);
    const auto group = std::ranges::find(all_groups(), word, &Group::name);
    text += entry(word, group == all_groups().end() ? command.summary : group->summary);
  }
  return text + heading("Options for every command") + entries(global::all) +
         entry("-h, --help", "Explain a command, with an example") + entry("--version", "Show the version") +
         heading("Example") + "  steward event new --help\n";
}

std::string group_help(std::string_view group) {
  std::string commands;
  std::string examples;
  for (const Command& command : all_commands()) {
    if (command.first_word() != group) continue;
    commands += entry(command.name.substr(group.size() + 1), command.summary);
    if (examples.empty()) examples = example_text(command.examples.front());
  }
  return fmt::format("Usage: steward {} COMMAND [ARGUMENT...] [OPTION...]\n{}{}{}{}", group,
                     heading("Commands"), commands, heading("Example"), examples);
}

std::string command_help(const Command& command) {
  std::string text = fmt::format("{}.\n\n{}\n", views::wrap(command.summary, views::page_width - 1),
                                 views::wrap("Usage: " + usage(command), views::page_width, "    "));
  if (const std::string own = entries(command.required) + entries(command.optional); !own.empty())
    text += '\n' + own;
  text += heading(command.examples.size() == 1 ? "Example" : "Examples");
  for (const std::string_view example : command.examples) text += example_text(example);
  return text + "\n`steward --help` lists the options that every command takes.\n";
}

std::vector<std::string> verbs_of(std::string_view group) {
  std::vector<std::string> verbs;
  for (const Command& command : all_commands()) {
    if (command.first_word() == group && command.name != group)
      verbs.emplace_back(command.name.substr(group.size() + 1));
  }
  return verbs;
}

Suggestion help_for(std::string_view name) {
  return name.empty() ? suggest("--help") : suggest(std::string(name)).with("help");
}

Error usage_error(const Command& command, std::string message) {
  const std::string_view example = command.examples.front();
  const std::string start = fmt::format("steward {} ", command.name);
  // An example is already quoted for the shell, so it is passed as a placeholder, which is not quoted again.
  std::vector<Operand> rest;
  if (example.starts_with(start)) rest.push_back(blank(std::string(example.substr(start.size()))));
  Message fix = "see " + help_for(command.name);
  if (example.starts_with(trim(start)))
    fix = "for example " + suggest(std::string(command.name), rest) + "; " + fix;
  return bad_input("usage", std::move(message), fix);
}

}  // namespace steward::cli
