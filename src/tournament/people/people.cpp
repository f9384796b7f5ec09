#include "tournament/people/people.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include <fmt/format.h>

#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "base/short_names.hpp"
#include "tournament/event/groups.hpp"

namespace steward::tournament {

// One list of newcomers, on its way through People::recognise.
class People::Recognition {
 public:
  Recognition(People& people, const std::vector<Newcomer>& newcomers, const Entered& entered,
              Answers& answers)
      : people_(people),
        newcomers_(newcomers),
        entered_(entered),
        answers_(answers),
        found_(newcomers.size()),
        listed_(entered.listed) {
    for (const Newcomer& newcomer : newcomers) ++names_of_list_[plain_key(newcomer.as.name)];
  }

  std::vector<Recognised> decide() && {
    take_those_named();
    take_equal_names();
    std::vector<Resemblance> doubts;
    std::vector<std::pair<std::size_t, std::vector<PersonId>>> open;
    for (std::size_t i = 0; i < newcomers_.size(); ++i) {
      if (!found_[i]) open.emplace_back(i, resembling(i));
    }
    for (const auto& [i, alike] : open) {
      for (const PersonId person : alike) claims_[person] += is_said_to_be_another(i) ? 0 : 1;
    }
    for (const auto& [i, alike] : open) {
      if (!settle(i, alike)) doubts.push_back(doubt_about(i, alike));
    }
    if (!doubts.empty()) throw who_is_it(doubts);
    return mapped(found_, [](const auto& one) { return *one; });
  }

 private:
  const Mention& mention(std::size_t i) const { return newcomers_[i].as; }
  bool is_free(PersonId person) const { return !entered_.all.contains(person) && !listed_.contains(person); }

  // Returns what a question calls a newcomer. A name that someone else has too is followed by a tag.
  std::string new_label(std::size_t i) const {
    const Mention& given = mention(i);
    const bool is_shared =
        names_of_list_.at(plain_key(given.name)) > 1 || !people_.with_name(given.name).empty();
    const std::string& tag = given.group.empty() ? given.division : given.group;
    return is_shared && !tag.empty() ? fmt::format("{} ({})", given.name, tag) : given.name;
  }

  // Returns what the question about a newcomer calls a known person. A namesake is shown with their group.
  std::string known_label(std::size_t i, PersonId person) const {
    const std::string usual = people_.label(person);
    const std::string& group = people_.latest(person).group;
    return plain_key(usual) == plain_key(mention(i).name) && !group.empty()
               ? fmt::format("{} ({})", usual, group)
               : usual;
  }

  bool is_said_to_be_another(std::size_t i) const {
    return answers_.says_different(mention(i).name) || answers_.says_different(new_label(i));
  }

  void take(std::size_t i, PersonId person, Link link = Link::sure) {
    const Mention& given = mention(i);
    std::string name = given.name;
    if (const auto known = people_.people_.find(person); known != people_.people_.end()) {
      const std::string usual = known->second.latest.untagged();
      if (split_tag(name).second.empty() && plain_key(name) != plain_key(usual)) name = usual;
      answers_.settle(usual);
    }
    listed_.insert(person);
    found_[i] = {{person, link}, std::move(name)};
  }

  void take_those_named() {
    for (std::size_t i = 0; i < newcomers_.size(); ++i) {
      auto known = answers_.named_for(new_label(i));
      if (!known && names_of_list_.at(plain_key(mention(i).name)) == 1)
        known = answers_.named_for(mention(i).name);
      if (!known) continue;
      const PersonId person = people_.find(*known);
      if (listed_.contains(person) && !entered_.all.contains(person))
        throw refused("duplicate-player", "two new names are both said to be " + *known,
                      "remove one of them from the list");
      take(i, person);
    }
  }

  void take_equal_names() {
    std::vector<std::size_t> open;
    std::set<std::string> names;
    for (std::size_t i = 0; i < newcomers_.size(); ++i) {
      if (found_[i]) continue;
      open.push_back(i);
      names.insert({mention(i).name, split_tag(mention(i).name).first});
    }
    Pairing pairing(mapped(open, [&](std::size_t i) { return mention(i); }));
    std::set<PersonId> offered;
    for (const std::string& name : names) {
      for (const PersonId person : people_.with_name(name)) {
        if (!is_free(person) || !offered.insert(person).second) continue;
        for (const Mention& known : people_.people_.at(person).sure) pairing.offer(number(person), known);
      }
    }
    pairing.by_name(person_key);
    pairing.by_name(plain_key);
    for (std::size_t k = 0; k < open.size(); ++k) {
      if (const auto person = pairing.found(k)) take(open[k], PersonId{*person});
    }
  }

  // Returns whether the words in which two names differ are each in some other child's name. Then both are
  // real names, as with Maria Diaz and Mario Diaz.
  bool differ_in_known_words(const std::string& name, const std::string& known, PersonId person) {
    if (words_of_list_.empty()) {
      for (const Newcomer& newcomer : newcomers_) {
        for (const std::string& word : words_in(newcomer.as.name)) ++words_of_list_[word];
      }
    }
    std::vector<std::string> own = words_in(name);
    std::vector<std::string> others = words_in(known);
    const auto [own_word, other_word] = std::ranges::mismatch(own, others);
    if (own.size() != others.size() || own_word == own.end() || std::ranges::is_permutation(own, others))
      return false;
    const auto is_in_use = [&](const std::string& word, int uses_in_list) {
      return words_of_list_[word] > uses_in_list ||
             std::ranges::any_of(people_.by_word_[word], [&](PersonId user) {
               return user != person && !people_.with_name(name).contains(user);
             });
    };
    return is_in_use(*own_word, 1) && is_in_use(*other_word, 0);
  }

  void index_spellings() {
    constexpr std::size_t enough_users = 3;
    for (; people_.indexed_ < people_.spellings_.size(); ++people_.indexed_) {
      const std::string& spelling = people_.spellings_[people_.indexed_];
      people_.lookalikes_.add(spelling);
      for (const std::string& word : words_in(spelling)) {
        auto& users = people_.by_word_[word];
        if (users.size() < enough_users) users.insert(*people_.with_name(spelling).begin());
      }
    }
  }

  // Returns the known people whom a newcomer may be.
  std::vector<PersonId> resembling(std::size_t i) {
    constexpr std::size_t most_namesakes = 50;
    index_spellings();
    const std::string name = mention(i).untagged();
    const auto [bare, tag] = split_tag(mention(i).name);
    std::set<PersonId> alike;
    std::size_t looked_at = 0;
    for (const PersonId person : people_.with_name(parse_int(tag) ? name : bare)) {
      if (++looked_at > most_namesakes) break;
      // A tag is how the organiser tells a child from a namesake who is already entered.
      const bool is_told_apart = !tag.empty() || extends(people_.latest(person).name, bare);
      if (!is_told_apart || !entered_.all.contains(person)) alike.insert(person);
    }
    for (const std::size_t number : people_.lookalikes_.of(name)) {
      const std::string& spelling = people_.spellings_[number];
      const PersonId person = *people_.with_name(spelling).rbegin();
      if (plain_key(spelling) == plain_key(name) || differ_in_known_words(name, spelling, person)) continue;
      alike.insert(people_.with_name(spelling).begin(), people_.with_name(spelling).end());
    }
    const std::optional<PersonId> twin = unsettled_twin(i);
    std::erase_if(alike, [&](PersonId person) {
      return listed_.contains(person) || (person == twin && people_.people_.at(person).sure.empty());
    });
    return {alike.begin(), alike.end()};
  }

  // Returns the person whom this name and group were taken for the last time, when the question went
  // unanswered.
  std::optional<PersonId> unsettled_twin(std::size_t i) const {
    const auto is_same = [&](const Mention& known) {
      return plain_key(known.untagged()) == plain_key(mention(i).untagged()) &&
             (known.group.empty() || mention(i).group.empty() ||
              group_key(known.group) == group_key(mention(i).group));
    };
    for (const PersonId person : people_.by_doubted_name_[plain_key(mention(i).untagged())]) {
      if (is_free(person) && std::ranges::any_of(people_.people_.at(person).doubted, is_same)) return person;
    }
    return std::nullopt;
  }

  // Returns the one of `alike` whom --same names, by their label or by their name alone.
  std::optional<PersonId> answered(std::size_t i, std::vector<PersonId> alike) {
    if (answers_.unused().empty()) return std::nullopt;
    std::erase_if(alike, [&](PersonId person) { return claims_[person] > 1; });
    for (const PersonId person : alike) {
      if (answers_.says_same(known_label(i, person))) return person;
    }
    const auto name_of = [&](PersonId person) { return people_.latest(person).untagged(); };
    for (const PersonId person : alike) {
      if (std::ranges::count(alike, name_of(person), name_of) == 1 && answers_.says_same(name_of(person)))
        return person;
    }
    // With one newcomer, --same can only be about them, however unlike the names are.
    const std::vector<PersonId> named = people_.named(answers_.unused().front());
    const bool is_meant = newcomers_.size() == 1 && entered_.listed.empty() && named.size() == 1;
    return is_meant && answers_.says_same(answers_.unused().front()) ? std::optional(named.front())
                                                                     : std::nullopt;
  }

  // Decides who a newcomer is, and returns false if that takes a question.
  bool settle(std::size_t i, const std::vector<PersonId>& alike) {
    std::optional<PersonId> person = answered(i, alike);
    Link link = Link::sure;
    if (!person && (alike.empty() || is_said_to_be_another(i))) {
      person = unsettled_twin(i);
      if (person && !people_.people_.at(*person).sure.empty()) person.reset();
    } else if (!person) {
      if (!answers_.goes_on(similar_names)) return false;
      link = Link::doubted;
      person = unsettled_twin(i);
      // To go on as typed with a known child's very name is to enter that child.
      const std::set<PersonId>& namesakes = people_.with_name(mention(i).name);
      if (!person && answers_.can_be_asked() && namesakes.size() == 1 && is_free(*namesakes.begin()))
        person = *namesakes.begin();
    }
    take(i, person ? *person : people_.new_person(), link);
    return true;
  }

  Resemblance doubt_about(std::size_t i, const std::vector<PersonId>& alike) const {
    return {newcomers_[i].place, new_label(i),
            mapped(alike, [&](PersonId person) { return known_label(i, person); })};
  }

  People& people_;
  const std::vector<Newcomer>& newcomers_;
  const Entered& entered_;
  Answers& answers_;
  std::vector<std::optional<Recognised>> found_;
  std::set<PersonId> listed_;
  std::map<PersonId, int> claims_;  // how many of the newcomers resemble each person
  std::unordered_map<std::string, int> names_of_list_;
  std::unordered_map<std::string, int> words_of_list_;
};

std::vector<Recognised> People::recognise(const std::vector<Newcomer>& newcomers, const Entered& entered,
                                          Answers& answers) {
  return Recognition(*this, newcomers, entered, answers).decide();
}

void People::index(PersonId person, const Mention& as) {
  for (const std::string& name : {as.name, as.untagged()}) {
    std::set<PersonId>& users = by_name_[plain_key(name)];
    if (users.empty()) spellings_.push_back(name);
    users.insert(person);
  }
}

void People::add(Identity identity, Mention as) {
  last_ = std::max(last_, identity.person);
  if (identity.link == Link::forgotten) return;
  Person& person = people_[identity.person];
  person.latest = {as.untagged(), as.group.empty() ? person.latest.group : as.group, as.division};
  std::vector<Mention>& mentions = identity.link == Link::sure ? person.sure : person.doubted;
  if (std::ranges::count(mentions, as) > 0) return;
  index(identity.person, as);
  if (identity.link == Link::doubted) by_doubted_name_[plain_key(as.untagged())].insert(identity.person);
  mentions.push_back(std::move(as));
}

void People::add_alias(Identity identity, Mention as) {
  const PersonId person = identity.person;
  const auto known = people_.find(person);
  // A child's own name is never taken for a slip of another's.
  const auto is_owner = [&](PersonId user) { return !people_.at(user).sure.empty(); };
  if (known == people_.end() || std::ranges::any_of(with_name(as.name), is_owner)) return;
  index(person, as);
  (identity.link == Link::sure ? known->second.sure : known->second.doubted_aliases).push_back(std::move(as));
}

const std::set<PersonId>& People::with_name(const std::string& name) const {
  static const std::set<PersonId> nobody;
  const auto found = by_name_.find(plain_key(name));
  return found == by_name_.end() ? nobody : found->second;
}

std::string People::label(PersonId person) const {
  constexpr std::size_t most_namesakes = 50;
  const Mention& own = latest(person);
  if (with_name(own.name).size() > most_namesakes) return fmt::format("{} (#{})", own.name, number(person));
  std::vector<std::pair<PersonId, Mention>> namesakes{{person, own}};
  for (const PersonId other : with_name(own.name)) {
    if (other != person) namesakes.emplace_back(other, latest(other));
  }
  return distinct_labels(namesakes).front();
}

std::vector<PersonId> People::named(const std::string& typed) const {
  const auto [bare, tag] = split_tag(tidy(typed));
  std::vector<PersonId> found;
  for (const PersonId person : with_name(tag.empty() ? "" : bare)) {
    if (tag == fmt::format("#{}", number(person)) || group_key(tag) == group_key(latest(person).group))
      found.push_back(person);
  }
  if (found.size() != 1 && !with_name(typed).empty())
    found = {with_name(typed).begin(), with_name(typed).end()};
  std::erase_if(found, [&](PersonId person) {
    return std::ranges::count(people_.at(person).doubted_aliases, plain_key(typed),
                              [](const Mention& as) { return plain_key(as.name); }) > 0 &&
           plain_key(latest(person).name) != plain_key(typed);
  });
  // Today's name comes before a former one, and the right accents before others.
  std::vector<PersonId> exact = found;
  std::erase_if(exact, [&](PersonId person) { return person_key(latest(person).name) != person_key(typed); });
  return exact.empty() ? found : exact;
}

PersonId People::find(const std::string& typed) const {
  const std::vector<PersonId> found = named(typed);
  if (found.size() == 1) return found.front();
  if (!found.empty()) {
    throw bad_input("ambiguous-player",
                    fmt::format("{} could be {}", in_quotes(typed),
                                or_list(mapped(found, [&](PersonId person) { return label(person); }))),
                    "give one of those, with its brackets");
  }
  NearestName nearest(typed);
  for (const auto& [id, person] : people_) nearest.consider(person.latest.name);
  throw bad_input("unknown-player", "no event has a player " + in_quotes(typed),
                  nearest.best() ? fmt::format("did you mean {}?", *nearest.best()) : "give the whole name");
}

std::vector<std::string> People::names_of(PersonId id) const {
  const Person& person = people_.at(id);
  std::set<std::string> names;
  for (const Mention& as : joined(joined(person.sure, person.doubted), person.doubted_aliases))
    names.insert({as.name, as.untagged()});
  return {names.begin(), names.end()};
}

Entered entered_in(const Event& event) {
  Entered entered;
  for (const Player& player : event.players) entered.all.insert(player.identity.person);
  return entered;
}

}  // namespace steward::tournament
