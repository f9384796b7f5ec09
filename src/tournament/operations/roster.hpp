// Adds, changes and drops the players of an event.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/short_names.hpp"
#include "tournament/event/lookup.hpp"

namespace steward::tournament {

Error too_many_players();

// Changes to a player's details. Fields that are not set stay as they are.
struct Details {
  std::optional<std::string> division;
  std::optional<std::string> group;  // empty for none
  std::optional<int> fixed_table;    // 0 for none
  std::optional<int> seed;
};

// Adds players without seating them; see admit.
class Registrar {
 public:
  explicit Registrar(Event& event) : event_(event), directory_(event) {}

  PlayerId add(std::string_view name, const Details& details = {});
  void rename(PlayerId player, std::string_view name);
  // Removes a player who has not been paired.
  void remove(PlayerId player);
  // Throws the Error that add() would, if the name cannot be a new player's.
  void require_unused(std::string_view name) const;
  const Directory& directory() const { return directory_; }

 private:
  Event& event_;
  Directory directory_;
};

// Seats newcomers if a round is under way. Refuses if a knockout has begun and has no room.
Notices admit(Event& event, std::vector<PlayerId> newcomers);

void change_details(Event& event, PlayerId player, const Details& details);
// Makes one entry of two, with the name of `into` and all that either has played, and returns it. Throws an
// Error if the two cannot be one child.
PlayerId join_players(Event& event, PlayerId from, PlayerId into);
// Whether the player has been paired, and so can no longer change division.
bool has_played(const Event& event, PlayerId player);

// Drops players from later rounds. They keep their results and their place in the standings.
Notices drop(Event& event, const std::vector<PlayerId>& players);
// Drops the player, and removes their matches from everyone's standings.
void annul(Event& event, PlayerId player);
Notices reinstate(Event& event, PlayerId player);

// Arranges a bye or a round off, by default for the next round. A bye may also be for a past round that the
// player missed. An empty `arrangement` cancels an earlier one. Returns the round's number.
int arrange(Event& event, PlayerId player, std::optional<int> round, std::optional<Arrangement> arrangement);

// Shortens names for display; the event must not be saved afterwards. The reasons for penalties are cleared
// too, as they may contain a name.
void shorten_names(Event& event, NameStyle style);
using steward::shorten_names;
// Replaces every name and free text that could identify a player.
void anonymise(Event& event);

}  // namespace steward::tournament
