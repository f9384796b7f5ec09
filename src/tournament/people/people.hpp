// The children whom a database knows, and the rules that decide who a newly entered name is.
#pragma once

#include <map>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

#include "base/lookalikes.hpp"
#include "tournament/people/answers.hpp"
#include "tournament/people/mention.hpp"

namespace steward::tournament {

struct Newcomer {
  Place place;
  Mention as;
};

// The people who are already entered in the event that the newcomers join.
struct Entered {
  std::set<PersonId> all;
  // Those who stand in the same list as the newcomers, and so are certainly other children.
  std::set<PersonId> listed;
};

struct Recognised {
  Identity identity;
  std::string name;  // The name as it was given, or the known spelling if it was a slip.
};

class People {
 public:
  // New people get the numbers after `last`.
  explicit People(PersonId last = {}) : last_(last) {}

  // Adds a child's entry in an event. Add the oldest first.
  void add(Identity identity, Mention as);
  // Adds another name for a known child, such as a slip that was once corrected.
  // A doubted one may be another child's, whose place this one took, so it only raises a question.
  void add_alias(Identity identity, Mention as);

  // Decides who each of one list of newcomers is. Someone who is already entered is only chosen by an answer.
  // Throws a question if a name resembles a known one and `answers` does not settle it.
  std::vector<Recognised> recognise(const std::vector<Newcomer>& newcomers, const Entered& entered,
                                    Answers& answers);

  bool knows(const std::string& name) const { return !with_name(name).empty(); }
  // Returns the people who go by this whole name or label.
  std::vector<PersonId> named(const std::string& typed) const;
  // Returns the one such person, and throws an Error if there are none or several.
  PersonId find(const std::string& typed) const;
  // Returns the person's latest name, with a tag if someone else has it too.
  std::string label(PersonId person) const;
  const Mention& latest(PersonId person) const { return people_.at(person).latest; }
  // Returns every name that the person has gone by.
  std::vector<std::string> names_of(PersonId person) const;

  PersonId new_person() { return last_ = PersonId{number(last_) + 1}; }

 private:
  class Recognition;

  struct Person {
    Mention latest;  // with the last group that was given
    std::vector<Mention> sure;
    std::vector<Mention> doubted;
    std::vector<Mention> doubted_aliases;
  };

  void index(PersonId person, const Mention& as);
  const std::set<PersonId>& with_name(const std::string& name) const;

  PersonId last_;
  std::map<PersonId, Person> people_;
  std::unordered_map<std::string, std::set<PersonId>> by_name_;  // by plain_key
  std::unordered_map<std::string, std::set<PersonId>> by_doubted_name_;

  // Every different name. The two indexes below are brought up to date only when a name is not known.
  std::vector<std::string> spellings_;
  std::size_t indexed_ = 0;
  Lookalikes lookalikes_;
  std::unordered_map<std::string, std::set<PersonId>> by_word_;  // a few of the people with each word
};

// Returns who is entered in the event. Nobody is `listed` yet.
Entered entered_in(const Event& event);

}  // namespace steward::tournament
