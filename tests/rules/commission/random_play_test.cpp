#include "support/random_play.hpp"

#include <set>

#include "rules/commission/cards.hpp"
#include "rules/commission/referee.hpp"

namespace steward::commission {
namespace {

// Lists moves that the rules allow, by its own reasoning: the referee must accept every one.
class RandomGame {
 public:
  RandomGame(const commission::Setup& setup, Seed seed)
      : referee_(testing::commission_sample(), setup, deal(setup, testing::commission_sample(), seed)) {}

  const Table& table() const { return referee_.table(); }
  const std::set<std::size_t>& kinds_played() const { return kinds_; }
  bool over() const { return table().ending.has_value(); }

  void apply(const Move& move) {
    referee_.apply(move);
    kinds_.insert(move.what.index());
  }

  std::vector<Move> legal_moves() const {
    std::vector<Move> all;
    if (const auto open = referee_.question()) {
      for (const moves::Choose& answer : open->answers) all.push_back({answer});
      return all;
    }
    all.push_back(referee_.next_resolution().value_or(Move{}));
    if (table().phase == Phase::setup || table().phase == Phase::round_end) return all;
    for (const Seat seat : table().seats()) {
      for (const CardId id : table()[seat].hand) all.push_back({moves::Play{id}, seat});
      if (table().phase == Phase::event) add_event_moves(seat, all);
      if (table().phase == Phase::actions) add_actions(seat, all);
    }
    return all;
  }

  Pile cards() const {
    Pile all = table().open_cards();
    const auto add = [&](const Pile& pile) { all.insert(all.end(), pile.begin(), pile.end()); };
    for (const Pile* pile :
         {&table().events, &table().world, &table().blessings.cards, &table().troubles.cards, &table().box})
      add(*pile);
    for (const Church& church : table().churches) add(church.face_down);
    return all;
  }

  void check() const {
    EXPECT_LE(table().round, 7);
    for (const Church& church : table().churches) {
      EXPECT_LE(church.this_round.actions_taken, 3);
      EXPECT_TRUE(church.spirit > 0 || table().ending == Ending::no_spirit);
      EXPECT_TRUE(!church.leader || church.find(*church.leader) != nullptr);
      for (const Trouble& trouble : church.face_up) {
        EXPECT_TRUE(!trouble.bearer || church.find(*trouble.bearer) != nullptr ||
                    std::ranges::count(church.newcomers, trouble.bearer, &Member::id) > 0);
      }
    }
  }

 private:
  struct Group {
    Picks picks;
    Team team;
  };

  // Runs of one to three neighbours, among the Ready members or among the others.
  std::vector<Group> groups(Seat seat, bool ready) const {
    const Church& church = table()[seat];
    const Candidates able = candidates_in(church.members, [&](const Member& member) {
      return (member.readiness == Readiness::ready) == ready;
    });
    std::vector<Group> all;
    for (std::size_t first = 0; first < able.size(); first += 2) {
      Group group;
      for (std::size_t next = first; next < std::min(first + 3, able.size()); ++next) {
        group.picks.push_back(able[next].pick);
        group.team.push_back(church.members[able[next].index].id);
        all.push_back(group);
      }
    }
    return all;
  }

  const Card& card(CardId id) const { return referee_.catalog()[id]; }

  int cost_of(const Group& group) const {
    int cost = 0;
    for (const Pick pick : group.picks) cost += card(pick.card).recovery_cost;
    return cost;
  }

  void add_event_moves(Seat seat, std::vector<Move>& all) const {
    const Church& church = table()[seat];
    if (!church.leader && !church.members.empty())
      all.push_back({moves::Appoint{{church.members.back().card}}, seat});
    if (church.this_round.has_rotated) return;
    for (const Group& group : groups(seat, false)) {
      if (cost_of(group) <= church.spirit) all.push_back({moves::Rotate{group.picks}, seat});
    }
  }

  void add_actions(Seat seat, std::vector<Move>& all) const {
    const Church& church = table()[seat];
    const auto offer = [&](Action action, const Group& group, Move::What what,
                           std::optional<Seat> target = {}) {
      const auto& bonuses = church.this_round.bonus_actions;
      const bool paid =
          action == Action::send || actions_left(table(), seat, referee_.catalog()) > 0 ||
          std::ranges::any_of(bonuses, [&](auto bonus) { return bonus.value_or(action) == action; });
      if (paid && Attempt(table(), referee_.catalog(), seat, action, group.team).barred_by() == nullptr)
        all.push_back({std::move(what), seat, target});
    };
    const Seat neighbour{(static_cast<std::size_t>(seat) + 1) % table().churches.size()};
    for (const Group& group : groups(seat, true)) {
      const int size = static_cast<int>(group.picks.size());
      if (size <= std::ssize(table().world))
        offer(Action::outreach, group, moves::Outreach{group.picks, size});
      if (!church.face_down.empty()) offer(Action::discernment, group, moves::Discern{group.picks});
      offer(Action::prayer, group, moves::Pray{group.picks, size / 2}, neighbour);
      if (size == 1 && neighbour != seat && !church.this_round.has_sent)
        offer(Action::send, group, moves::Send{group.picks}, neighbour);
      for (const Trouble& trouble : church.face_up) {
        const Attempt attempt(table(), referee_.catalog(), seat, Action::intercession, group.team);
        if (card(trouble.card).faith.value_or(999) <= attempt.faith() ||
            card(trouble.card).wisdom.value_or(999) <= attempt.wisdom())
          offer(Action::intercession, group, moves::Intercede{group.picks, {{trouble.card}}});
      }
      for (const Effect& effect : card(group.picks.back().card).effects) {
        if (effect.is_talent()) all.push_back({moves::UseTalent{group.picks.back(), effect.trigger}, seat});
      }
    }
    for (const Group& group : groups(seat, false)) {
      if (cost_of(group) <= 10) offer(Action::recovery, group, moves::Recover{group.picks});
    }
    // Random players rarely keep a church alive. This help lets some games reach round 7.
    if (church.spirit < 20)
      all.push_back({.what = moves::Adjust{},
                     .by = seat,
                     .adjustment = Adjustment{{parse_effect("spirit +20")}, "help"}});
  }

  Referee referee_;
  std::set<std::size_t> kinds_;
};

TEST(CommissionRandomPlay, KeepsEveryCardAndEndsByRoundSeven) {
  std::set<std::size_t> kinds;
  std::set<Ending> seen;
  for (int seed = 0; seed < 120 && !HasFailure(); ++seed) {
    const commission::Setup setup{.players = numbered_players(1 + seed % 4),
                                  .variant = seed % 5 == 0 ? Variant::learning : Variant::full};
    const RandomGame end = testing::play_at_random(RandomGame(setup, Seed(seed)), Seed(seed), 2000);
    kinds.insert(end.kinds_played().begin(), end.kinds_played().end());
    if (end.over()) seen.insert(*end.table().ending);
  }
  EXPECT_EQ(kinds.size(), std::variant_size_v<Move::What>);
  EXPECT_TRUE(seen.contains(Ending::no_spirit) && seen.contains(Ending::out_of_time));
}

}  // namespace
}  // namespace steward::commission
