// The Great Commission, move by move.
//
// The players win together by emptying the World Deck within seven rounds, and lose together when time
// runs out or any church has no Spirit. Each round has three phases. In the Event phase an Event turns up,
// members recover and Newcomers join. In the Actions phase each church commissions its members for two
// Actions. In the Troubles phase its face-down Troubles cost Spirit, its face-up ones take effect, and
// it draws another.
//
// Whatever a move sets off goes on an agenda, which runs until it is empty or the players must choose a
// target. Then the only legal move is their answer.
#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "base/error.hpp"
#include "rules/commission/active_effects.hpp"
#include "rules/commission/draws.hpp"
#include "rules/commission/picks.hpp"

namespace steward::commission {

inline constexpr int spirit_per_hidden_trouble = 2;
inline constexpr int wisdom_per_trouble = 2;
inline constexpr int recovery_budget = 10;

// An account of what happened, one sentence for each entry.
using Story = std::vector<std::string>;

struct Question {
  std::string text;
  std::vector<moves::Choose> answers;
  std::vector<std::string> names;  // the answers, as a log writes them

  std::string how_to_answer() const;
};

class Referee {
 public:
  // The catalog must outlive the Referee.
  Referee(const Catalog& catalog, const Setup& setup, const Deal& deal);

  // Plays a move and returns what happened. If the move is illegal, it changes nothing and throws an Error
  // that states the rule.
  Story apply(const Move& move);

  const Table& table() const { return table_; }
  const Catalog& catalog() const { return *catalog_; }
  // Returns the question, if any, that the players must answer before any other move.
  std::optional<Question> question() const;
  // Returns the move that resolves the next face-up Trouble, if this Troubles phase has one left to resolve.
  std::optional<Move> next_resolution() const;
  // Returns the members that `picks` names. Throws an Error unless they are Ready members of that church.
  Team ready_team(Seat seat, const Picks& picks) const;
  // Returns the name of the card that the effect comes from, or "the adjustment".
  std::string source_of(const ActiveEffect& active) const;

 private:
  // An entry on the agenda: one thing that is to happen to one church.
  struct Task {
    enum class Kind {
      effect,
      equip,   // equip a member with the Gifting in `active.source`
      alarm,   // offer the players the chance to stop the Immediate Trouble in `active.source`
      leader,  // let the Leader recover one step
    };

    ActiveEffect active;
    Seat seat{};
    Kind kind = Kind::effect;
    Team done;  // the members that it has already targeted

    bool has_targets() const {
      return kind == Kind::effect ? active.effect.has_targets() : kind != Kind::leader;
    }
  };
  using Tasks = std::vector<Task>;

  struct Held {
    CardId card;
    Seat seat;
  };

  // referee.cpp: the phases, and the cards that are played at any time.
  void play(const Move& move, const moves::Advance& advance);
  void play(const Move& move, const moves::Appoint& appoint);
  void play(const Move& move, const moves::Rotate& rotate);
  void play(const Move& move, const moves::Resolve& resolve);
  void play(const Move& move, const moves::Play& played);
  void play(const Move& move, const moves::Adjust& adjust);
  void begin_round();
  void begin_actions_phase();
  void begin_troubles_phase();
  void end_round();
  void adjust(const Move& move);
  Candidates resolvable(Seat seat) const;
  void require_phase(Phase phase, std::string_view what) const;
  void require_round() const;
  void require_reach(const Move& move, CardId source) const;

  // actions.cpp: the Actions phase.
  void play(const Move& move, const moves::Outreach& outreach);
  void play(const Move& move, const moves::Discern& discern);
  void play(const Move& move, const moves::Intercede& intercede);
  void play(const Move& move, const moves::Pray& pray);
  void play(const Move& move, const moves::Recover& recover);
  void play(const Move& move, const moves::Send& send);
  void play(const Move& move, const moves::UseTalent& talent);
  Attempt attempt(const Move& move, Action action, const Team& team);
  Attempt commission(const Move& move, Action action, const Picks& picks);
  void spend_action(Seat seat, Action action);
  Team team_of(Seat seat, const Picks& picks, bool (*fits)(const Member&), std::string_view rule) const;
  Team resting_team(Seat seat, const Picks& picks, int budget, std::string_view rule) const;

  // agenda.cpp: card effects.
  void play(const Move& move, const moves::Choose& choose);
  void take_effects(CardId source, Seat own, Seat aimed_at);
  void take_effect(const ActiveEffect& active, Seat own, Seat aimed_at);
  void queue_effect(ActiveEffect active, Seat own, Seat aimed_at);
  void hold(ActiveEffect active, Seat seat);
  void do_next(const Tasks& tasks);
  void run_agenda();
  void perform(Task task);
  void perform_on(Task task, std::size_t index);
  void perform_on_member(const Task& task, Member& member);
  void queue_immediate_effects(Seat seat);
  void stop(const Task& alarm, const Held& held);
  Candidates candidates(const Task& task) const;
  // Returns the cards in any hand that can stop an Immediate Trouble, with the troubled church's first.
  std::vector<Held> stoppers(Seat troubled) const;

  // changes.cpp: the basic changes to the table that the functions above share.
  void change_spirit(Seat seat, int change, std::string_view why);
  void draw(Seat seat, CardType deck);
  void draw_blessing(Seat seat);
  void turn_up_trouble(Seat seat);
  void discard_trouble(Seat seat, std::size_t index);
  void discard_played(Seat seat, CardId id);
  void receive(Seat seat, CardId world_card);
  void welcome(Seat seat, std::size_t index);
  void resurrect(Seat seat, std::size_t index);
  void rest(Seat seat, const Team& team);
  void remove_member(Seat seat, MemberId id, Pile& to);

  const Card& card(CardId id) const { return (*catalog_)[id]; }
  std::string names(Seat seat, const Team& team) const;

  void tell(Seat seat, std::string_view what);

  const Catalog* catalog_;
  int most_spirit_;
  Table table_;
  Draws draws_;
  std::deque<Task> agenda_;
  Story story_;
};

}  // namespace steward::commission
