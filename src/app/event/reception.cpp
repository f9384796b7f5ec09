#include "app/event/reception.hpp"

#include <utility>

#include "base/lists.hpp"
#include "base/names.hpp"
#include "store/people.hpp"

namespace steward::app {

using namespace tournament;

Reception::Reception(Session& session, const Consent& consent)
    : session_(session),
      answers_(consent),
      known_{store::load_people(session.database()),
             store::load_group_names(session.database(), session.id(), session.event()),
             store::load_sign_ups(session.database(), session.id())},
      sign_ups_(known_.sign_ups.size()) {}

Admission Reception::recognise(const std::vector<Applicant>& list, ListKind kind) {
  Admission admission = who_is_who(session_.event(), known_, list, kind, answers_);
  answers_.require_used();
  append(session_.remembered().spellings, admission.spellings);
  return admission;
}

SignUp Reception::earlier(const Entrant& entrant) const {
  return entrant.sign_up ? known_.sign_ups[*entrant.sign_up]
                         : as_signed_up(session_.event()[*entrant.player]);
}

void Reception::remember(const Entrant& entrant, PlayerId player, SignUp says) {
  if (!says.is_row && (entrant.sign_up || plain_key(says.name) == plain_key(session_.event()[player].name)))
    return;
  says.player = player;
  if (entrant.sign_up) {
    const SignUp& before = known_.sign_ups[*entrant.sign_up];
    if (before.player == player && before.is_row && !has_news(says, before)) return;
    says.is_alias = before.is_alias;
  }
  session_.remembered().sign_ups[entrant.sign_up ? *entrant.sign_up : sign_ups_++] = std::move(says);
}

void Reception::cancel(const Entrant& entrant) {
  if (!entrant.sign_up) return;
  SignUp& own = session_.remembered().sign_ups[*entrant.sign_up] = known_.sign_ups[*entrant.sign_up];
  own.is_row = false;
}

std::map<PlayerId, std::string> identify_newcomers(Session& session, Answers& answers, const Place& place) {
  Event& event = session.event();
  std::vector<PlayerId> newcomers = event.entered();
  std::erase_if(newcomers, [&](PlayerId player) { return event[player].identity.person != PersonId{}; });
  if (newcomers.empty()) return {};
  Entered entered = entered_in(event);
  entered.listed = entered.all;
  const std::vector<Recognised> found =
      store::load_people(session.database())
          .recognise(mapped(newcomers,
                            [&](PlayerId player) {
                              return Newcomer{place, mention_of(event, event[player])};
                            }),
                     entered, answers);
  answers.require_used();
  std::map<PlayerId, std::string> spellings;
  for (std::size_t i = 0; i < found.size(); ++i) {
    event[newcomers[i]].identity = found[i].identity;
    if (found[i].name != event[newcomers[i]].name) spellings[newcomers[i]] = found[i].name;
  }
  return spellings;
}

void respell_groups(Session& session, const std::vector<std::string*>& groups, Answers& answers) {
  if (groups.empty()) return;
  append(session.remembered().spellings,
         store::load_group_names(session.database(), session.id(), session.event()).respell(groups, answers));
}

}  // namespace steward::app
