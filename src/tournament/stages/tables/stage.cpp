#include "tournament/stages/tables/stage.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/lists.hpp"
#include "base/prose.hpp"
#include "rules/core/seating.hpp"
#include "tournament/event/suggestions.hpp"
#include "tournament/event/wording.hpp"
#include "tournament/stages/bracket/seeding.hpp"
#include "tournament/stages/tables/seating.hpp"

namespace steward::tournament::tables {
namespace {

// Where each player sat in each round.
class Meetings {
 public:
  Meetings(const Event& event, std::span<const Round> rounds) : tables_(event) {
    for (const Round& round : rounds) {
      for (const Match& match : round.matches) add(match.seats);
    }
  }

  template <class Players>
  void add(const Players& table) {
    for (const PlayerId player : table) tables_[player].push_back(count_);
    ++count_;
  }

  // Returns the pairs of these players who have already shared a table.
  template <class Players>
  std::vector<std::vector<PlayerId>> repeats_among(const Players& table) const {
    std::vector<std::vector<PlayerId>> pairs;
    for (auto a = table.begin(); a != table.end(); ++a) {
      for (auto b = a + 1; b != table.end(); ++b) {
        const auto is_shared = [&](int one) { return std::ranges::binary_search(tables_[*b], one); };
        if (std::ranges::any_of(tables_[*a], is_shared)) pairs.push_back({*a, *b});
      }
    }
    return pairs;
  }

 private:
  PerPlayer<std::vector<int>> tables_;
  int count_ = 0;
};

class Tables final : public Stage {
 public:
  Tables() : Stage(System::tables) {}

  Length length_for(const Plan& plan, const HouseRules&, int) const override {
    const int rounds = plan.rounds.value_or(events::usual_table_rounds);
    return {rounds, rounds};
  }

  Length length(const Event& event, DivisionId id) const override {
    const int rounds = std::max(length_for(event[id].plan, event.rules, 0).most,
                                static_cast<int>(rounds_of(event[id], *this).size()));
    return {rounds, rounds};
  }

  std::optional<Obstacle> obstacle(const Event& event, DivisionId id) const override {
    const Plan& plan = event[id].plan;
    const int round = event[id].rounds_paired() + 1;
    const std::vector<PlayerId> active = event.active_in(id);
    const auto players = static_cast<int>(playing_in(event, active, round).size());
    const int fewest = plan.game_traits().fewest_seats;
    if (table_sizes(players, plan.seats_at_a_table()).back() >= fewest) return std::nullopt;
    const auto away = std::ranges::find_if(
        active, [&](PlayerId player) { return event[player].arranged_for(round).has_value(); });
    return Obstacle{
        Error::Kind::refused, "too-few-players",
        fmt::format("{} at tables of {} would leave one alone, and a game of {} needs {}",
                    counted(players, "player"), plan.seats_at_a_table(), events::game_titles[plan.game],
                    fewest),
        players < fewest
            ? suggest("player sit-out", {operand_for(event, *away)}).with("cancel")
            : suggest("event set").with("table-size", fewest + 1).in_division(name_if_needed(event, id))};
  }

  Notices draw(Event& event, DivisionId id, Round& round) const override {
    const int later_rounds = std::max(0, length(event, id).most - round.number);
    std::vector<TablePlan> plan = plan_tables(event, id, round, later_rounds);
    Meetings meetings(event, event[id].rounds);
    for (const std::vector<PlayerId>& table : plan.front()) {
      Match& match = round.append(Match{.seats = table});
      if (!meetings.repeats_among(table).empty()) match.reason = Reason::repeated_company;
    }
    round.later_rounds.assign(plan.begin() + 1, plan.end());
    round.seed = event.seed;
    return round.number == 1 ? warning_of_repeats(std::move(meetings), plan) : Notices();
  }

  Notices announcements(const Event& event, DivisionId id) const override {
    const std::span rounds = event[id].rounds;
    const Meetings before(event, rounds.first(rounds.size() - 1));
    std::vector<std::string> repeats;
    for (const Match& match : rounds.back().matches) {
      for (const std::vector<PlayerId>& pair : before.repeats_among(match.seats))
        repeats.push_back(
            fmt::format("{} with {} (table {})", event[pair[0]].name, event[pair[1]].name, *match.table));
    }
    if (repeats.empty()) return {};
    const bool is_drawn = std::ranges::count(rounds.back().matches, Reason::by_hand, &Match::reason) == 0;
    return {fmt::format("{} met before{}: {}.", counted(std::ssize(repeats), "pair has", "pairs have"),
                        is_drawn ? ", a repeat that the seating could not avoid" : "", and_list(repeats))};
  }

 private:
  static Notices warning_of_repeats(Meetings meetings, const std::vector<TablePlan>& plan) {
    std::ptrdiff_t repeats = 0;
    for (const TablePlan& round : plan) {
      for (const std::vector<PlayerId>& table : round) {
        repeats += std::ssize(meetings.repeats_among(table));
        meetings.add(table);
      }
    }
    if (repeats == 0) return {};
    return {fmt::format("In {} with this many players, some will meet again: the best seating found has {}.",
                        counted(std::ssize(plan), "round"), counted(repeats, "repeat"))};
  }
};

class FinalTable final : public Stage {
 public:
  FinalTable() : Stage(System::final_table) {}

  Length length_for(const Plan&, const HouseRules&, int) const override { return {1, 1}; }
  Length length(const Event&, DivisionId) const override { return {1, 1}; }

  Notices draw(Event& event, DivisionId id, Round& round) const override {
    const bracket::Seeding seeding = bracket::seed_bracket(event, id, round);
    const auto finalists = std::span(seeding.seeds).first(seeding.field.main);
    round.append({.seats = mapped(finalists, [](std::optional<PlayerId> player) { return *player; })});
    round.seed = event.seed;
    return seeding.notices;
  }

  bool fits_its_rounds(const Event& event, DivisionId id) const override {
    const Division& division = event[id];
    return division.rounds_paired() > 1 && rounds_of(division, *this).size() == 1 &&
           division.rounds.back().matches.size() == 1;
  }

  void adopt(Event& event, DivisionId id, RowOrder) const override {
    if (!fits_its_rounds(event, id))
      throw bad_input("bad-history", "a final is one table, after the other rounds",
                      "correct the column `stage`");
    check_plan(event[id].plan);
  }

  // Ranks the finalists by their scores, with an empty seat last. Ties are left to the standings of the
  // earlier rounds.
  Placings placings(const Event& event, DivisionId id, int) const override {
    const Match& final = event[id].rounds.back().matches.front();
    const Seats& seats = final.seats;
    Placings placings{PerPlayer<int>(event)};
    for (int seat = 0; seat < seats.size(); ++seat)
      placings.progress[seats[seat]] = 2 + (final.result ? final.result->points_at(seat).value_or(-1) : 0);
    return placings;
  }

  std::string round_caption(const Event&, DivisionId, const Round&) const override { return ", final table"; }
};

}  // namespace

const Stage& stage() {
  static const Tables tables;
  return tables;
}

const Stage& final_stage() {
  static const FinalTable final_table;
  return final_table;
}

Seed seed_for_deals(const Event& event, DivisionId division, const Round& round) {
  return shortened(
      derive(derive(derive(round.seed.value_or(event.seed), "deals"), number(division)), round.number));
}

}  // namespace steward::tournament::tables
