// The user's answers to the questions about similar names of players and groups, and the wording of those
// questions.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/error.hpp"

namespace steward::tournament {

// A new name, and the known names that it resembles.
struct Resemblance {
  Place place;
  std::string name;
  std::vector<std::string> known;
};

class Answers {
 public:
  explicit Answers(Consent consent) : consent_(std::move(consent)) {}
  // Returns the answers for when nobody can be asked. Whoever is in doubt is then taken to be another person.
  static Answers unasked();

  // Returns whether --same was given with this value, which then counts as used.
  bool says_same(const std::string& known);
  // Returns KNOWN if there is a `--same NEW=KNOWN` for this name. The two names need not be alike.
  std::optional<std::string> named_for(const std::string& name);
  bool says_different(const std::string& name) const;
  bool goes_on(std::string_view code) const { return consent_.covers(code); }
  bool can_be_asked() const { return can_be_asked_; }

  // Marks the answers that name `known` as needed no more. So a command can be repeated with the same
  // options.
  void settle(const std::string& known);
  // Returns the values of --same that have answered nothing so far.
  std::vector<std::string> unused() const;
  // Throws an Error if there is such a value, as the user has then said something that would be ignored.
  void require_used() const;

 private:
  Consent consent_;
  std::set<std::string> used_;
  bool can_be_asked_ = true;
};

inline constexpr const char* similar_names = "similar-names";

// Returns the question about the first of these doubts. The others are listed as its details.
Error who_is_it(const std::vector<Resemblance>& doubts);

}  // namespace steward::tournament
