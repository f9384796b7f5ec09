// The `history`, `undo` and `redo` commands.
#pragma once

#include "app/workspace.hpp"
#include "base/error.hpp"
#include "views/event/history.hpp"
#include "views/receipt.hpp"

namespace steward::app {

views::History history_of(const Workspace& workspace);
views::Receipt undo(const Workspace& workspace, const Consent& consent = {});

views::Receipt redo(const Workspace& workspace);

}  // namespace steward::app
