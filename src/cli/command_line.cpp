#include "cli/command_line.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "base/prose.hpp"
#include "cli/command.hpp"
#include "cli/parser.hpp"
#include "cli/words.hpp"
#include "host/system.hpp"

namespace steward::cli {
namespace {

// The values of --db, --event and --catalog in the typed command, which a suggested command repeats.
struct Reach {
  std::vector<std::string> database;
  std::vector<std::string> event;
  std::vector<std::string> catalogs;
};

// How to write a command for the place where it will be typed: a shell or the desk.
struct Prompt {
  std::string program;  // the program's name and a space; empty at the desk
  std::optional<std::string> (*quote)(const std::string&);

  // Returns the operand as a quoted word. Text that cannot be quoted is replaced by its alias, or by NAME for
  // the user to fill in, because a shell might execute it.
  std::string word_for(const Operand& operand) const {
    if (operand.is_blank) return operand.text;
    auto word = quote(operand.text);
    if (!word && operand.alias) word = quote(*operand.alias);
    return word.value_or("NAME");
  }
};

bool looks_like_option(const Operand& operand) {
  return !operand.is_blank && operand.text.size() > 1 && operand.text.starts_with('-');
}

std::string line_of(const Prompt& prompt, const Suggestion& suggestion) {
  std::vector<std::string> words;
  if (!suggestion.command.empty()) words.push_back(prompt.program + suggestion.command);
  const auto add_arguments = [&] {
    for (const Operand& argument : suggestion.arguments) words.push_back(prompt.word_for(argument));
  };
  const bool options_first = std::ranges::any_of(suggestion.arguments, looks_like_option);
  if (!options_first) add_arguments();
  for (const auto& [name, value] : suggestion.options) {
    words.push_back("--" + name);
    if (!value) continue;
    // Windows PowerShell would drop an empty word.
    words.back() +=
        value->text.empty() ? "=" : (looks_like_option(*value) ? '=' : ' ') + prompt.word_for(*value);
  }
  if (options_first) {
    words.emplace_back("--");
    add_arguments();
  }
  return join(words, " ");
}

Suggestion reaching(Suggestion suggestion, const Reach& reach) {
  const auto has = [&](const std::string& name) {
    // The options of a help example are all inside one placeholder operand, so search its text too.
    const auto spells_it = [&](const Operand& argument) {
      return argument.is_blank && argument.text.find("--" + name + ' ') != std::string::npos;
    };
    return std::ranges::count(suggestion.options, name, &Suggestion::Option::name) > 0 ||
           std::ranges::any_of(suggestion.arguments, spells_it);
  };
  const auto command = std::ranges::find(all_commands(), suggestion.command, &Command::name);
  if (command == all_commands().end() || has("help")) return suggestion;
  const auto repeat = [&](Uses::Option option, const std::string& name,
                          const std::vector<std::string>& values) {
    if (!command->uses.has(option) || has(name)) return;
    for (const std::string& value : values) suggestion.options.push_back({name, value});
  };
  repeat(Uses::Option::cards, "catalog", reach.catalogs);
  repeat(Uses::Option::database, "db", reach.database);
  repeat(Uses::Option::event, "event", suggestion.event ? std::vector{*suggestion.event} : reach.event);
  return suggestion;
}

// The desk takes a player's commands without the word `player`. `deck` alone is another command.
Suggestion shortened_for_the_desk(Suggestion suggestion) {
  constexpr std::string_view player = "player ";
  if (suggestion.command.starts_with(player) && suggestion.command != "player deck")
    suggestion.command.erase(0, player.size());
  return suggestion;
}

Reach reach_of(const std::vector<std::string>& typed, const Surroundings& surroundings) {
  Reach reach{values_among(typed, global::db), values_among(typed, global::event),
              values_among(typed, global::catalog)};
  std::erase(reach.database, surroundings.database);
  return reach;
}

}  // namespace

std::vector<std::string> words_for(const Suggestion& way_out, const std::vector<std::string>& typed,
                                   const Surroundings& surroundings) {
  const Suggestion whole = reaching(way_out, reach_of(typed, surroundings));
  std::vector<std::string> words = typed;
  if (!whole.command.empty()) {
    words = mapped(split(whole.command, ' '), [](std::string_view word) { return std::string(word); });
    words.emplace_back("--");
    append(words, mapped(whole.arguments, &Operand::text));
  }
  for (const auto& [name, value] : whole.options)
    words.insert(std::ranges::find(words, "--"), "--" + name + (value ? '=' + value->text : ""));
  return words;
}

views::Style style_for(const std::vector<std::string>& typed, const Surroundings& surroundings) {
  const Reach reach = reach_of(typed, surroundings);
  return {.spell =
              [reach, at_desk = surroundings.is_at_desk()](const Suggestion& suggestion) {
                const Suggestion whole = reaching(suggestion, reach);
                return at_desk ? line_of({"", desk_word}, shortened_for_the_desk(whole))
                               : line_of({host::program_word() + ' ', host::shell_word}, whole);
              },
          .spell_alone =
              [](const Suggestion& suggestion) {
                return line_of({"steward ", host::shell_word}, suggestion);
              },
          .names_event = !reach.event.empty(),
          .says_what_is_next = !surroundings.is_at_desk()};
}

}  // namespace steward::cli
