// Commands are described as data. The parser, the help, the shell completions and the manual's test all read
// this one description, and CLI11 stays inside one source file.
#pragma once

#include <string_view>
#include <vector>

#include "base/keywords.hpp"
#include "cli/uses.hpp"

namespace steward::cli {

enum class Exit { done = 0, no = 1, bad_input = 2, unchecked = 3 };

// A parameter is an option if its name starts with a dash ("--round", "-o,--output"), and otherwise a
// positional argument ("FILE").
struct Parameter {
  enum class Takes { nothing, one, many };

  std::string_view name;
  std::string_view placeholder;  // what the help calls an option's value, such as "N"
  std::string_view help;
  Takes takes = Takes::one;
  Words choices;
  int least = 0;  // `least` and `most` bound a Number or Numbers
  int most = 0;
  bool names_input = false;  // the value is a path to read, so wildcards are expanded

  bool is_option() const { return name.starts_with('-'); }
  // Returns the last spelling of the name: "--output" for "-o,--output".
  std::string_view long_name() const { return name.substr(name.rfind(',') + 1); }
};

// The kinds of parameter. Each is read back as its own type by Call::get.

struct Flag : Parameter {
  constexpr Flag(std::string_view option, std::string_view about)
      : Parameter{option, "", about, Takes::nothing} {}
};

struct Text : Parameter {
  constexpr Text(std::string_view called, std::string_view value, std::string_view about)
      : Parameter{called, value, about} {}
};

// A repeatable option, or a positional argument that takes all remaining words.
struct Texts : Parameter {
  constexpr Texts(std::string_view called, std::string_view value, std::string_view about)
      : Parameter{called, value, about, Takes::many} {}
};

// A Path names one file or folder to read, and Paths names several.
struct Path : Text {
  constexpr Path(std::string_view called, std::string_view value, std::string_view about)
      : Text{called, value, about} {
    names_input = true;
  }
};

struct Paths : Texts {
  constexpr Paths(std::string_view called, std::string_view value, std::string_view about)
      : Texts{called, value, about} {
    names_input = true;
  }
};

struct Number : Parameter {
  constexpr Number(std::string_view called, int from, int to, std::string_view about)
      : Parameter{called, "N", about, Takes::one, {}, from, to} {}
};

struct Day : Parameter {
  constexpr Day(std::string_view called, std::string_view about) : Parameter{called, "DATE", about} {}
};

// A list of whole numbers from 0 up, separated by commas or spaces.
struct Numbers : Parameter {
  constexpr Numbers(std::string_view called, std::string_view value, int to, std::string_view about)
      : Parameter{called, value, about, Takes::many, {}, 0, to} {}
};
template <class Enum>
struct Choice : Parameter {
  template <std::size_t Size>
  constexpr Choice(std::string_view called, std::string_view value, const Keywords<Enum, Size>& among,
                   std::string_view about)
      : Parameter{called, value, about, Takes::one, among.words} {}
};

class Call;

struct Command {
  enum class Output { text, table };  // a command that shows a table accepts --csv and `table_file`

  std::string name;     // "pair", or "deck check"
  bool writes = false;  // whether it may change the database
  std::string_view summary;
  std::vector<Parameter> required;
  std::vector<Parameter> optional;
  std::vector<std::string> examples;  // whole command lines; at least one
  Exit (*run)(Call&) = nullptr;
  Uses uses = uses::event;
  Output output = Output::text;

  // Returns the command's group ("deck" for "deck check"), or its whole name if it has no group.
  std::string_view first_word() const { return std::string_view(name).substr(0, name.find(' ')); }
};

using Commands = std::vector<Command>;

struct Group {
  std::string_view name;
  std::string_view summary;
};

// Returns the command groups, such as "deck", each with its summary for the help.
std::span<const Group> all_groups();
// Returns the help's sections. In each, `summary` is the heading, and `name` is the first word of the first
// command under that heading.
std::span<const Group> help_sections();

// Returns the command's own parameters, followed by the global options.
std::vector<Parameter> parameters_of(const Command& command);

inline constexpr Text output_file{"-o,--output", "FILE",
                                  "Save to this file. Default: show on the screen (standard output)"};
inline constexpr Text table_file{output_file.name, "FILE", "Save to this .xlsx, .csv or .json file"};
inline constexpr Text worksheet{"--worksheet", "NAME",
                                "The worksheet to read, if the spreadsheet has several. Default: the first "
                                "visible one with the right columns"};

// Options that every command takes, before or after its name.
namespace global {
inline constexpr Text db{
    "--db", "FILE",
    "The database: the file that holds your events. Default: $STEWARD_DB if set, otherwise ./steward.db"};
inline constexpr Text event{"--event", "NAME", "The event to use. Default: the one in progress"};
inline constexpr Paths catalog{
    "--catalog", "PATH",
    "The card list: a file, a folder, or `sample` for invented cards. Default: $STEWARD_CATALOG if set"};
inline constexpr Texts rule{"--rule", "KEY=VALUE", "Set a house rule; see `steward rules`"};
inline constexpr Text seed{"--seed", "N", "A number that makes every shuffle and random draw repeatable"};
inline constexpr Flag json{"--json", "Answer with one JSON object, even after an error"};
inline constexpr Flag csv{"--csv", "Show a table as CSV, for a spreadsheet"};
inline constexpr Flag force{"--force", "Go ahead as typed, without asking for confirmation"};
inline constexpr Text encoding{
    "--encoding", "NAME", "The character encoding of text files that are not UTF-8, such as windows-1252"};
inline constexpr std::array<Parameter, 9> all{db, event, catalog, rule, seed, json, csv, force, encoding};
}  // namespace global

inline constexpr Texts chosen_columns{"--column", "FIELD=HEADING",
                                      "Say which spreadsheet column holds a field, such as player1 or score. "
                                      "Give its heading, part of its heading, or its letter"};

// The answers to questions about names, for the commands that enter players.
inline constexpr Texts same_option{"--same", "KNOWN",
                                   "Confirm that a similar new name means this known child or group. To say "
                                   "which new name, write NEW=KNOWN"};
inline constexpr Texts different_option{
    "--different", "NEW",
    "Confirm that this new name is a different child or group, although it looks like a known one"};

// Returns every command, in the order of the help. commands/commands.cpp puts the list together.
const Commands& all_commands();

}  // namespace steward::cli
