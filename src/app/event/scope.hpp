// The options and helpers that all event commands share.
#pragma once

#include <optional>

#include "app/session.hpp"
#include "base/error.hpp"
#include "base/short_names.hpp"
#include "views/receipt.hpp"

namespace steward::app {

// The global options. Commands that start an event or change its settings store the rules and the seed. For
// any other command they apply to that command alone.
struct Scope {
  Workspace workspace;
  HouseRules rules;
  std::optional<Seed> seed;
  NameStyle names = NameStyle::full;  // used only by commands that show the event
  Consent consent;
  tournament::Period period;  // the dates to show of a log
};

// Commits the session and returns a receipt with the summary, or with `if_unchanged` if there was nothing to
// save.
views::Receipt conclude(Session& session, const store::Description& description, tournament::Notices notices,
                        const std::string& if_unchanged = "There was nothing to change.");

// Like conclude, for a change with many parts. The receipt has the heading, such as "Added 3 players", and
// then each part on a line of its own.
views::Receipt conclude_list(Session& session, const std::string& heading,
                             const std::vector<std::string>& parts, const std::string& was,
                             tournament::Notices notices);

// Puts the event's seed in the receipt's JSON details. Commands that can start an event use this, as the seed
// may have just been generated.
views::Receipt with_seed(views::Receipt receipt, const tournament::Event& event);

// These return the event for display, with the scope's house rules, period and style of names applied. The
// second moves the event out of the session.
tournament::Event read_event(const Scope& scope);
tournament::Event read_event(Session& session, const Scope& scope);

// Loads another event from the same database, by its name.
tournament::Event earlier_event(Session& session, const std::string& name);

}  // namespace steward::app
