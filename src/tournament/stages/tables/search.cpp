#include "tournament/stages/tables/search.hpp"

#include <algorithm>
#include <optional>

#include "base/lists.hpp"

namespace steward::tournament::tables {
namespace {

// How far a troubled player looks for another seat.
enum class Reach { own_table, whole_room };

// Found by trial, on fields that change during the day.
struct Tuning {
  int effort = 1;
  int odds_against_worse = 100;
  int odds_against_trading = 1;
};

Tuning tuning_for(Aim aim) {
  if (aim == Aim::new_company) return {5, 40, 10};
  return aim == Aim::small_tables ? Tuning{3, 40, 10} : Tuning();
}

// Each troubled player in turn takes the best seat that they can get by an exchange, if that is no worse. Now
// and then they take it even if it is, to get out of a dead end.
class Search {
 public:
  Search(Room& room, Aim aim, Reach reach, Seed seed) : room_(room), aim_(aim), reach_(reach), random_(seed) {
    for (const Layout& layout : room.planned()) {
      std::vector<int>& players = players_.emplace_back();
      for (const Company& company : layout) append(players, company);
      random_.shuffle(players);
      sitters_ += std::ssize(players);
    }
    const std::int64_t effort = tuning_for(aim).effort;
    most_tries_ = std::max(effort * 40'000'000 / room.work_of_exchange(), sitters_ * 80);
    patience_ = effort * 300 * sitters_ * std::ssize(players_.front());
  }

  void run() && {
    while (goes_on()) {
      std::vector<Sitter> troubled = room_.troubled(aim_);
      if (troubled.empty()) break;
      tries_ += sitters_ / 4 + 1;
      random_.shuffle(troubled);
      // In a large room, the fewer they are, the further each can afford to look.
      const std::size_t looks = std::max<std::size_t>(64, players_.front().size() / troubled.size());
      for (const Sitter sitter : troubled) {
        if (!goes_on() || !room_.is_troubled(sitter, aim_)) continue;
        move(sitter, looks);
        if (reach_ == Reach::whole_room && players_.size() > 1 &&
            happens(tuning_for(aim_).odds_against_trading))
          trade_every_round(sitter);
      }
    }
    take_back_to(0);
  }

 private:
  struct Exchange {
    Sitter sitter;
    int other = 0;
  };

  bool happens(int odds_against) { return random_.below(odds_against) == 0; }
  bool goes_on() const { return tries_ < most_tries_ && tries_ - tries_at_best_ < patience_; }

  bool is_worth_trying(Sitter sitter, int other) const {
    if (aim_ == Aim::seats) return other != sitter.player;
    return &room_.company_of({sitter.round, other}) != &room_.company_of(sitter);
  }

  void move(Sitter sitter, std::size_t looks) {
    const std::vector<int>& others =
        reach_ == Reach::own_table ? room_.company_of(sitter) : players_[sitter.round];
    std::optional<std::pair<Cost, int>> best;
    const std::size_t start = random_.below(others.size());
    for (std::size_t i = 0; i < std::min(looks, others.size()); ++i) {
      const int other = others[(start + i) % others.size()];
      ++tries_;
      if (!is_worth_trying(sitter, other)) continue;
      const Cost cost = room_.cost_of_exchange(sitter, other, aim_);
      if (!best || cost < best->first) best = {cost, other};
    }
    if (!best || (best->first > Cost() && !happens(tuning_for(aim_).odds_against_worse))) return;
    apply({sitter, best->second}, best->first);
    keep_if_best();
  }

  // This keeps a tight timetable whole, where any single exchange would bring a repeat.
  void trade_every_round(Sitter sitter) {
    const int other = random_.pick(players_[sitter.round]);
    if (other == sitter.player) return;
    const std::size_t mark = since_best_.size();
    const Cost before = above_best_;
    for (int round = 0; round < std::ssize(players_); ++round) {
      const Sitter mover{round, sitter.player};
      if (!room_.is_seated(mover) || !room_.is_seated({round, other})) continue;
      tries_ += 2;
      apply({mover, other}, room_.cost_of_exchange(mover, other, aim_));
    }
    if (above_best_ <= before) return keep_if_best();
    take_back_to(mark);
    above_best_ = before;
  }

  void apply(Exchange exchange, const Cost& cost) {
    room_.exchange(exchange.sitter, exchange.other);
    since_best_.push_back(exchange);
    above_best_ += cost;
  }

  void keep_if_best() {
    if (above_best_ >= Cost()) return;
    above_best_ = {};
    since_best_.clear();
    tries_at_best_ = tries_;
  }

  void take_back_to(std::size_t mark) {
    for (; since_best_.size() > mark; since_best_.pop_back())
      room_.exchange(since_best_.back().sitter, since_best_.back().other);
  }

  Room& room_;
  Aim aim_;
  Reach reach_;
  Random random_;
  std::vector<std::vector<int>> players_;  // of each planned round
  std::int64_t sitters_ = 0;
  std::int64_t most_tries_ = 0;
  std::int64_t patience_ = 0;  // tries without a gain
  std::int64_t tries_ = 0;
  std::int64_t tries_at_best_ = 0;
  Cost above_best_;
  std::vector<Exchange> since_best_;
};

}  // namespace

void improve(Room& room, Seed seed) {
  for (const Aim aim : {Aim::new_company, Aim::small_tables, Aim::groups_apart})
    Search(room, aim, Reach::whole_room, seed).run();
  for (const Reach reach : {Reach::own_table, Reach::whole_room}) Search(room, Aim::seats, reach, seed).run();
}

}  // namespace steward::tournament::tables
