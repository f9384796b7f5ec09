// How a list or an entry describes a child, and which of two lists' descriptions are of the same child.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "tournament/event/event.hpp"

namespace steward::tournament {

// The group and the division are empty where none is given.
struct Mention {
  std::string name;
  std::string group;
  std::string division;

  // Returns the name without a tag that only repeats the group or the division, as in "Sam Lee (Calvary)".
  std::string untagged() const;

  bool operator==(const Mention&) const = default;
};

Mention mention_of(const Event& event, const Player& player);

// Returns whether `respelt` reads as another way to write `name`, and not as the name of another child: the
// first names are alike, or one is short for the other. A changed number makes another child, as in "Sam Lee
// (2)".
bool is_respelling(const std::string& name, const std::string& respelt);

// Returns whether `longer` is `name` with more words after it. The organiser may have added them to make room
// for a namesake, so `name` no longer points to that player.
bool extends(const std::string& longer, const std::string& name);

// Returns a different label for each of these people: their name, followed by their group or else by their
// number if another has that name too.
std::vector<std::string> distinct_labels(const std::vector<std::pair<PersonId, Mention>>& people);

// Pairs new mentions with known ones, one to one. The known ones are numbered by the caller, and several may
// have the same number because they describe one child.
class Pairing {
 public:
  using Key = std::function<std::string(const Mention&)>;
  using NameKey = std::string (*)(std::string_view);

  explicit Pairing(std::vector<Mention> wanted) : wanted_(std::move(wanted)), found_(wanted_.size()) {}
  void offer(int number, Mention known);

  enum class Groups { must_agree, may_differ };
  // Pairs a new mention with a known child wherever they are the only two left with some key. An empty key
  // pairs nobody.
  void by_key(const Key& of_wanted, const Key& of_known, Groups groups = Groups::must_agree);
  // Pairs equal names, and tells namesakes apart by their groups and then by their divisions.
  void by_name(NameKey key);

  // Returns the number of the child whom the new mention at this position was paired with.
  std::optional<int> found(std::size_t position) const { return found_[position]; }
  bool is_taken(int number) const { return taken_.contains(number); }

 private:
  std::vector<Mention> wanted_;
  std::vector<std::optional<int>> found_;
  std::vector<std::pair<int, Mention>> known_;
  std::map<int, std::set<std::string>> groups_;
  std::set<int> taken_;
};

}  // namespace steward::tournament
