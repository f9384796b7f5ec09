#include "rules/commission/referee.hpp"

#include <utility>

#include <fmt/format.h>

#include "base/prose.hpp"
#include "rules/commission/pile.hpp"

namespace steward::commission {
namespace {

// The cap on Spirit when `max-spirit` is not set. No game comes near it, and it is far from overflow.
constexpr int uncapped_spirit = 1'000'000;

void clear_just_turned_up(Table& table) {
  for (Church& church : table.churches) {
    for (Trouble& trouble : church.face_up) trouble.just_turned_up = false;
  }
}

}  // namespace

Referee::Referee(const Catalog& catalog, const Setup& setup, const Deal& deal)
    : catalog_(&catalog),
      most_spirit_(setup.rules.number(Rule::max_spirit).value_or(uncapped_spirit)),
      table_(setup, deal),
      draws_(catalog, deal.seed) {
  for (const Church& church : table_.churches) {
    for (const Member& member : church.members) catalog.require_complete(member.card);
  }
}

Story Referee::apply(const Move& move) {
  if (table_.ending)
    throw illegal(fmt::format("the game ended in round {}", table_.round), "nothing is played after its end");
  if (const auto open = question(); open && !std::holds_alternative<moves::Choose>(move.what))
    throw refused("choice-needed", open->text, open->how_to_answer());

  Referee next = *this;
  next.draws_.expect(move.drawn);
  if (!std::holds_alternative<moves::Choose>(move.what) && !std::holds_alternative<moves::Resolve>(move.what))
    clear_just_turned_up(next.table_);
  if (move.adjustment) next.tell(move.by, "adjusted: " + move.adjustment->reason);
  std::visit([&](const auto& what) { next.play(move, what); }, move.what);
  next.run_agenda();
  *this = std::move(next);
  return std::exchange(story_, {});
}

void Referee::require_phase(Phase phase, std::string_view what) const {
  if (table_.phase == phase) return;
  throw illegal(fmt::format("{} cannot come in the {}", what, phase_titles[table_.phase]),
                fmt::format("it belongs to the {}", phase_titles[phase]));
}

void Referee::require_round() const {
  if (table_.phase == Phase::setup || table_.phase == Phase::round_end)
    throw illegal("no round is being played", "cards are played within a round");
}

void Referee::play(const Move& /*move*/, const moves::Advance& /*advance*/) {
  switch (table_.phase) {
    case Phase::setup:
    case Phase::round_end: return begin_round();
    case Phase::event: return begin_actions_phase();
    case Phase::actions: return begin_troubles_phase();
    case Phase::troubles: return end_round();
  }
}

void Referee::begin_round() {
  ++table_.round;
  table_.phase = Phase::event;

  if (!table_.events.empty()) {
    const CardId event = table_.past_events.emplace_back(draws_.turn_up_event(table_));
    story_.push_back(fmt::format("The Event is {}", card(event).name));
    for (const Seat seat : table_.seats()) take_effects(event, seat, seat);
  }
  for (const Seat seat : table_.seats()) {
    for (const ActiveEffect& active : location_effects(table_, seat, *catalog_)) {
      if (!active.effect.is_standing()) queue_effect(active, seat, seat);
    }
    agenda_.push_back({.seat = seat, .kind = Task::Kind::leader});
  }
}

void Referee::play(const Move& move, const moves::Appoint& appoint) {
  require_phase(Phase::event, "appointing a Leader");
  Church& church = table_[move.by];
  if (church.leader) {
    throw illegal(fmt::format("{} leads this church", names(move.by, {*church.leader})),
                  "only a church with no Leader appoints one");
  }
  church.leader = team_of(
                      move.by, {appoint.member}, [](const Member&) { return true; }, "")
                      .front();
  tell(move.by, names(move.by, {*church.leader}) + " becomes Leader");
}

void Referee::play(const Move& move, const moves::Rotate& rotate) {
  require_phase(Phase::event, "rotating members for free");
  Church& church = table_[move.by];
  if (std::exchange(church.this_round.has_rotated, true))
    throw illegal("this church has rotated its members already", "list them all in one move");
  rest(move.by, resting_team(move.by, rotate.members, church.spirit,
                             "in the Event phase the costs may add up to the church's Spirit"));
}

void Referee::begin_actions_phase() {
  table_.phase = Phase::actions;
  for (const Seat seat : table_.seats()) {
    Church& church = table_[seat];
    while (!church.newcomers.empty()) welcome(seat, 0);
    move_all(church.arriving, church.hand);
  }
}

void Referee::begin_troubles_phase() {
  table_.phase = Phase::troubles;
  for (const Seat seat : table_.seats()) {
    const auto hidden = static_cast<int>(table_[seat].face_down.size());
    change_spirit(seat, -spirit_per_hidden_trouble * hidden, counted(hidden, "face-down Trouble"));
  }
}

std::optional<Move> Referee::next_resolution() const {
  if (table_.phase != Phase::troubles || table_.ending) return std::nullopt;
  for (const Seat seat : table_.seats()) {
    if (const Candidates due = resolvable(seat); !due.empty())
      return Move{moves::Resolve{due.front().pick}, seat};
  }
  return std::nullopt;
}

Candidates Referee::resolvable(Seat seat) const {
  return candidates_in(table_[seat].face_up, [this](const Trouble& trouble) {
    return trouble.resolved_in < table_.round && (table_.phase == Phase::troubles || trouble.just_turned_up);
  });
}

void Referee::play(const Move& move, const moves::Resolve& resolve) {
  Candidates due = resolvable(move.by);
  const auto index = claim(due, resolve.trouble);
  if (!index) {
    throw illegal(fmt::format("this church has no {} to resolve now", card(resolve.trouble.card).name),
                  "a face-up Trouble takes effect once a round: the moment it is first Discerned, or in the "
                  "Troubles phase");
  }
  Trouble& trouble = table_[move.by].face_up[*index];
  trouble.resolved_in = table_.round;
  const bool is_new = trouble.turned_up_in == table_.round;
  for (const Effect& effect : card(trouble.card).effects) {
    const bool spent = is_new ? effect.is_immediate() : effect.is_once();
    if (!spent && !effect.is_standing() && effect.verb != Verb::attach)
      queue_effect({effect, trouble.card, trouble.bearer}, move.by, move.by);
  }
  adjust(move);
}

void Referee::end_round() {
  if (next_resolution()) throw illegal("a face-up Trouble is unresolved", "each takes effect once a round");
  table_.phase = Phase::round_end;
  for (Church& church : table_.churches) church.this_round = {};
  for (const Seat seat : table_.seats()) draw(seat, CardType::trouble);
  if (table_.world.empty()) {
    table_.ending = Ending::won;
  } else if (table_.round == rounds_in_a_game) {
    table_.ending = Ending::out_of_time;
  }
}

void Referee::play(const Move& move, const moves::Play& played) {
  require_round();
  const Card& what = card(played.card);
  if (!take(table_[move.by].hand, played.card)) {
    throw illegal(fmt::format("{} is not in {}'s hand", what.name, table_[move.by].player),
                  holds(table_[move.by].arriving, played.card)
                      ? "after a free Send it arrives next round"
                      : "Activities and Miracles are played from the hand");
  }
  const bool miracle = what.type == CardType::blessing;
  if (!miracle) require_reach(move, played.card);
  tell(move.by, "plays " + what.name);
  discard_played(move.by, played.card);
  take_effects(played.card, miracle ? move.aimed_at() : move.by, move.aimed_at());
  adjust(move);
}

void Referee::play(const Move& move, const moves::Adjust& /*adjust*/) {
  require_round();
  adjust(move);
}

void Referee::adjust(const Move& move) {
  if (!move.adjustment) return;
  for (const Effect& effect : move.adjustment->effects)
    take_effect({effect}, move.aimed_at(), move.aimed_at());
}

void Referee::require_reach(const Move& move, CardId source) const {
  const auto reaches = [](const Effect& effect) { return effect.reach == Reach::any_church; };
  if (move.aimed_at() == move.by || move.adjustment || std::ranges::any_of(card(source).effects, reaches))
    return;
  throw illegal(fmt::format("{} cannot be aimed at another church", card(source).name),
                "only a Miracle, or an effect `in any church`, can");
}

std::string Referee::names(Seat seat, const Team& team) const {
  Pile cards;
  for (const MemberId id : team) cards.push_back(table_[seat].find(id)->card);
  return and_list(catalog_->names(cards));
}

void Referee::tell(Seat seat, std::string_view what) {
  story_.push_back(fmt::format("{}: {}", table_[seat].player, what));
}

}  // namespace steward::commission
