// An event as a plain value. An event has divisions; a division has rounds; a round has matches.
// The functions of this layer change it in place and throw an Error to refuse. After a refusal the value is
// not to be used: nothing is saved unless the whole command succeeds.
#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <limits>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/date.hpp"
#include "base/diagnostic.hpp"
#include "base/message.hpp"
#include "base/random.hpp"
#include "rules/core/house_rules.hpp"
#include "tournament/event/plan.hpp"
#include "tournament/event/result.hpp"

namespace steward::tournament {

// Players and divisions are numbered from 1, in order of entry.
enum class PlayerId : int {};
enum class DivisionId : int {};
constexpr int number(PlayerId id) {
  return static_cast<int>(id);
}
constexpr int number(DivisionId id) {
  return static_cast<int>(id);
}
using steward::number;

// Pass this as a `last_round` to include every round.
inline constexpr int every_round = std::numeric_limits<int>::max();

inline constexpr int most_tables = 99'999;
// This leaves a table number for every match of the largest event.
inline constexpr int highest_first_table = 9'999;

// Things that the organiser should hear about a change that went through.
using Notices = std::vector<Message>;

enum class Arrangement { sits_out, awarded_bye };
inline constexpr auto arrangements = keywords<Arrangement>("sits-out", "awarded-bye");

enum class Attendance {
  not_taken,  // nobody has checked in, so everyone is taken to be there
  awaited,
  present,
  removed,  // only the player's number is kept, so that the others keep theirs
};
inline constexpr auto attendances = keywords<Attendance>("not-taken", "awaited", "present", "removed");

// A child has the same number in every event of a database. 0 stands for a person who is not known yet.
enum class PersonId : int {};
constexpr int number(PersonId id) {
  return static_cast<int>(id);
}

// How far an entry's person can be relied on.
enum class Link {
  sure,
  doubted,    // The name raised a question that nobody answered, so it is asked again the next time.
  forgotten,  // The child's name has been erased, and only their results are left.
};
inline constexpr auto links = keywords<Link>("sure", "doubted", "forgotten");

struct Identity {
  PersonId person{};
  Link link = Link::sure;

  bool operator==(const Identity&) const = default;
};

// A child's entry in one event. The name, group and division are those of that day.
struct Player {
  PlayerId id{};
  std::string name;
  DivisionId division{};
  bool active = true;  // has not left
  std::string group;   // a church or club, whose players are kept apart where possible; may be empty
  std::optional<int> fixed_table;
  std::optional<int> seed;                  // in the bracket, once that is drawn
  std::map<int, Arrangement> arrangements;  // by round
  std::optional<int> chosen_seed;           // the seed that the organiser gave
  std::optional<int> pool;                  // from 1
  bool annulled = false;                    // has left, and their matches count for nobody
  Attendance attendance = Attendance::not_taken;
  Identity identity;
  std::optional<PlayerId> in_place_of;  // whose place in the cut a judge gave to this player
  bool deck_refused = false;            // their last list in a folder was refused
  std::string unshortened;              // the full name, while `name` is shortened for display; never stored

  // Players for whom has_come() is true are ranked, and those for whom plays() is true are also paired.
  bool has_come() const { return attendance == Attendance::not_taken || attendance == Attendance::present; }
  bool plays() const { return active && has_come(); }
  bool is_awaited() const { return active && attendance == Attendance::awaited; }
  bool is_removed() const { return attendance == Attendance::removed; }
  // Returns the full name, even while `name` is shortened. Random draws are derived from it.
  const std::string& own_name() const { return unshortened.empty() ? name : unshortened; }
  std::optional<Arrangement> arranged_for(int round) const;

  bool operator==(const Player&) const = default;
};

// Returns what is left of a player who has been removed.
inline Player removed_player(PlayerId id, DivisionId division) {
  return {.id = id, .division = division, .active = false, .attendance = Attendance::removed};
}

enum class MatchKind { match, bye, awarded_bye, third_place };
inline constexpr auto match_kinds = keywords<MatchKind>("match", "bye", "awarded-bye", "third-place");

// The part of a bracket that a match belongs to. A match outside a bracket is in the main part.
enum class Part { main, losers, final, consolation };
inline constexpr auto part_names = keywords<Part>("winners", "losers", "final", "consolation");

// The players of a match, in the order of their seats.
class Seats {
 public:
  Seats() = default;
  Seats(std::span<const PlayerId> players);
  Seats(const std::vector<PlayerId>& players) : Seats(std::span(players)) {}
  Seats(std::initializer_list<PlayerId> players) : Seats(std::span(players.begin(), players.size())) {}

  int size() const { return size_; }
  const PlayerId* begin() const { return more_.empty() ? two_.data() : more_.data(); }
  const PlayerId* end() const { return begin() + size_; }
  PlayerId operator[](int seat) const { return begin()[seat]; }
  std::optional<int> seat_of(PlayerId player) const;

  void add(PlayerId player);
  void replace(PlayerId leaving, PlayerId coming);

  bool operator==(const Seats&) const = default;

 private:
  // Up to two players, which is the common case, need no allocation. With more, `more_` holds them all.
  std::array<PlayerId, 2> two_{};
  int size_ = 0;
  std::vector<PlayerId> more_;
};

// Why players were paired as they were, if their stage's usual rule does not fully explain it.
enum class Reason {
  none,
  by_hand,
  late_entry,
  awarded,           // The organiser awarded this bye.
  top_seed,          // The bracket has empty places, and the top seeds get them.
  empty_branch,      // The other branch of the bracket sent nobody.
  opponent_away,     // In a round robin, this bye stands in for a match against an absent player.
  odd_field,         // In a round robin, it is this player's turn to rest.
  nobody_free,       // In a round robin, everyone whom this player has yet to meet is busy.
  repeated_company,  // Some at this table have met before.
  pairing_aims,      // A Swiss pairing could not meet all of its aims here; see Match::explanation.
};
inline constexpr auto reasons =
    keywords<Reason>("none", "by-hand", "late-entry", "awarded", "top-seed", "empty-branch", "opponent-away",
                     "odd-field", "nobody-free", "repeated-company", "pairing-aims");

// One pairing of a round, in any of the games: a match of two, a bye, or a table.
struct Match {
  int slot = 0;  // Rises through the round. In a bracket, it identifies the match's node.
  MatchKind kind = MatchKind::match;
  std::optional<int> table;
  Seats seats;
  Reason reason = Reason::none;
  // The Swiss pairing's explanation of this match, with the points and counts at the time of pairing. It is
  // only for display, and contains no names.
  std::string explanation;
  std::optional<Result> result;
  Part part = Part::main;

  static Match bye_for(PlayerId player, MatchKind kind = MatchKind::bye);

  bool has(PlayerId player) const { return seats.seat_of(player).has_value(); }
  bool is_bye() const { return kind == MatchKind::bye || kind == MatchKind::awarded_bye; }
  bool is_open() const { return !result; }
  bool is_reported() const { return result && !is_bye(); }
  bool is_simulated() const { return result && result->source == Source::simulated; }

  // The functions below apply only to a match of two or a bye.
  std::optional<Side> side_of(PlayerId player) const;
  std::optional<PlayerId> at(Side side) const;
  std::optional<PlayerId> opponent_of(PlayerId player) const {
    return at(player == seats[0] ? Side::second : Side::first);
  }
  std::optional<PlayerId> winner() const;
  std::optional<PlayerId> loser() const;

  bool operator==(const Match&) const = default;
};

// The tables of one round, each with its players.
using TablePlan = std::vector<std::vector<PlayerId>>;

struct Round {
  int number = 1;
  System stage = System::swiss;  // System::knockout for every kind of bracket
  int attempt = 0;               // how many times the round has been redrawn
  std::vector<Match> matches;
  // These two are for rounds at tables.
  std::vector<TablePlan> later_rounds;  // the later rounds that were planned together with this one
  std::optional<Seed> seed;             // the seed that the round was drawn with, which also deals its cards
  std::optional<int> cards;             // The size of its deal of TIMELINE, where that is known.
  std::optional<Date> date;             // In a log, the day on which this game was played.

  bool is_open() const;
  const Match* match_of(PlayerId player) const;
  const Match* in_slot(int slot) const;
  // Puts the match in the next free slot.
  Match& append(Match match);

  bool operator==(const Round&) const = default;
};

// A point in time, in seconds since 1970.
enum class Instant : std::int64_t {};

constexpr std::int64_t number(Instant instant) {
  return static_cast<std::int64_t>(instant);
}

struct Division {
  DivisionId id{};
  std::string name;
  Plan plan;
  std::vector<Round> rounds;
  std::vector<PlayerId> members;   // sorted; kept up to date by Event::enter and Event::move
  std::optional<Instant> time_up;  // when the clock of its round runs out

  int rounds_paired() const { return static_cast<int>(rounds.size()); }

  bool operator==(const Division&) const = default;
};

enum class PenaltyKind { note, game_loss, match_loss, disqualification };
inline constexpr auto penalty_kinds =
    keywords<PenaltyKind>("note", "game-loss", "match-loss", "disqualification");

struct Penalty {
  PlayerId player{};
  int round = 0;
  PenaltyKind kind = PenaltyKind::note;
  std::string reason;

  bool operator==(const Penalty&) const = default;
};

struct MatchId {
  DivisionId division{};
  int round = 1;
  int slot = 0;

  auto operator<=>(const MatchId&) const = default;
};

// The days to which a list or a ranking is limited. Both days are included.
struct Period {
  std::optional<Date> since;
  std::optional<Date> until;

  bool has(Date date) const { return date >= since.value_or(date) && date <= until.value_or(date); }
};

// Remembers the encoding of a sign-up sheet that is not UTF-8, so that the organiser is asked only once.
struct SheetEncoding {
  std::string file_name;
  std::string encoding;

  bool operator==(const SheetEncoding&) const = default;
};

struct Event {
  std::string name;
  Seed seed{};
  bool finished = false;
  HouseRules rules;
  std::vector<Division> divisions;
  std::vector<Player> players;
  std::vector<Penalty> penalties;
  Date date = first_day_of_1970;
  SheetEncoding sheet;
  bool in_season = true;
  std::vector<std::string>
      catalogs;  // the paths that decks are checked against; they mean nothing on another computer

  Player& operator[](PlayerId id) { return players.at(number(id) - 1); }
  const Player& operator[](PlayerId id) const { return players.at(number(id) - 1); }
  Division& operator[](DivisionId id) { return divisions.at(number(id) - 1); }
  const Division& operator[](DivisionId id) const { return divisions.at(number(id) - 1); }
  Match& operator[](MatchId id);
  const Match& operator[](MatchId id) const;

  // Adds a player to the event and to their division. The player's id must be the next unused number.
  Player& enter(Player player);
  void move(PlayerId player, DivisionId to);

  events::EventGame game() const { return divisions.front().plan.game; }
  const events::GameTraits& game_traits() const { return events::traits_of(game()); }
  bool is_head_to_head() const { return game_traits().is_head_to_head(); }
  // A log has no pairings. Each game that is recorded in it is a round with one match.
  bool is_log() const { return divisions.front().plan.is_log(); }
  events::Scoring scoring() const {
    return is_log() ? events::Scoring::of_log(rules, game()) : events::Scoring(rules, game());
  }
  Date date_of(const Round& round) const { return round.date.value_or(date); }
  // Returns whether there are several divisions. The name of a sole division is never shown.
  bool has_divisions() const { return divisions.size() > 1; }
  // Returns the most rounds that any division has paired.
  int rounds_paired() const;
  // Returns all players except those who were removed.
  std::vector<PlayerId> entered() const;
  // Returns the division's players who are to be paired: they have come, and have not left.
  std::vector<PlayerId> active_in(DivisionId division) const;
  bool is_annulled(const Match& match) const;
  // A disqualified player has left, and has no rank, prize or season points.
  bool is_disqualified(PlayerId player) const;
  // Throws if the event is finished.
  void require_running() const;

  bool operator==(const Event&) const = default;
};

// Holds a value for each player of an event. Storage is allocated in small pages on first use, so that one
// division's values cost little in an event with many divisions.
template <class T>
class PerPlayer {
  using Page = std::vector<T>;
  static constexpr unsigned page_size = 8;

 public:
  explicit PerPlayer(const Event& event, const T& initial = {})
      : pages_(event.players.size() / page_size + 1), untouched_(page_size, initial) {}

  typename Page::reference operator[](PlayerId id) {
    Page& page = pages_[number(id) / page_size];
    if (page.empty()) page = untouched_;
    return page[number(id) % page_size];
  }
  typename Page::const_reference operator[](PlayerId id) const {
    const Page& page = pages_[number(id) / page_size];
    return (page.empty() ? untouched_ : page)[number(id) % page_size];
  }

 private:
  std::vector<Page> pages_;
  Page untouched_;
};

// Marks the players who have had a match or a bye in any round, in one division or in all.
PerPlayer<bool> ever_seated(const Event& event, std::optional<DivisionId> only = std::nullopt);
// Marks the players who have a match or a bye in this round.
PerPlayer<bool> seated_in(const Event& event, const Round& round);

// Returns whether a player of this match was given a game loss or a match loss in its round.
bool has_penalty(const Event& event, MatchId match);

// Returns the matches of every division, in the order of play.
std::vector<MatchId> all_matches(const Event& event);

// Throws an Error for a log, which cannot be paired or reported on.
void require_tournament(const Event& event);

}  // namespace steward::tournament
