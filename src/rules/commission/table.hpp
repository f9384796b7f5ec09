// The state of a game: where every card lies. The Referee moves the cards.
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

// Identifies a member, so that copies of one card can be told apart.
enum class MemberId : int {};

struct Member {
  MemberId id{};
  CardId card{};
  Readiness readiness = Readiness::ready;
  Pile gifts;

  // Recovers the member one step towards Ready.
  void rest() { readiness = readiness == Readiness::exhausted ? Readiness::commissioned : Readiness::ready; }
};

// A face-up Trouble.
struct Trouble {
  CardId card{};
  int turned_up_in = 0;  // this and `resolved_in` are round numbers
  int resolved_in = 0;
  std::optional<MemberId> bearer;
  // True while the only moves since it turned up have been choosing targets and resolving Troubles.
  bool just_turned_up = true;
};

// An effect, and where it comes from.
struct ActiveEffect {
  Effect effect;
  std::optional<CardId> source;  // empty for an adjustment
  std::optional<MemberId> bearer;
};

// The state of a church that is reset when a round ends.
struct ThisRound {
  int actions_taken = 0;
  std::vector<std::optional<Action>> bonus_actions;  // not yet spent; an empty entry allows any Action
  std::vector<ActiveEffect> active_effects;
  bool has_rotated = false;
  bool has_sent = false;
};

struct Church {
  std::string player;
  CardId location{};
  int spirit = starting_spirit;
  std::optional<MemberId> leader;
  std::vector<Member> members;  // including the Leader
  std::vector<Member> newcomers;
  Pile hand;
  Pile arriving;  // Activities that were sent here, and arrive with the Newcomers
  Pile face_down;
  std::vector<Trouble> face_up;
  Pile discards;
  ThisRound this_round;

  // Returns the member with this id, or null if the church has no such member.
  Member* find(MemberId id);
  const Member* find(MemberId id) const;
  // Removes a member and returns them. If that was the Leader, the church is left without one.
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
  // Blessings and Troubles that are about to be discarded. They reach the discards only once the move is
  // fully resolved, so that no card can be reshuffled and drawn by its own effect.
  Pile leaving;
  Pile box;

  Church& operator[](Seat seat) { return churches.at(static_cast<std::size_t>(seat)); }
  const Church& operator[](Seat seat) const { return churches.at(static_cast<std::size_t>(seat)); }
  std::vector<Seat> seats() const;
  // Returns every card that the players can see: face up in play, in a hand, or discarded.
  Pile open_cards() const;
  Member new_member(CardId card) { return {MemberId{members_made_++}, card}; }

 private:
  int members_made_ = 0;
};

}  // namespace steward::commission
