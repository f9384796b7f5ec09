// Finds the player or division that a user typed. Nothing here guesses: if there is no match, or more than
// one, it throws an Error that shows the choices.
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
  // Which parts of a name count as a match. Files use `whole_words`: nobody checks the output for a long file
  // closely, so there "Ann" must not find Annabel.
  enum class Parts { whole_words, word_starts };

  explicit Directory(const Event& event, Parts parts = Parts::whole_words);

  // Returns the player with this whole name, ignoring case and spacing.
  std::optional<PlayerId> named(std::string_view name) const;
  // Finds a player by number ("7" or "#7"), by name, or by a part of a name that only one player has.
  PlayerId find(std::string_view typed) const;

  void add(const Player& player);
  void remove(const Player& player);

 private:
  const Event& event_;
  Parts parts_;
  std::unordered_map<std::string, PlayerId> by_key_;
};

PlayerId find_player(const Event& event, std::string_view typed);
// Returns the players in the order typed, without duplicates.
std::vector<PlayerId> find_players(const Event& event, const std::vector<std::string>& typed);

// Returns whether the text is a way of writing "no opponent": nothing, a dash, "bye" or "(BYE)".
bool means_bye(std::string_view typed);

// Finds a division by its name, or by a part of its name.
DivisionId find_division(const Event& event, std::string_view typed);
std::optional<DivisionId> division_if_named(const Event& event, const std::optional<std::string>& typed);
// Finds the named division. If no name is given, returns the only division, or throws if there are several.
DivisionId division_or_only(const Event& event, const std::optional<std::string>& typed);

}  // namespace steward::tournament
