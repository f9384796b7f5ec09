// Recognises the children whom a command enters, and remembers the answers that it took.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "app/session.hpp"
#include "base/error.hpp"
#include "tournament/people/door.hpp"

namespace steward::app {

class Reception {
 public:
  Reception(Session& session, const Consent& consent);

  // Decides who the children of a list are. Throws a question where it is in doubt.
  tournament::Admission recognise(const std::vector<tournament::Applicant>& list, tournament::ListKind kind);
  // Returns what an entered player's earlier sign-up said, or else the details that they have now.
  tournament::SignUp earlier(const tournament::Entrant& entrant) const;
  // Stores a sign-up for an entrant, who is now this player. A typed name is stored only if it was a slip.
  void remember(const tournament::Entrant& entrant, tournament::PlayerId player, tournament::SignUp says);
  // Records that an entrant has cancelled, so that their row counts as new if it ever says otherwise.
  void cancel(const tournament::Entrant& entrant);

 private:
  Session& session_;
  tournament::Answers answers_;
  tournament::Acquaintance known_;
  std::size_t sign_ups_;
};

// Gives a person to each player who has been entered in this session. All of the event's players count as one
// list. Returns the usual spelling of each name that has turned out to be a slip.
std::map<tournament::PlayerId, std::string> identify_newcomers(Session& session, tournament::Answers& answers,
                                                               const Place& place);

// Rewrites these names of groups with their usual spellings.
void respell_groups(Session& session, const std::vector<std::string*>& groups, tournament::Answers& answers);

}  // namespace steward::app
