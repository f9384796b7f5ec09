// The worked cases' cards and lists, for tests that change a line and look at what follows.
#pragma once

#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "app/catalogs.hpp"
#include "app/revival/decks.hpp"
#include "base/prose.hpp"

namespace steward::testing {

inline CardSet case_cards() {
  return app::Catalogs({"tests/fixtures/cases/catalog.yaml"}).required_cards(Game::revival);
}

inline const revival::Catalog& case_catalog() {
  static const revival::Catalog catalog(case_cards());
  return catalog;
}

struct Edit {
  std::string_view from;
  std::string_view to;
};

inline std::string case_list(const std::string& name, const std::vector<Edit>& edits = {}) {
  std::string text = formats::read_text("tests/fixtures/cases/decks/" + name + ".txt").text;
  for (const auto& [from, to] : edits) {
    const auto at = text.find(from);
    EXPECT_NE(at, std::string::npos) << name << " has no " << from;
    text.replace(at, from.size(), to);
  }
  return text;
}

// "deck-size unknown-card": the codes of one severity, in order.
inline std::string codes(const Diagnostics& diagnostics, Severity severity = Severity::error) {
  std::vector<std::string> found;
  for (const Diagnostic& diagnostic : diagnostics) {
    if (diagnostic.severity == severity) found.push_back(diagnostic.code);
  }
  return join(found, " ");
}

// Every message and fix, one to a line.
inline std::string words_of(const Diagnostics& diagnostics) {
  std::string words;
  for (const Diagnostic& diagnostic : diagnostics)
    words += diagnostic.message + '\n' + diagnostic.fix.text() + '\n';
  return words;
}

}  // namespace steward::testing
