// One command's hold on one event: it loads, the command decides, commit() saves. All of that is one
// transaction, so a command that throws has changed nothing.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "app/event_choice.hpp"
#include "app/workspace.hpp"
#include "base/error.hpp"
#include "store/attachments.hpp"
#include "store/change.hpp"
#include "tournament/event/event.hpp"

namespace steward::app {

Date today();
tournament::Instant now();

// Says so if that upgrades the file.
store::Database open_database(const Workspace& workspace, store::Access access);

class Session {
 public:
  // Opens the named event, else the only unfinished one, else the latest.
  static Session to_read(const Workspace& workspace);
  // Opens the same event as to_read, but for writing, in order to reopen it.
  static Session to_revisit(const Workspace& workspace);
  // Opens the named event, else the only unfinished one. Throws an Error if that is a log.
  static Session to_change(const Workspace& workspace);
  // The same, for a change that a log can take too.
  static Session to_change_any(const Workspace& workspace);
  // Starts a new event. The file is not opened, or made, until something is written.
  static Session to_start(const Workspace& workspace, tournament::Event event);
  // Opens the event with exactly the name of `fresh`, or else starts `fresh` as a new one.
  static Session to_resume(const Workspace& workspace, tournament::Event fresh);

  // These two are for a caller that has opened the file, and chosen or made the event itself.
  Session(store::Database database, EventEntries events, store::EventId id, store::Access access);
  Session(Workspace workspace, std::optional<store::Database> database, tournament::Event fresh);

  tournament::Event& event() { return event_; }
  // The event as the file holds it.
  const tournament::Event& saved() const { return saved_; }
  bool is_new() const { return is_new_; }

  // Whether a command without --event would reach another event.
  bool must_be_named() const;
  // The error, with suggestions that reach this event; or without them, if the event will now never be
  // stored.
  Error with_reachable_fix(const Error& error) const;
  // The attachments that are to be stored with this change.
  tournament::Attachments& attachments() { return attachments_; }
  std::optional<tournament::RegisteredDeck> deck_of(tournament::PlayerId player);

  // For rows outside the Event value.
  store::Database& database();
  store::EventId id();

  // Saves whatever differs, as one entry in the history. False if nothing did.
  bool commit(const store::Description& description);

 private:
  static Session open(const Workspace& workspace, store::Access access, IfAllFinished otherwise);

  Workspace workspace_;  // Where a new event is to be stored.
  std::unique_ptr<store::Database> database_;
  EventEntries events_;  // All that the file holds, once it is open.
  std::optional<store::EventId> id_;
  bool is_new_ = false;
  tournament::Event event_;
  tournament::Event saved_;  // What the file holds. It stays empty for reading.
  tournament::Attachments attachments_;
};

}  // namespace steward::app
