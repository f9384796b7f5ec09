// Erases one child's name from a database, and leaves their results under another.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "store/erasure.hpp"
#include "tournament/event/event.hpp"

namespace steward::store {

// Returns whether a player of this whole name was once entered, and has since been removed, renamed or
// undone.
bool was_entered(Database& database, const std::string& name);

// Erases these names from every event, history line, deck and sheet, and from steward's own copies, and
// commits. Entries of anyone but `person` keep their names, even if they are the same. The latest name comes
// first.
OtherCopies forget(Database& database, const std::vector<std::string>& names,
                   std::optional<tournament::PersonId> person);

}  // namespace steward::store
