// From what somebody typed to a player or a division. Nothing here guesses: no answer, or more than
// one, is an Error that shows the choices.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

#include "base/error.hpp"
#include "tournament/event/event.hpp"

namespace steward::tournament {

// Indexes the players once, for a command that looks up or adds many.
class Directory {
 public:
  // Which parts of a name will do. Nobody reads a long file's answer closely, so there Ann must not find
  // Annabel.
  enum class Parts { whole_words, word_starts };

  explicit Directory(const Event& event, Parts parts = Parts::whole_words);

  // By whole name, whatever its case and spacing.
  std::optional<PlayerId> named(std::string_view name) const;
  // By number ("7" or "#7"), by name, or by a part of a name that only one player has.
  PlayerId find(std::string_view typed) const;

  void add(const Player& player);
  void remove(const Player& player);

 private:
  const Event& event_;
  Parts parts_;
  std::unordered_map<std::string, PlayerId> by_key_;
};

PlayerId find_player(const Event& event, std::string_view typed);
// Each once, in the order typed.
std::vector<PlayerId> find_players(const Event& event, const std::vector<std::string>& typed);

// How people write "no opponent": nothing, a dash, "bye", "(BYE)".
bool means_bye(std::string_view typed);

// By name, or by a part of it.
DivisionId find_division(const Event& event, std::string_view typed);
std::optional<DivisionId> division_if_named(const Event& event, const std::optional<std::string>& typed);
// The same, but with no name the event must have just one.
DivisionId division_or_only(const Event& event, const std::optional<std::string>& typed);

}  // namespace steward::tournament
