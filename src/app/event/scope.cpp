#include "app/event/scope.hpp"

#include "views/event/status.hpp"

namespace steward::app {

views::Receipt conclude(Session& session, const store::Description& description, tournament::Notices notices,
                        const std::string& if_unchanged) {
  const bool changed = session.commit(description);
  std::vector<std::string> lines{changed ? description.summary : if_unchanged};
  if (changed && !description.was.empty()) lines.push_back("Was: " + description.was);
  return {.event = session.event().name,
          .changed = changed,
          .lines = std::move(lines),
          .notices = std::move(notices),
          .next = views::next_command(session.event())};
}

tournament::Event read_event(const Scope& scope) {
  tournament::Event event = std::move(Session::to_read(scope.workspace).event());
  event.rules = event.rules.with(scope.rules);
  return event;
}

}  // namespace steward::app
