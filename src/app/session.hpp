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
  // The named event, else the only unfinished one, else the latest.
  static Session to_read(const Workspace& workspace, Wanted wanted = Wanted::tournament);
  // As to_read, for writing: to reopen an event.
  static Session to_revisit(const Workspace& workspace);
  // The named event, else the only unfinished one.
  static Session to_change(const Workspace& workspace, Wanted wanted = Wanted::tournament);

  // A new event. The file is not opened, or made, until something is written.
  static Session to_start(const Workspace& workspace, tournament::Event event);
  // The event with exactly the name of `fresh`, or else `fresh` as a new one.
  static Session to_resume(const Workspace& workspace, tournament::Event fresh);
  // For the other games' records: as to_change, but starts an event if none is running or none has that name.
  static Session to_record(const Workspace& workspace, const std::string& name_if_new);

  tournament::Event& event() { return event_; }
  // The event as the file holds it.
  const tournament::Event& saved() const { return saved_; }
  bool is_new() const { return is_new_; }
  bool is_log() const { return is_log_; }
  // Whether a command without --event would reach another event.
  bool must_be_named() const {
    return event_.finished ? others_ != Others::none_later : others_ == Others::running;
  }
  // The error, with suggestions that reach this event; or without them, if the event will now never be
  // stored.
  Error with_reachable_fix(const Error& error) const;
  store::Attachments& attachments() { return attachments_; }
  std::optional<tournament::RegisteredDeck> deck_of(tournament::PlayerId player);

  // For rows outside the Event value.
  store::Database& database();
  store::EventId id();
  store::Change& change();

  // Saves whatever differs, as one entry in the history. False if nothing did.
  bool commit(const store::Description& description);

 private:
  enum class Others { none_later, later, running };

  static Session open(const Workspace& workspace, store::Access access, IfAllFinished otherwise,
                      Wanted wanted = Wanted::tournament);
  Session(std::unique_ptr<store::Database> database, const EventEntries& events, store::EventId id,
          store::Access access);
  Session(Workspace workspace, std::unique_ptr<store::Database> database, tournament::Event fresh);
  void open_new();
  void note_others(const EventEntries& events);
  store::Change& save();

  Workspace workspace_;  // where a new event is to be stored
  std::unique_ptr<store::Database> database_;
  std::optional<store::EventId> id_;
  bool is_new_ = false;
  bool is_log_ = false;
  Others others_ = Others::none_later;
  tournament::Event event_;
  tournament::Event saved_;  // what the file holds; left empty by to_read
  store::Attachments attachments_;
  std::unique_ptr<store::Change> change_;
};

}  // namespace steward::app
