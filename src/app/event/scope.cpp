#include "app/event/scope.hpp"

#include <algorithm>

#include "base/prose.hpp"
#include "store/events.hpp"
#include "tournament/operations/log.hpp"
#include "tournament/operations/roster.hpp"
#include "tournament/ranking/doubts.hpp"
#include "tournament/schedule/next_step.hpp"
#include "views/json.hpp"

namespace steward::app {

namespace {

// Returns whether this change to a finished event makes a cut outdated. `event finish` cannot have asked
// about such a cut.
bool makes_a_cut_outdated(Session& session) {
  if (!session.saved().finished || !session.event().finished) return false;
  const auto is_unsettled = [&](const tournament::Division& division) {
    return tournament::outdated_cut(session.event(), division.id) &&
           !tournament::outdated_cut(session.saved(), division.id);
  };
  return std::ranges::any_of(session.saved().divisions, is_unsettled);
}

}  // namespace

views::Receipt conclude(Session& session, const store::Description& description, tournament::Notices notices,
                        const std::string& if_unchanged) {
  if (makes_a_cut_outdated(session)) {
    session.event().finished = false;
    notices.emplace_back("The event is no longer finished, as this changes who should have made the cut.");
  }
  const bool changed = session.commit(description);
  std::vector<std::string> lines{changed ? description.summary : if_unchanged};
  if (changed && !description.was.empty()) {
    lines.push_back("Was: " + description.was);
    for (const Diagnostic& cut : tournament::outdated_cuts(session.event()))
      notices.push_back(capitalised(cut.message) + "; " + cut.fix + ".");
  }
  Suggestion next = tournament::next_step(session.event());
  if (session.must_be_named()) {
    next.event = session.event().name;
    for (Message& notice : notices) notice.set_event(session.event().name);
  }
  return {.event = session.event().name,
          .changed = changed,
          .lines = std::move(lines),
          .notices = std::move(notices),
          .next = std::move(next)};
}

views::Receipt conclude_list(Session& session, const std::string& heading,
                             const std::vector<std::string>& parts, const std::string& was,
                             tournament::Notices notices) {
  views::Receipt receipt = conclude(session, {heading + ": " + and_list(parts), was}, std::move(notices),
                                    "Nothing new to record.");
  if (!receipt.changed || parts.size() == 1) return receipt;
  receipt.lines.front() = heading + ':';
  receipt.lines.insert(receipt.lines.begin() + 1, parts.begin(), parts.end());
  return receipt;
}

views::Receipt with_seed(views::Receipt receipt, const tournament::Event& event) {
  receipt.details = views::json_part({{"seed", event.seed}, {"finished", event.finished}});
  return receipt;
}

tournament::Event read_event(const Scope& scope) {
  Session session = Session::to_read(scope.workspace);
  return read_event(session, scope);
}

tournament::Event read_event(Session& session, const Scope& scope) {
  tournament::Event event = std::move(session.event());
  event.rules = event.rules.with(scope.rules);
  keep_only(scope.period, event);
  shorten_names(event, scope.names);
  return event;
}

tournament::Event earlier_event(Session& session, const std::string& name) {
  return store::load_event(session.database(), choose_event(store::list_events(session.database()), name,
                                                            IfAllFinished::take_latest));
}

}  // namespace steward::app
