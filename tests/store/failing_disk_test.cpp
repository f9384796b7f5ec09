// Fails each write and sync of a command in turn, through a VFS that wraps the real one.
#include <functional>
#include <map>

#include <gtest/gtest.h>
#include <sqlite3.h>

#include "app/event/entries.hpp"
#include "app/event/history.hpp"
#include "app/event/lifecycle.hpp"
#include "app/event/maintenance.hpp"
#include "app/event/players.hpp"
#include "app/event/results.hpp"
#include "app/event/rounds.hpp"
#include "base/error.hpp"
#include "formats/text_file.hpp"
#include "store/database.hpp"
#include "support/errors.hpp"
#include "support/scratch.hpp"

namespace steward::app {
namespace {

// While one exists, the disk works for `healthy` operations and then fails for good.
class FailingDisk {
 public:
  FailingDisk(int healthy, int code) : left_(healthy), code_(code) {
    current_ = this;
    vfs_.zName = "failing";
    vfs_.xOpen = open;
    vfs_.xDelete = [](sqlite3_vfs*, const char* name, int sync) {
      return current_->fails() ? SQLITE_IOERR_DELETE : current_->real_->xDelete(current_->real_, name, sync);
    };
    sqlite3_vfs_register(&vfs_, 1);
  }
  FailingDisk(const FailingDisk&) = delete;
  FailingDisk& operator=(const FailingDisk&) = delete;
  ~FailingDisk() {
    sqlite3_vfs_unregister(&vfs_);
    sqlite3_vfs_register(real_, 1);
  }

  bool has_failed() const { return left_ < 0; }

 private:
  struct Methods : sqlite3_io_methods {
    const sqlite3_io_methods* real;
  };

  static const sqlite3_io_methods& real(sqlite3_file* file) {
    return *static_cast<const Methods*>(file->pMethods)->real;
  }
  bool fails() { return --left_ < 0; }

  static int open(sqlite3_vfs* /*vfs*/, const char* name, sqlite3_file* file, int flags, int* out) {
    const int status = current_->real_->xOpen(current_->real_, name, file, flags, out);
    if (status != SQLITE_OK) return status;
    Methods& methods =
        current_->methods_.try_emplace(file->pMethods, Methods{*file->pMethods, file->pMethods})
            .first->second;
    methods.xWrite = [](sqlite3_file* f, const void* data, int size, sqlite3_int64 offset) {
      return current_->fails() ? current_->code_ : real(f).xWrite(f, data, size, offset);
    };
    methods.xSync = [](sqlite3_file* f, int how) {
      return current_->fails() ? SQLITE_IOERR_FSYNC : real(f).xSync(f, how);
    };
    file->pMethods = &methods;
    return status;
  }

  static inline FailingDisk* current_ = nullptr;
  sqlite3_vfs* real_ = sqlite3_vfs_find(nullptr);
  sqlite3_vfs vfs_ = *real_;
  std::map<const sqlite3_io_methods*, Methods> methods_;
  int left_;
  int code_;
};

class FailingWrites : public ::testing::TestWithParam<int> {
 protected:
  // Runs the command on a disk that fails one step later each time, until it gets through.
  void survive(const std::function<void()>& command) const {
    const std::string before = testing::bytes_of(scope.workspace.database);
    for (int healthy = 0;; ++healthy) {
      try {
        const FailingDisk disk(healthy, GetParam());
        command();
        EXPECT_FALSE(disk.has_failed()) << "a failure went unreported";
        EXPECT_GT(healthy, 3);
        return;
      } catch (const Error& error) {
        testing::log_code(error);
        ASSERT_TRUE(error.cause().code == "disk-error" || error.cause().code == "disk-full") << error.what();
      }
      check_database(scope.workspace);
      ASSERT_TRUE(testing::bytes_of(scope.workspace.database) == before)
          << "after " << healthy << " operations";
    }
  }

  testing::Scratch folder;
  Scope scope{{folder / "test.db", "Day"}, {}, Seed{1}};
  Catalogs catalogs{{}};
};

TEST_P(FailingWrites, LeaveTheEarlierDataIntact) {
  start_event(scope, {.name = "Earlier"});
  survive([&] { start_event(scope, {.name = "Day"}); });
  survive([&] { add_players(scope, catalogs, {"Ann", "Ben", "Cara"}, {}, {}); });
  survive([&] { pair_round(scope, {}); });
  survive([&] { report_result(scope, {.table = 1, .result = tournament::MatchResult{{2, 1}}}, {}); });
  survive([&] { undo(scope.workspace); });
}

// Only a failure of the very last sync leaves it open whether the change was saved, and `disk-error` says so.
TEST_P(FailingWrites, DeleteAllOfAnEventOrNothing) {
  start_event(scope, {.name = "Day"});
  add_players(scope, catalogs, {"Secret"}, {}, {});
  const std::string before = testing::bytes_of(scope.workspace.database);
  int healthy = 0;
  std::string code;
  for (; testing::bytes_of(scope.workspace.database) == before; ++healthy) {
    code.clear();
    try {
      const FailingDisk disk(healthy, GetParam());
      delete_event(scope.workspace, "Day", Consent::to_everything());
    } catch (const Error& error) {
      code = error.cause().code;
    }
    check_database(scope.workspace);
  }
  EXPECT_GT(healthy, 3);
  EXPECT_NE(code, "disk-full") << "which says that nothing was changed";
  EXPECT_EQ(testing::bytes_of(scope.workspace.database).find("Secret"), std::string::npos);
}

TEST_P(FailingWrites, LeaveAnOlderFileAsItWasOrUpgraded) {
  const std::string& path = scope.workspace.database;
  for (const char* name : {"schema-1", "logs-2"}) {
    const std::string old = testing::bytes_of(std::string("tests/fixtures/databases/") + name + ".sqlite");
    formats::write_bytes(path, old);
    int healthy = 0;
    // Every third step is enough to fail in each part of the upgrade, and keeps the test quick.
    for (; testing::bytes_of(path) == old; healthy += 3) {
      try {
        const FailingDisk disk(healthy, GetParam());
        const store::Database upgraded(path, store::Access::write);
      } catch (const Error& error) {
        ASSERT_TRUE(error.cause().code == "disk-error" || error.cause().code == "disk-full") << error.what();
      }
      // This rolls back what the failure left half written, and upgrades only a copy in memory.
      const store::Database recovered(path, store::Access::copy);
    }
    EXPECT_GT(healthy, 30) << name;
    const std::string upgraded = testing::bytes_of(path);
    check_database(scope.workspace);
    EXPECT_TRUE(testing::bytes_of(path) == upgraded) << "the upgrade of " << name << " was not whole";
  }
}

INSTANTIATE_TEST_SUITE_P(Causes, FailingWrites, ::testing::Values(SQLITE_IOERR_WRITE, SQLITE_FULL));

}  // namespace
}  // namespace steward::app
