#include "app/logs.hpp"

#include <fmt/format.h>

#include "store/names.hpp"

namespace steward::app {

Session session_for(const Workspace& workspace, const LogTerms& terms, const std::string& name_if_new) {
  return terms.corrects() ? Session::to_change(workspace, Wanted::any)
                          : Session::to_record(workspace, name_if_new);
}

Error no_such_game(const std::string& event, std::optional<int> number, const std::string& command) {
  return refused("nothing-to-correct",
                 number ? fmt::format("{} has no game {}", event, *number) : event + " has no such game yet",
                 suggest(command) + " shows what is recorded");
}

views::Receipt conclude_removal(Session& session, const std::string& what, const std::string& was) {
  tournament::Event& event = session.event();
  views::Receipt receipt{.event = event.name,
                         .changed = true,
                         .lines = {fmt::format("Removed {} from {}.", what, event.name), "Was: " + was}};
  // With nothing in it, it would be taken for a tournament.
  if (event.players.empty() && store::names_by_game(session.database(), session.id()).empty()) {
    event.finished = true;
    receipt.notices = {"That was its only game, so the log is closed."};
  }
  session.commit({"Removed " + what, was});
  return receipt;
}

}  // namespace steward::app
