#include "store/failure.hpp"

#include <fmt/format.h>
#include <sqlite3.h>

namespace steward::store {

Error explain_failure(int sqlite_code, std::string_view sqlite_message) {
  constexpr int primary_code = 0xFF;
  switch (sqlite_code & primary_code) {
    case SQLITE_NOTADB: return not_ours();
    case SQLITE_BUSY:
    case SQLITE_LOCKED:
      return bad_input("database-locked",
                       "another program is keeping the database locked; nothing was changed",
                       "close that program, then try again");
    case SQLITE_READONLY:
    case SQLITE_PERM:
      return bad_input("database-read-only", "the database or its folder is read-only; nothing was changed",
                       "make both writable, or copy the file elsewhere and give it with --db");
    case SQLITE_FULL:
      return bad_input("disk-full", "the disk is full; nothing was changed",
                       "make some room, then try again");
    case SQLITE_CANTOPEN:
      return bad_input("database-unreadable", "the database cannot be opened",
                       "check that it is a file, and that its folder exists and is yours to write in");
    case SQLITE_IOERR:
      return bad_input("disk-error", "reading or writing the disk failed; earlier changes are safe",
                       "check the drive and its free space; " + suggest("history") +
                           " shows whether this change was saved");
    default: return damaged(sqlite_message);
  }
}

Error damaged(std::string_view detail) {
  return bad_input("database-damaged",
                   fmt::format("the database is damaged ({}); nothing was changed", detail),
                   "go back to your latest backup with " + suggest("event restore", {blank("FILE")}) +
                       ", which keeps a copy of this file");
}

Error not_ours() {
  return bad_input("not-our-database", "this is not a steward database, so it was left untouched",
                   "name another file with --db");
}

}  // namespace steward::store
