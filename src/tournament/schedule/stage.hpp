// A division is a list of stages, played one after another. Each kind of stage is a folder of stages/
// that implements this interface, and a line in stages/stage_for.cpp. A Stage holds no state: all that it
// knows is in the Event.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/error.hpp"
#include "tournament/event/event.hpp"

namespace steward::tournament {

// Whether results in the way may be thrown out. They never are without a notice for each.
enum class Results { keep, discard };

// A number of rounds, where results may decide it.
struct Length {
  int least = 0;
  int most = 0;

  Length operator+(Length other) const { return {least + other.least, most + other.most}; }
  bool operator==(const Length&) const = default;
};

// What a stage says of the places, before any points are counted.
struct Placings {
  PerPlayer<int> progress;  // more is better
  bool ranks_by_progress_only =
      false;  // whether those with equal progress share a rank, whatever their points
};

// Why the next round cannot be paired, and the command that clears the way.
struct Obstacle {
  Error::Kind kind;
  std::string code;
  std::string message;
  Suggestion remedy;
};

// Whether the matches of each imported round are known to be in the order in which they were stored.
enum class RowOrder { unknown, exact };

class Stage {
 public:
  explicit Stage(System system) : traits(traits_of(system)) {}
  virtual ~Stage() = default;

  const SystemTraits& traits;

  // Its rounds, for a field that has not begun to play.
  virtual Length length_for(const Plan& plan, const HouseRules& rules, int players) const = 0;
  // Its rounds, played and to come, once it has begun.
  virtual Length length(const Event& event, DivisionId division) const = 0;
  // Once it has begun. Open tables are not considered.
  virtual bool has_next_round(const Event& event, DivisionId division) const;
  virtual std::optional<Obstacle> obstacle(const Event& event, DivisionId division) const;

  // Fills the division's next round, without table numbers. Each attempt makes a different draw where the
  // aims leave a choice.
  virtual Notices draw(Event& event, DivisionId division, Round& round) const = 0;
  // Finds a place for every active player who has none, as after a late entry.
  virtual Notices take_in(Event& event, DivisionId division) const;
  // After an earlier match has got a new winner.
  virtual Notices follow_correction(Event& event, MatchId corrected, Results results) const;
  // Leaves a leaver's matches out of the standings, or refuses.
  virtual void annul(Event& event, PlayerId player) const;
  // Puts imported rounds in order, and fits the plan to them. Throws if they cannot have been played so.
  virtual void adopt(Event& event, DivisionId division, RowOrder order) const;

  // Whether a player who has no opponent gets a bye. Otherwise they have no match at all.
  virtual bool gives_byes(const Event& event, DivisionId division) const;
  // Whether its rounds so far have a shape that it could have drawn, so that it can go on from them.
  virtual bool fits_its_rounds(const Event& event, DivisionId division) const;

  // Whether the last match of a bracket is paired, after which a third-place match cannot be added.
  virtual bool is_final_paired(const Event& event, DivisionId division) const;

  // Whether seeds that the organiser chose bear on it.
  virtual bool uses_seeds(const Plan& plan) const;
  virtual Placings placings(const Event& event, DivisionId division, int last_round) const;
  // What follows "Round 5": " of 7", ", semi-finals".
  virtual std::string round_caption(const Event& event, DivisionId division, const Round& round) const;
  // What tells a match from the others of its round: "pool A", "losers' side". Often empty.
  virtual std::string match_caption(const Event& event, const Match& match) const;
  // Those who are still in, but have neither a match nor a bye in this round.
  virtual std::vector<PlayerId> resting(const Event& event, DivisionId division, const Round& round) const;
  // What the organiser should know of the division's last round, once its tables are numbered.
  virtual Notices announcements(const Event& event, DivisionId division) const;
  // What the organiser should know when its last round is paired.
  virtual Notices closing_remarks(const Event& event, DivisionId division) const;
};

const Stage& stage_for(System system);
// In the order of play.
std::vector<const Stage*> stages_of(const Plan& plan);
const Stage& first_stage(const Division& division);
const Stage& stage_of(const Division& division, const Round& round);
// Of the last round that is paired, or else the first.
const Stage& current_stage(const Division& division);

// Whether a stage that eliminates has begun.
bool is_eliminating(const Division& division);

std::span<const Round> rounds_of(const Division& division, const Stage& stage);

}  // namespace steward::tournament
