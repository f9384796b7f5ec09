// A Call is one run of one command. It gives the command its arguments as typed values, and prints its
// result.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "analysis/parallel.hpp"
#include "app/catalogs.hpp"
#include "app/workspace.hpp"
#include "base/date.hpp"
#include "base/error.hpp"
#include "base/random.hpp"
#include "cli/parser.hpp"
#include "cli/surroundings.hpp"
#include "formats/file_type.hpp"
#include "formats/tables/table_file.hpp"
#include "rules/core/house_rules.hpp"
#include "views/view.hpp"

namespace steward::cli {

class Call {
 public:
  // Checks the global options, so that a wrong one stops the command before it changes anything.
  Call(Arguments arguments, views::Style style, Surroundings surroundings = {});

  const Command& command() const { return *arguments_.command; }
  bool has(const Parameter& parameter) const { return arguments_.values.contains(parameter.name); }
  bool has_any(const std::vector<Parameter>& parameters) const;
  std::optional<std::string> get(const Text& parameter) const { return first(parameter); }
  std::vector<std::string> get(const Texts& parameter) const { return words_of(parameter); }
  std::optional<int> get(const Number& parameter) const;
  std::vector<int> get(const Numbers& parameter) const;
  std::optional<Date> get(const Day& parameter) const;

  template <class Enum>
  std::optional<Enum> get(const Choice<Enum>& parameter) const {
    const auto word = first(parameter);
    if (!word) return std::nullopt;
    return static_cast<Enum>(require_word(parameter.choices, *word, parameter.long_name()));
  }

  // Returns a parameter's values as they were typed.
  std::vector<std::string> words_of(const Parameter& parameter) const;
  // Gives the parameter these values, unless the command line has given it some.
  void set_default(const Parameter& parameter, const std::vector<std::string>& values) {
    arguments_.values.try_emplace(parameter.name, values);
  }

  // Throws if more than one of these parameters was given.
  void at_most_one_of(const std::vector<Parameter>& parameters) const;
  Error usage_error(std::string message) const;

  const Surroundings& surroundings() const { return surroundings_; }
  // Throws if the desk is reading its commands from standard input, which this command then cannot read.
  void require_own_input() const;
  app::Workspace workspace() const;
  Consent consent() const;
  app::Catalogs& catalogs() { return catalogs_; }
  const HouseRules& rules() const { return rules_; }
  // Returns whether this house rule can make a difference to the command.
  bool obeys(Rule rule) const { return uses_.has(rule); }
  std::optional<Seed> given_seed() const { return seed_; }
  // Returns the seed given with --seed, or else a fresh one. A command that uses the seed must show it.
  Seed seed() const;
  // Returns the file that -o names. Returns nothing if the output goes to standard output, whether by
  // default, as "-" or through a path that leads there.
  std::optional<std::string> output_path() const;
  // Writes a file for the user. Returns a note if a copy of the file's old content was kept.
  [[nodiscard]] Diagnostics save(const std::string& path, std::string bytes) const;
  // Returns the file type in which to write a table. The extension of the -o file decides, else --csv or
  // --json, else `usual`.
  formats::FileType table_type(formats::FileType usual) const;
  // Returns the path of a table to read, together with the value of --worksheet.
  formats::TablePath table_path(const std::string& path);
  std::optional<std::string> worksheet_for(const std::vector<std::string>& paths);

  // Applies --worksheet to the catalogs. This is for a command that reads no other table.
  void use_worksheet_for_catalogs() { catalogs_.use_worksheet(worksheet_for(catalogs_.paths())); }
  // Narrows the global options that count as used, for a command whose arguments make some of them
  // irrelevant.
  void only_uses(Uses uses) { uses_ = uses; }
  // Returns a warning for each option that was given but has had no effect.
  Diagnostics unused_option_warnings() const;

  const views::Style& style() const { return style_; }
  // Writes the diagnostics to standard error.
  void remark(const Diagnostics& diagnostics) const;

  // Returns a callback that draws a progress bar on standard error, or an empty one if that is not a
  // terminal.
  static analysis::Progress progress(std::string label);

  // Writes the command's result as text, JSON or a table (see views/view.hpp), to standard output or to the
  // -o file. Call it only once. It adds the notice about invented cards if the catalog had any, or if the
  // view's `recalls_invented_cards` says that stored games used them.
  template <class View>
  void show(const View& view) const {
    bool invented = catalogs_.used_invented();
    if constexpr (requires { view.recalls_invented_cards; })
      invented = invented || view.recalls_invented_cards;
    Forms forms{[&] { return render(view, views::AsText{style_}); },
                [&](const views::AsJson& out) { render(view, out); }};
    if constexpr (requires { render(view, views::AsTable{}); })
      forms.table = [&] { return render(view, views::AsTable{}); };
    show_forms(forms, invented);
  }

  // Prints the notice about invented cards on standard error, if any were used. This is for output whose
  // format has no room for the notice.
  void remark_on_invented() const;

  // Shows the view and returns the exit code for success.
  template <class View>
  Exit answer(const View& view) const {
    show(view);
    return Exit::done;
  }

 private:
  // The functions that render a view in each format. `table` is empty if the view has no table form.
  struct Forms {
    std::function<std::string()> text;
    std::function<void(const views::AsJson&)> json;
    std::function<Table()> table;
  };

  std::optional<std::string> first(const Parameter& parameter) const;

  std::string content_of(const Forms& forms, formats::FileType type, bool invented) const;
  void show_forms(const Forms& forms, bool invented) const;

  Arguments arguments_;
  views::Style style_;
  Surroundings surroundings_;
  Uses uses_ = arguments_.command->uses;
  bool may_have_read_workbook_ = false;
  app::Catalogs catalogs_;
  HouseRules rules_;
  std::optional<Seed> seed_;
};

}  // namespace steward::cli
