// Who is in the event.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/short_names.hpp"
#include "tournament/event/lookup.hpp"

namespace steward::tournament {

Error too_many_players();

// What to change about a player; the rest stays.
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
  const Directory& directory() const { return directory_; }

 private:
  Event& event_;
  Directory directory_;
};

// Seats newcomers if a round is under way. Refuses if a knockout has begun and has no room.
Notices admit(Event& event, std::vector<PlayerId> newcomers);

void change_details(Event& event, PlayerId player, const Details& details);
// Whether the player has been paired, and so can no longer change division.
bool has_played(const Event& event, PlayerId player);

// A player who leaves keeps their results and their place in the standings.
Notices drop(Event& event, const std::vector<PlayerId>& players);
// The player leaves, and their matches count for nobody.
void annul(Event& event, PlayerId player);
Notices reinstate(Event& event, PlayerId player);

// For a round that is not paired yet; by default the next. No arrangement cancels one. Returns the round.
int arrange(Event& event, PlayerId player, std::optional<int> round, std::optional<Arrangement> arrangement);

// For showing only. The reasons for penalties go too, as they may hold a name.
void shorten_names(Event& event, NameStyle style);
using steward::shorten_names;
// Replaces every name and free text that could identify a player.
void anonymise(Event& event);

}  // namespace steward::tournament
