// One run of one command: its arguments, read as their types, and its way to the screen.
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
  std::vector<std::string> get(const Texts& parameter) const;
  std::optional<int> get(const Number& parameter) const;
  std::vector<int> get(const Numbers& parameter) const;
  std::optional<Date> get(const Day& parameter) const;

  template <class Enum>
  std::optional<Enum> get(const Choice<Enum>& parameter) const {
    const auto word = first(parameter);
    if (!word) return std::nullopt;
    return static_cast<Enum>(require_word(parameter.choices, *word, parameter.long_name()));
  }

  // Throws if more than one of these was given.
  void at_most_one_of(const std::vector<Parameter>& parameters) const;
  Error usage_error(std::string message) const;

  const Surroundings& surroundings() const { return surroundings_; }
  // Throws where standard input holds the desk's lines.
  void require_own_input() const;
  app::Workspace workspace() const;
  Consent consent() const { return has(global::force) ? Consent::to_everything() : surroundings_.consent; }
  app::Catalogs& catalogs() { return catalogs_; }
  const HouseRules& rules() const { return rules_; }
  // Whether this rule can make a difference to the command.
  bool obeys(Rule rule) const { return uses_.has(rule); }
  std::optional<Seed> given_seed() const { return seed_; }
  // The given seed, or a fresh one. Whatever uses it must show it.
  Seed seed() const;
  // The file that -o names. Empty for standard output, by whatever name.
  std::optional<std::string> output_path() const;
  // Writes a file for the user, and returns a note if a copy was kept of what it held.
  [[nodiscard]] Diagnostics save(const std::string& path, std::string bytes) const;
  // What a table is written as, by the name of that file, else by --csv or --json, else as `usual`.
  formats::FileType table_type(formats::FileType usual) const;
  // A file to read a table from, with --worksheet.
  formats::TablePath table_path(const std::string& path);
  std::optional<std::string> worksheet_for(const std::vector<std::string>& paths);

  // For a command that reads no other table.
  void use_worksheet_for_catalogs() { catalogs_.use_worksheet(worksheet_for(catalogs_.paths())); }
  // For a command that, with these arguments, has less use for the global options than it can have.
  void only_uses(Uses uses) { uses_ = uses; }
  // A warning for each option that was given and has made no difference.
  Diagnostics idle_options() const;

  const views::Style& style() const { return style_; }
  // Writes these to standard error.
  void remark(const Diagnostics& diagnostics) const;

  // Draws a bar on standard error, if that is a terminal.
  static analysis::Progress progress(std::string label);

  // The command's result, as text, JSON or a table (see views/view.hpp), on the screen or in the file of -o.
  // Call it once. It adds the notice about invented cards if the catalog had them, or if the view
  // `recalls_invented_cards` from the database.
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

  // That notice on standard error, beside output that has no room for it.
  void remark_on_invented() const;

  // Shows the view, for a command that ends well.
  template <class View>
  Exit answer(const View& view) const {
    show(view);
    return Exit::done;
  }

 private:
  // What a view can be shown as. `table` is empty if it is none.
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
