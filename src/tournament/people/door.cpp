#include "tournament/people/door.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include <fmt/format.h>

#include "base/all_or_none.hpp"
#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "tournament/event/groups.hpp"

namespace steward::tournament {
namespace {

class Door {
 public:
  Door(const Event& event, Acquaintance& known, const std::vector<Applicant>& list, ListKind kind,
       Answers& answers)
      : event_(event), known_(known), list_(list), kind_(kind), answers_(answers), is_listed_(event) {}

  Admission admit() && {
    take_each_once();
    find_sign_ups();
    respell_groups();
    find_players();
    std::erase_if(entrants(),
                  [&](const Entrant& one) { return !one.player && list_[one.row].has_cancelled; });
    recognise_newcomers();
    if (kind_ != ListKind::typed) tag_namesakes();
    return std::move(admission_);
  }

 private:
  std::vector<Entrant>& entrants() { return admission_.entrants; }

  std::string name_of(std::optional<DivisionId> division) const {
    return division && event_.has_divisions() ? event_[*division].name : "";
  }
  Mention mention(const SignUp& says) const { return {says.name, says.group, name_of(says.division)}; }
  Mention mention(const Entrant& one) const {
    return {one.name, one.group, name_of(list_[one.row].says.division)};
  }

  void take_each_once() {
    std::map<std::tuple<std::string, std::string, std::optional<DivisionId>>, std::size_t> positions;
    all_or_none(list_, [&](const Applicant& one) {
      const auto row = static_cast<std::size_t>(&one - list_.data());
      const auto [position, is_new] = positions.try_emplace(
          {person_key(one.says.name), group_key(one.says.group), one.says.division}, entrants().size());
      if (is_new) return entrants().push_back({.row = row, .name = one.says.name, .group = one.says.group});
      Entrant& first = entrants()[position->second];
      // A child who cancelled one order and has another is coming.
      if (list_[first.row].has_cancelled || one.has_cancelled) {
        if (list_[first.row].has_cancelled != one.has_cancelled)
          admission_.warnings.warning(
              "repeated-row", one.place,
              fmt::format("{} is on lines {} and {}, of which only one is cancelled, and so is entered",
                          one.says.name, list_[first.row].place.line, one.place.line),
              "if they are not coming, use " + suggest("player remove", {one.says.name}));
        if (!one.has_cancelled) first.row = row;
      } else {
        note_repeat(list_[first.row], one);
      }
    });
  }

  void note_repeat(const Applicant& first, const Applicant& again) {
    const std::string both =
        first.place.line == again.place.line
            ? again.says.name + " is named twice"
            : fmt::format("{} is on lines {} and {}", again.says.name, first.place.line, again.place.line);
    if (again.age != first.age) {
      throw refused("duplicate-player", both + ", with different ages, but the same group and division",
                    "remove the row that is wrong; if these are two children, add an initial to one name");
    }
    admission_.warnings.warning("repeated-row", again.place, both + ", and is taken once",
                                "if these are two children, add an initial to one name");
  }

  void claim(Entrant& entrant, PlayerId player) {
    entrant.player = player;
    is_listed_[player] = true;
    if (!event_[player].is_removed()) answers_.settle(event_[player].name);
  }

  // Finds the rows that have been imported before, whatever has become of their players since.
  void find_sign_ups() {
    Pairing pairing(mapped(entrants(), [&](const Entrant& one) { return mention(one); }));
    std::set<std::string> entered;
    for (const Player& player : event_.players) entered.insert(person_key(player.name));
    for (int i = 0; i < std::ssize(known_.sign_ups); ++i) {
      const SignUp& earlier = known_.sign_ups[i];
      const bool is_removed = event_[earlier.player].is_removed();
      const bool holds =
          kind_ == ListKind::typed
              ? !is_removed && earlier.is_alias && !answers_.says_different(earlier.name) &&
                    !extends(mention_of(event_, event_[earlier.player]).untagged(), earlier.name)
              : !is_removed || (earlier.is_row && !entered.contains(person_key(earlier.name)));
      if (holds) pairing.offer(i, mention(earlier));
    }
    const auto whole = [](const Mention& one) {
      return person_key(one.name + '\0' + one.group + '\0' + one.division);
    };
    pairing.by_key(whole, whole);
    pairing.by_name(person_key);
    // In a sheet that has been read before, a name in another group is a row that was corrected.
    bool is_read_before = kind_ == ListKind::changes && entrants().size() == 1;
    for (std::size_t i = 0; i < entrants().size(); ++i) is_read_before = is_read_before || pairing.found(i);
    const auto name = [](const Mention& one) { return person_key(one.name); };
    if (is_read_before && kind_ != ListKind::typed) pairing.by_key(name, name, Pairing::Groups::may_differ);

    for (std::size_t i = 0; i < entrants().size(); ++i) {
      if (!pairing.found(i)) continue;
      Entrant& entrant = entrants()[i];
      entrant.sign_up = *pairing.found(i);
      repeated_.insert(*entrant.sign_up);
      const SignUp& earlier = known_.sign_ups[*entrant.sign_up];
      // A removed player comes back as a newcomer if their row has changed.
      if (!event_[earlier.player].is_removed() || !has_news(list_[entrant.row].says, earlier))
        claim(entrant, earlier.player);
    }
  }

  void respell_groups() {
    std::vector<std::string*> groups;
    for (Entrant& one : entrants()) {
      const bool is_old =
          one.player && one.sign_up && plain_key(known_.sign_ups[*one.sign_up].group) == plain_key(one.group);
      if (!is_old && !list_[one.row].has_cancelled) groups.push_back(&one.group);
      if (is_old && !event_[*one.player].is_removed()) answers_.settle(event_[*one.player].group);
    }
    admission_.spellings = known_.groups.respell(groups, answers_);
  }

  // Finds the players who were entered in another way, or under another name than they have now.
  void find_players() {
    PerPlayer<std::string> listed_as(event_);
    std::vector<Entrant*> open;
    for (Entrant& one : entrants()) {
      if (one.player) listed_as[*one.player] = person_key(one.name);
      if (!one.player) open.push_back(&one);
    }
    Pairing pairing(mapped(open, [&](const Entrant* one) { return mention(*one); }));
    for (const Player& player : event_.players) {
      const Mention as = mention_of(event_, player);
      if (!player.is_removed() && listed_as[player.id] != person_key(as.untagged()))
        pairing.offer(number(player.id), as);
    }
    const auto name = [](const Mention& one) { return person_key(one.name); };
    if (kind_ == ListKind::typed) {
      pairing.by_key(name, name);
    } else {
      pairing.by_name(person_key);
    }
    if (kind_ == ListKind::changes) {
      const bool is_read_before = open.size() < entrants().size() || open.size() == 1 ||
                                  std::ranges::any_of(event_.players, [&](const Player& player) {
                                    return pairing.is_taken(number(player.id));
                                  });
      if (is_read_before) pairing.by_key(name, name, Pairing::Groups::may_differ);
    }
    for (std::size_t i = 0; i < open.size(); ++i) {
      if (const auto player = pairing.found(i)) claim(*open[i], PlayerId{*player});
    }
  }

  void recognise_newcomers() {
    Entered entered = entered_in(event_);
    std::map<PersonId, PlayerId> players;
    for (const Player& player : event_.players) {
      players.emplace(player.identity.person, player.id);
      if (is_listed_[player.id]) entered.listed.insert(player.identity.person);
    }
    std::vector<Entrant*> open;
    for (Entrant& one : entrants()) {
      if (!one.player) open.push_back(&one);
      if (one.player) one.name = event_[*one.player].name;
    }
    const std::vector<Recognised> found =
        known_.people.recognise(mapped(open,
                                       [&](const Entrant* one) {
                                         return Newcomer{list_[one->row].place, mention(*one)};
                                       }),
                                entered, answers_);
    for (std::size_t i = 0; i < open.size(); ++i) {
      if (const auto player = players.find(found[i].identity.person); player != players.end()) {
        take_as(*open[i], player->second);
      } else {
        open[i]->identity = found[i].identity;
        open[i]->name = found[i].name;
      }
    }
  }

  // Takes a new name as that of an entered player. If the sheet no longer has the player's old row, then the
  // name has been corrected there, and the player takes it.
  void take_as(Entrant& entrant, PlayerId player) {
    claim(entrant, player);
    for (std::size_t i = 0;
         i < known_.sign_ups.size() && kind_ != ListKind::typed && (!repeated_.empty() || list_.size() == 1);
         ++i) {
      const SignUp& earlier = known_.sign_ups[i];
      if (earlier.player == player && earlier.is_row && !repeated_.contains(i) &&
          earlier.name == event_[player].name)
        return;
    }
    entrant.name = event_[player].name;
  }

  // Adds the group or the division to the names that several players would have. A name that the organiser
  // chose stays as it is.
  void tag_namesakes() {
    struct Namesakes {
      std::vector<Entrant*> entrants;
      std::vector<Mention> all;
    };
    std::map<std::string, Namesakes> by_name;
    std::set<std::string> taken;
    PerPlayer<bool> is_counted(event_);
    for (Entrant& one : entrants()) {
      if (one.player && (event_[*one.player].is_removed() || is_counted[*one.player])) continue;
      if (one.player) is_counted[*one.player] = true;
      const Mention as = one.player && one.name == event_[*one.player].name
                             ? mention_of(event_, event_[*one.player])
                             : mention(one);
      Namesakes& same = by_name[person_key(as.untagged())];
      same.entrants.push_back(&one);
      same.all.push_back(as);
    }
    for (const Player& player : event_.players) {
      const Mention as = mention_of(event_, player);
      taken.insert(person_key(player.name));
      if (const auto same = by_name.find(person_key(as.untagged()));
          same != by_name.end() && !is_counted[player.id])
        same->second.all.push_back(as);
    }
    for (const auto& [key, same] : by_name) {
      const auto is_new = [](const Entrant* one) { return !one->player; };
      if (same.all.size() > 1 && std::ranges::any_of(same.entrants, is_new))
        tag(same.entrants, same.all, taken);
    }
  }

  // `all` describes everyone of one name, and starts with these entrants.
  void tag(const std::vector<Entrant*>& namesakes, const std::vector<Mention>& all,
           std::set<std::string>& taken) {
    std::map<std::string, int> in_group;
    std::map<std::string, int> in_division;
    for (const Mention& one : all) {
      ++in_group[group_key(one.group)];
      ++in_division[one.division];
    }
    int last_number = 1;
    for (std::size_t i = 0; i < namesakes.size(); ++i) {
      const auto& [name, group, division] = all[i];
      if (name != all[i].untagged()) continue;
      std::string tag = fmt::format("{}, {}", group, division);
      if (group.empty() || in_division[division] == 1) tag = division;
      if (!group.empty() && (in_group[group_key(group)] == 1 || division.empty())) tag = group;
      std::string& own = namesakes[i]->name;
      if (!tag.empty()) own = fmt::format("{} ({})", name, tag);
      if (namesakes[i]->player && own == name) continue;
      while (!taken.insert(person_key(own)).second) own = fmt::format("{} ({})", name, ++last_number);
    }
    if (std::ranges::all_of(namesakes, [&](const Entrant* one) { return known_.people.knows(one->name); }))
      return;
    admission_.warnings.warning(
        "namesakes", list_[namesakes.front()->row].place,
        fmt::format("more than one player is called {}, so the file's are entered as {}",
                    all.front().untagged(), and_list(mapped(namesakes, &Entrant::name))),
        "if that is one child, undo this, and remove the row that is wrong");
  }

  const Event& event_;
  Acquaintance& known_;
  const std::vector<Applicant>& list_;
  ListKind kind_;
  Answers& answers_;
  PerPlayer<bool> is_listed_;
  std::set<std::size_t> repeated_;  // the earlier sign-ups that the list has again
  Admission admission_;
};

}  // namespace

Admission who_is_who(const Event& event, Acquaintance& known, const std::vector<Applicant>& list,
                     ListKind kind, Answers& answers) {
  return Door(event, known, list, kind, answers).admit();
}

}  // namespace steward::tournament
