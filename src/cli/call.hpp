// One run of one command: its arguments, read as their types, and its way to the screen.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "analysis/parallel.hpp"
#include "app/catalogs.hpp"
#include "app/workspace.hpp"
#include "base/error.hpp"
#include "base/random.hpp"
#include "cli/parser.hpp"
#include "rules/core/house_rules.hpp"
#include "views/view.hpp"

namespace steward::cli {

class Call {
 public:
  // Checks the global options, so that a wrong one stops the command before it changes anything.
  Call(Arguments arguments, views::Style style);

  const Command& command() const { return *arguments_.command; }
  bool has(const Parameter& parameter) const { return arguments_.values.contains(parameter.name); }
  bool has_any(const std::vector<Parameter>& parameters) const;
  std::optional<std::string> get(const Text& parameter) const { return first(parameter); }
  std::vector<std::string> get(const Texts& parameter) const;
  std::optional<int> get(const Number& parameter) const;
  std::vector<int> get(const Numbers& parameter) const;

  template <class Enum>
  std::optional<Enum> get(const Choice<Enum>& parameter) const {
    const auto word = first(parameter);
    if (!word) return std::nullopt;
    return static_cast<Enum>(require_word(parameter.choices, *word, parameter.long_name()));
  }

  // Throws if more than one of these was given.
  void at_most_one_of(const std::vector<Parameter>& parameters) const;
  Error usage_error(std::string message) const;

  app::Workspace workspace() const;
  app::Catalogs& catalogs() { return catalogs_; }
  const HouseRules& rules() const { return rules_; }
  std::optional<Seed> given_seed() const { return seed_; }
  // The given seed, or a fresh one. Whatever uses it must show it.
  Seed seed() const;
  const views::Style& style() const { return style_; }
  // Writes these to standard error.
  void remark(const Diagnostics& diagnostics) const;

  // Draws a bar on standard error, if that is a terminal.
  static analysis::Progress progress(std::string label);

  // The command's result, as text, JSON or CSV (see views/view.hpp). Call it once. It adds the notice about
  // invented cards if the catalog had them, or if the view `recalls_invented_cards` from the database.
  template <class View>
  void show(const View& view) const {
    bool invented = catalogs_.used_invented();
    if constexpr (requires { view.recalls_invented_cards; })
      invented = invented || view.recalls_invented_cards;
    if (has(global::json)) return show_json([&](const views::AsJson& out) { render(view, out); }, invented);
    if constexpr (requires { render(view, views::AsTable{}); }) {
      if (has(global::csv)) return show_csv(render(view, views::AsTable{}), invented);
    }
    show_text(render(view, views::AsText{style_}), invented);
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
  std::optional<std::string> first(const Parameter& parameter) const;

  static void show_text(const std::string& text, bool invented);
  void show_json(const std::function<void(const views::AsJson&)>& fill, bool invented) const;
  static void show_csv(const Table& table, bool invented);

  Arguments arguments_;
  views::Style style_;
  app::Catalogs catalogs_;
  HouseRules rules_;
  std::optional<Seed> seed_;
};

}  // namespace steward::cli
