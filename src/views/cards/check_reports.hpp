// The reports of `deck check` and `catalog check`. A file that could not be read is an error and not a
// result, so the text form omits its diagnostics, which go to standard error.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/diagnostic.hpp"
#include "rules/core/format.hpp"
#include "views/view.hpp"

namespace steward::views {

struct DeckResult {
  struct Card {
    std::string name;
    int count = 0;
  };

  std::string file;
  revival::DeckVerdict verdict = revival::DeckVerdict::unreadable;
  std::optional<revival::Format> format;
  std::string name;
  int size = 0;  // without Field Events
  std::vector<Card> cards;
  Diagnostics diagnostics;
  std::optional<std::string> player;  // who handed it in, at an event
  std::vector<std::string> passed;    // what was found right, if the list has no errors
};

struct DeckReport {
  std::vector<DeckResult> results;
  Diagnostics passed_over;

  Diagnostics all() const;
  Diagnostics unreadable() const;
  // Returns a line such as "3 deck lists: 2 legal, 1 illegal".
  std::string summary() const;
};

std::string render(const DeckReport& report, const AsText&);
void render(const DeckReport& report, const AsJson& out);
Table render(const DeckReport& report, AsTable);

struct CatalogReport {
  int files = 0;
  int cards = 0;
  Diagnostics faults;
  Diagnostics unreadable_files;

  Diagnostics all() const;
  const Diagnostics& unreadable() const { return unreadable_files; }
  std::string summary() const;
};

std::string render(const CatalogReport& report, const AsText&);
void render(const CatalogReport& report, const AsJson& out);

}  // namespace steward::views
