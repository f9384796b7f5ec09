// Where every card of a game lies. The Referee moves them.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rules/commission/deal.hpp"

namespace steward::commission {

enum class Phase { setup, event, actions, troubles, round_end };
inline constexpr auto phases = keywords<Phase>("setup", "event", "actions", "troubles", "round-end");
inline constexpr auto phase_titles =
    keywords<Phase>("set-up", "Event phase", "Actions phase", "Troubles phase", "end of the round");

enum class Ending { won, no_spirit, out_of_time };
inline constexpr auto endings = keywords<Ending>("won", "no-spirit", "out-of-time");

enum class Readiness { ready, commissioned, exhausted };
inline constexpr auto readinesses = keywords<Readiness>("ready", "commissioned", "exhausted");
inline constexpr auto readiness_titles = keywords<Readiness>("Ready", "Commissioned", "Exhausted");

// Tells copies of one card apart.
enum class MemberId : int {};

struct Member {
  MemberId id{};
  CardId card{};
  Readiness readiness = Readiness::ready;
  Pile gifts;

  // One step back towards Ready.
  void rest() { readiness = readiness == Readiness::exhausted ? Readiness::commissioned : Readiness::ready; }
};

// A face-up Trouble.
struct Trouble {
  CardId card{};
  int turned_up_in = 0;  // rounds
  int resolved_in = 0;
  std::optional<MemberId> bearer;
  bool just_turned_up = true;  // since then, the players have only chosen targets and resolved Troubles
};

// An effect, and where it comes from.
struct ActiveEffect {
  Effect effect;
  std::optional<CardId> source;  // empty for an adjustment
  std::optional<MemberId> bearer;
};

// All that a church forgets when a round ends.
struct ThisRound {
  int actions_taken = 0;
  std::vector<std::optional<Action>> bonus_actions;  // unused; an empty one serves for any Action
  std::vector<ActiveEffect> active_effects;
  bool has_rotated = false;
  bool has_sent = false;
};

struct Church {
  std::string player;
  CardId location{};
  int spirit = starting_spirit;
  std::optional<MemberId> leader;
  std::vector<Member> members;  // the Leader among them
  std::vector<Member> newcomers;
  Pile hand;
  Pile arriving;  // Activities that were sent, and come with the Newcomers
  Pile face_down;
  std::vector<Trouble> face_up;
  Pile discards;
  ThisRound this_round;

  // Null unless that is one of its members.
  Member* find(MemberId id);
  const Member* find(MemberId id) const;
  // Takes a member out. A Leader who goes leaves the place empty.
  Member release(MemberId id);
};

struct Deck {
  Pile cards;
  Pile discards;
};

struct Table {
  Table(const Setup& setup, Deal deal);

  Side side;
  int round = 0;
  Phase phase = Phase::setup;
  std::optional<Ending> ending;
  std::vector<Church> churches;
  Pile events;
  Pile past_events;  // the last one is this round's
  Pile world;
  Deck blessings;
  Deck troubles;
  // Blessings and Troubles on their way to the discards. They get there when the move has played out, so
  // that no card can be reshuffled and drawn by its own effect.
  Pile leaving;
  Pile box;

  Church& operator[](Seat seat) { return churches.at(static_cast<std::size_t>(seat)); }
  const Church& operator[](Seat seat) const { return churches.at(static_cast<std::size_t>(seat)); }
  std::vector<Seat> seats() const;
  // Every card that is in play and face up, or was.
  Pile open_cards() const;
  Member new_member(CardId card) { return {MemberId{members_made_++}, card}; }

 private:
  int members_made_ = 0;
};

}  // namespace steward::commission
