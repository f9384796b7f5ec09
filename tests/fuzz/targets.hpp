#pragma once

#include <span>
#include <string>
#include <string_view>

#include "base/error.hpp"
#include "cli/command_line.hpp"
#include "views/diagnostics.hpp"

namespace steward::fuzz {

// One parser, and the checker or referee behind it. It runs in an empty folder, and may throw only an Error.
struct Target {
  // An input that can name files is not run if it could name one outside that folder.
  enum class Names { nothing, files };

  std::string_view name;
  void (*run)(const std::string& bytes) = nullptr;
  Names names = Names::nothing;
};

std::span<const Target> targets();

// Puts a view into words, and into JSON.
template <class View>
void show(const View& view) {
  const views::Style style = cli::style_for({});
  render(view, views::AsText{style});
  views::as_json(view, style);
}

// Whether `step` ran to its end. Its Error, if any, is put into words as it would be for a user.
template <class Step>
bool attempt(const Step& step) {
  try {
    step();
    return true;
  } catch (const Error& error) {
    show(error);
    return false;
  }
}

}  // namespace steward::fuzz
