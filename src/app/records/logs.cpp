#include "app/records/logs.hpp"

#include <fmt/format.h>

#include "app/event/names.hpp"
#include "store/names.hpp"
#include "tournament/schedule/next_step.hpp"
#include "tournament/schedule/schedule.hpp"

namespace steward::app {

Session session_for(const Workspace& workspace, const LogTerms& terms, const std::string& name_if_new) {
  return terms.corrects() ? Session::to_change(workspace, Wanted::any)
                          : Session::to_record(workspace, name_if_new);
}

Diagnostics warnings_before_recording(Session& session, events::EventGame game,
                                      const std::vector<std::string>& names) {
  Diagnostics warnings = names_like_others(store::all_names(session.database()), names, names);
  const tournament::Event& event = session.event();
  if (event.game() == game && !open_matches(event).empty()) {
    warnings.warning(
        "not-reported", {},
        "this game is kept beside the rounds of " + event.name + ", and is in none of its standings",
        "for a table's result, use " + suggest("undo") + ", and then " + tournament::next_step(event));
  }
  return warnings;
}

Error same_game_as(int number) {
  return question("same-scores", fmt::format("game {} has the same players and result", number),
                  {go_on("record it as another game")});
}

Error no_such_game(const std::string& event, std::optional<int> number, const Suggestion& listing) {
  return refused("nothing-to-correct",
                 number ? fmt::format("{} has no game {}", event, *number) : event + " has no such game yet",
                 listing + " shows what is recorded");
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
