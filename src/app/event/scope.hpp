// What every use case of an event shares.
#pragma once

#include <optional>

#include "app/session.hpp"
#include "base/error.hpp"
#include "base/short_names.hpp"
#include "views/receipt.hpp"

namespace steward::app {

// The global options. Commands that start or set an event store the rules and the seed; for any other they
// hold for that command alone.
struct Scope {
  Workspace workspace;
  HouseRules rules;
  std::optional<Seed> seed;
  NameStyle names = NameStyle::full;  // for what only shows the event
  Consent consent;
  tournament::Period period;  // For showing a log.
};

// Commits, and answers with the summary, or with `if_unchanged` when there was nothing to save.
views::Receipt conclude(Session& session, const store::Description& description, tournament::Notices notices,
                        const std::string& if_unchanged = "Nothing changed: it was already so.");

// The same for a change with many parts: "Added 3 players", then each on a line of its own.
views::Receipt conclude_list(Session& session, const std::string& heading,
                             const std::vector<std::string>& parts, const std::string& was,
                             tournament::Notices notices);

// For the commands that can start an event, whose seed may be a fresh one.
views::Receipt with_seed(views::Receipt receipt, const tournament::Event& event);

// An event to read, with the scope's house rules on top of its own, and its style of names.
tournament::Event read_event(const Scope& scope);
tournament::Event read_event(Session& session, const Scope& scope);

// Another event of the same file, by its name.
tournament::Event earlier_event(Session& session, const std::string& name);

}  // namespace steward::app
