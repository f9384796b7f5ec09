// What the logs of the three other games share.
#pragma once

#include <algorithm>

#include "app/session.hpp"
#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/short_names.hpp"
#include "rules/record_names.hpp"
#include "views/receipt.hpp"

namespace steward::app {

// How a game is to be recorded.
struct LogTerms {
  std::optional<Date> date;  // else today, or that of the game that is corrected
  Overwrite overwrite = Overwrite::refused;
  std::optional<int> game;  // the one to correct; else the latest

  Consent consent;

  bool corrects() const { return overwrite == Overwrite::allowed; }
};

// A correction never starts an event.
Session session_for(const Workspace& workspace, const LogTerms& terms, const std::string& name_if_new);

// Warnings of names that may be mistyped, and of a table that the game was perhaps meant for.
Diagnostics warnings_before_recording(Session& session, events::EventGame game,
                                      const std::vector<std::string>& names);

// The question about a game that may have been typed before.
Error same_game_as(int number);

Error no_such_game(const std::string& event, std::optional<int> number, const Suggestion& listing);

// The game with this number, or else the latest. `listing` shows them.
template <class Record>
Record game_among(Session& session, const std::vector<Record>& records, std::optional<int> number,
                  const Suggestion& listing) {
  const auto found = std::find_if(records.rbegin(), records.rend(), [&](const Record& record) {
    return record.number == number.value_or(record.number);
  });
  if (found == records.rend()) throw no_such_game(session.event().name, number, listing);
  return *found;
}

template <class Record>
std::vector<Record> with_names(NameStyle style, std::vector<Record> records) {
  std::vector<std::string*> names;
  for (Record& record : records) append(names, names_in(record));
  shorten_names(names, style);
  return records;
}

// Once a game's rows are erased.
views::Receipt conclude_removal(Session& session, const std::string& what, const std::string& was);

}  // namespace steward::app
