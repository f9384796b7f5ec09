#include "store/integrity.hpp"

#include "base/names.hpp"
#include "store/failure.hpp"

namespace steward::store {

void require_intact(Database& database) {
  if (const Value verdict = database.value("PRAGMA integrity_check(1)"); verdict != Value("ok")) {
    throw damaged(tidy(verdict.as_text())).at({database.path()});
  }
  if (const Value table = database.value("PRAGMA foreign_key_check"); !table.is_null()) {
    throw damaged("a row of " + table.as_text() + " refers to one that is missing").at({database.path()});
  }
}

}  // namespace steward::store
