// Commands about the program itself.
#include <fmt/format.h>

#include "cli/call.hpp"
#include "cli/commands/commands.hpp"
#include "cli/completion.hpp"
#include "cli/help.hpp"
#include "host/embedded.hpp"
#include "views/json.hpp"
#include "views/table.hpp"

namespace steward::cli {
namespace {

using views::array_of;
using views::Json;

enum class Shell { bash, zsh, fish, powershell };
constexpr auto shells = keywords<Shell>("bash", "zsh", "fish", "powershell");
constexpr auto script_extensions = keywords<Shell>("bash", "zsh", "fish", "ps1");

constexpr Choice shell{"SHELL", "", shells, "The shell (command-line program) that you use"};
constexpr Texts words{"WORD", "",
                      "The words typed after `steward`, ending with the one to complete. Put -- before them"};

// Text for a shell to read.
struct Script {
  std::string text;
};

std::string render(const Script& script, const views::AsText&) {
  return script.text;
}
void render(const Script& script, const views::AsJson& out) {
  out.add({{"content", script.text}});
}

struct CommandList {};

std::string render(const CommandList&, const views::AsText&) {
  views::Table table({{}, {}});
  for (const Command& command : all_commands())
    table.add({std::string(command.name), std::string(command.summary)});
  return views::laid_out(table);
}

Json parameter_json(const Parameter& parameter) {
  return Json{{"name", parameter.long_name()}, {"usage", spelling(parameter)}, {"help", help_of(parameter)}};
}

Json command_json(const Command& command) {
  Json parameters = array_of(command.required, parameter_json);
  for (const Parameter& parameter : command.optional) parameters.push_back(parameter_json(parameter));
  return Json{{"name", command.name},
              {"summary", command.summary},
              {"usage", usage(command)},
              {"parameters", std::move(parameters)},
              {"csv", command.output == Command::Output::table},
              {"writes", command.writes},
              {"examples", std::vector<std::string>(command.examples.begin(), command.examples.end())}};
}

void render(const CommandList&, const views::AsJson& out) {
  out.add({{"options", array_of(global::all, parameter_json)},
           {"commands", array_of(all_commands(), command_json)}});
}

Exit list_commands(Call& call) {
  return call.answer(CommandList{});
}

Exit write_script(Call& call) {
  return call.answer(Script{std::string(
      host::embedded(fmt::format("templates/completions/steward.{}", script_extensions[*call.get(shell)])))});
}

Exit complete(Call& call) {
  Script lines;
  for (const std::string& candidate : completions(call.get(words))) lines.text += candidate + '\n';
  return call.answer(lines);
}

}  // namespace

Commands shell_commands() {
  return {{.name = "commands",
           .summary = "List every command, and with --json its options too",
           .examples = {"steward commands"},
           .run = list_commands,
           .uses = uses::nothing},
          {.name = "completions",
           .summary = "Make a script that lets the Tab key complete commands",
           .required = {shell},
           .examples = {"source <(steward completions bash)"},
           .run = write_script,
           .uses = uses::nothing},
          {.name = "complete",
           .summary = "List the possible next words, for that script to use",
           .required = {words},
           .examples = {"steward complete -- event new --s"},
           .run = complete,
           .uses = uses::nothing}};
}

}  // namespace steward::cli
