// A Session is one command's access to one event: it loads the event, the command changes it, and commit()
// saves it. All of that is one transaction, so a command that throws has changed nothing.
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
#include "tournament/people/sign_up.hpp"

namespace steward::app {

Date today();
tournament::Instant now();

// Opens the workspace's database. If that upgrades the file, the user is told through `workspace.remark`.
store::Database open_database(const Workspace& workspace, store::Access access);

class Session {
 public:
  // Opens the named event, else the only unfinished one, else the latest.
  static Session to_read(const Workspace& workspace);
  // Opens the same event as to_read, but for writing, in order to reopen it.
  static Session to_reopen(const Workspace& workspace);
  // Opens the named tournament, or else the only unfinished one. Throws an Error if the event is a log.
  static Session to_change(const Workspace& workspace);
  // Like to_change, but the event may also be a log.
  static Session to_change_any(const Workspace& workspace);
  // Starts a new event. The file is not opened, or made, until something is written.
  static Session to_start(const Workspace& workspace, tournament::Event event);
  // Opens the event with exactly the name of `fresh`, or else starts `fresh` as a new one.
  static Session to_resume(const Workspace& workspace, tournament::Event fresh);

  // These two are for a caller that has opened the file, and chosen or made the event itself.
  Session(store::Database database, EventEntries events, store::EventId id, store::Access access);
  Session(Workspace workspace, std::optional<store::Database> database, tournament::Event fresh);

  tournament::Event& event() { return event_; }
  // Returns the event as the file holds it. It is empty for a new event, and in a session that only reads.
  const tournament::Event& saved() const { return saved_; }
  bool is_new() const { return is_new_; }

  // Returns whether a command without --event would reach another event.
  bool must_be_named() const;
  // Returns the error with advice that the user can follow. Suggested commands get --event where they need
  // it. If the event is new, and so will never be stored, they are replaced by advice to correct the file.
  Error with_usable_advice(const Error& error) const;
  // The attachments and the answers that are to be stored with this change.
  tournament::Attachments& attachments() { return attachments_; }
  tournament::Remembered& remembered() { return remembered_; }
  std::optional<tournament::RegisteredDeck> deck_of(tournament::PlayerId player);

  // These give access to the rows that the Event does not hold. database() opens the file if necessary.
  store::Database& database();
  store::EventId id();

  // Saves whatever has changed, as one entry in the history. Returns false if nothing has changed.
  bool commit(const store::Description& description);

 private:
  static Session open(const Workspace& workspace, store::Access access, IfAllFinished otherwise);

  Workspace workspace_;  // Where a new event is to be stored.
  std::unique_ptr<store::Database> database_;
  EventEntries events_;  // The file's events, once it is open.
  std::optional<store::EventId> id_;
  bool is_new_ = false;
  tournament::Event event_;
  tournament::Event saved_;  // The event as the file holds it. It stays empty in a session that only reads.
  tournament::Attachments attachments_;
  tournament::Remembered remembered_;
};

}  // namespace steward::app
