#include "store/database.hpp"

#include <gtest/gtest.h>

#include "store/migrations.hpp"
#include "support/errors.hpp"
#include "support/scratch.hpp"

namespace steward::store {
namespace {

using namespace steward::testing;

class DatabaseFile : public ::testing::Test {
 protected:
  void SetUp() override { Database(path, Access::create).commit(); }

  static std::vector<Migration> with_next(const Migration& next) {
    std::vector<Migration> migrations(built_in_migrations().begin(), built_in_migrations().end());
    migrations.push_back(next);
    return migrations;
  }

  Scratch folder;
  std::string path = folder / "test.db";
};

TEST_F(DatabaseFile, EveryTableIsStrictAndKeyedByEvent) {
  Database database(path, Access::read);
  const auto tables =
      database.rows("SELECT name, strict FROM pragma_table_list WHERE name NOT LIKE 'sqlite%'");
  EXPECT_GT(tables.size(), 10U);
  for (const Row& table : tables) {
    EXPECT_TRUE(table["strict"].as_bool()) << table["name"].as_text();
    // These two belong to the whole file.
    if (table["name"] == Value("undo_barriers") || table["name"] == Value("last_person")) continue;
    EXPECT_EQ(database.value("SELECT name FROM pragma_table_info(?) WHERE pk = 1", {table["name"]}),
              Value("event_id"));
  }
}

TEST_F(DatabaseFile, ForeignKeysAreEnforced) {
  Database database(path, Access::write);
  EXPECT_TRUE(
      mentions(error_of([&] { database.run("INSERT INTO house_rules VALUES (7, 'a', 'b')"); }).message,
               "FOREIGN KEY"));
}

TEST_F(DatabaseFile, OnlyTheMissingMigrationsRunAndAnOlderProgramThenRefuses) {
  const auto migrations = with_next({"CREATE TABLE later (x INTEGER) STRICT"});
  {
    Database database(path, Access::write);
    migrate(database, migrations);
    migrate(database, migrations);
    EXPECT_EQ(schema_version(database, migrations), std::ssize(migrations));
    database.commit();
  }
  const std::string newer = bytes_of(path);
  EXPECT_EQ(error_of([&] { Database(path, Access::write); }).code, "newer-database");
  EXPECT_TRUE(bytes_of(path) == newer);
}

TEST_F(DatabaseFile, AFailedMigrationChangesNothing) {
  const std::string before = bytes_of(path);
  error_of([&] {
    Database database(path, Access::write);
    migrate(database, with_next({"CREATE TABLE later (x INTEGER) STRICT", "not SQL"}));
  });
  EXPECT_TRUE(bytes_of(path) == before);
}

TEST_F(DatabaseFile, ALockHeldTooLongIsNamed) {
  const Database holder(path, Access::write);
  EXPECT_EQ(error_of([&] { Database(path, Access::write, std::chrono::milliseconds(20)); }).code,
            "database-locked");
}

}  // namespace
}  // namespace steward::store
