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

// Whether a change may discard results that conflict with it. Each discarded result gets a notice.
enum class Results { keep, discard };

// A number of rounds. It is a range because it can depend on results.
struct Length {
  int least = 0;
  int most = 0;

  Length operator+(Length other) const { return {least + other.least, most + other.most}; }
  bool operator==(const Length&) const = default;
};

// How far each player has come in a stage. The standings compare this before points.
struct Placings {
  PerPlayer<int> progress;  // more is better
  bool ranks_by_progress_only =
      false;  // whether those with equal progress share a rank, whatever their points
};

// Why the next round cannot be paired, and the command that fixes it.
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

  // Returns the number of rounds that the stage would take for this many players, before it has begun.
  virtual Length length_for(const Plan& plan, const HouseRules& rules, int players) const = 0;
  // Returns that number for the players who are entered.
  virtual Length length_before_start(const Event& event, DivisionId division) const;
  // Returns the stage's number of rounds, both played and to come. The stage must have begun.
  virtual Length length(const Event& event, DivisionId division) const = 0;
  // Returns whether the stage, which must have begun, has another round. Open tables are not considered.
  virtual bool has_next_round(const Event& event, DivisionId division) const;
  virtual std::optional<Obstacle> obstacle(const Event& event, DivisionId division) const;

  // Fills the division's next round, without table numbers. Each attempt makes a different draw where the
  // aims leave a choice.
  virtual Notices draw(Event& event, DivisionId division, Round& round) const = 0;
  // Places every active player who has no place in the stage yet, such as a late entry who needs a pool.
  virtual Notices place_newcomers(Event& event, DivisionId division) const;
  // Adds the first matches of a consolation to the stage's first round, which was drawn without one.
  virtual void add_consolation(Event& event, DivisionId division) const;

  // Updates the later rounds after a correction has changed the winner of an earlier match.
  virtual Notices follow_correction(Event& event, MatchId corrected, Results results) const;
  // Removes a departing player's matches from the standings. Throws an Error if the stage does not allow
  // that.
  virtual void annul(Event& event, PlayerId player) const;
  // Puts imported rounds in order, and fits the plan to them. Throws an Error if this stage could not have
  // produced those rounds.
  virtual void adopt(Event& event, DivisionId division, RowOrder order) const;

  // Returns whether a player who has no opponent gets a bye. Otherwise they have no match at all.
  virtual bool gives_byes(const Event& event, DivisionId division) const;
  // Returns whether the stage could have drawn the rounds so far, and so can continue from them.
  virtual bool fits_its_rounds(const Event& event, DivisionId division) const;

  // Returns whether a bracket's final is paired, after which a third-place match cannot be added.
  virtual bool is_final_paired(const Event& event, DivisionId division) const;

  // Returns whether the organiser's seeds affect this stage.
  virtual bool uses_seeds(const Plan& plan) const;
  virtual Placings placings(const Event& event, DivisionId division, int last_round) const;
  // Returns the text that follows "Round 5" in a heading, such as " of 7" or ", semi-finals".
  virtual std::string round_caption(const Event& event, DivisionId division, const Round& round) const;
  // Returns a label that sets a match apart within its round, such as "pool A" or "losers' side". It is often
  // empty.
  virtual std::string match_caption(const Event& event, const Match& match) const;
  // Returns the players who are still in, but have neither a match nor a bye in this round.
  virtual std::vector<PlayerId> resting(const Event& event, DivisionId division, const Round& round) const;
  // Returns notices about the division's latest round, such as rematches. Its tables must be numbered.
  virtual Notices announcements(const Event& event, DivisionId division) const;
  // Returns notices for the organiser once the stage's last round is paired, such as matches left unplayed.
  virtual Notices closing_remarks(const Event& event, DivisionId division) const;
};

const Stage& stage_for(System system);
// Returns the plan's stages in the order of play.
std::vector<const Stage*> stages_of(const Plan& plan);
const Stage& first_stage(const Division& division);
const Stage& stage_of(const Division& division, const Round& round);
// Returns the stage of the last paired round, or the first stage if no round is paired.
const Stage& current_stage(const Division& division);

// Returns whether the division has begun a bracket or a final table.
bool is_eliminating(const Division& division);

// Returns the active players who have no seat in this round, and did not arrange to miss it.
std::vector<PlayerId> left_unseated(const Event& event, DivisionId division, const Round& round);
std::span<const Round> rounds_of(const Division& division, const Stage& stage);

}  // namespace steward::tournament
