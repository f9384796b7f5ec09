#include "tournament/stages/bracket/stage.hpp"

#include <algorithm>
#include <bit>

#include <fmt/format.h>

#include "tournament/event/suggestions.hpp"
#include "tournament/stages/bracket/imported.hpp"
#include "tournament/stages/bracket/repair.hpp"
#include "tournament/stages/bracket/seeding.hpp"

namespace steward::tournament::bracket {
namespace {

using MakeGraph = Graph (*)(const Plan&, Field);

// Returns the field that a bracket's first round implies. The padded size follows from the number of matches,
// even if an imported round has too many byes.
Field field_of(const Round& opening) {
  std::array<int, 2> matches{};
  std::array<int, 2> players{};
  for (const Match& match : opening.matches) {
    const int tree = match.part == Part::main ? 0 : 1;
    ++matches[tree];
    players[tree] += match.seats.size();
  }
  const auto size = [&](int tree) {
    const auto half = static_cast<int>(std::bit_ceil(static_cast<unsigned>(matches[tree])));
    return matches[tree] == 0 ? 0 : std::max(players[tree], half + 1);
  };
  return {size(0), size(1)};
}

// Returns the number of rounds in the main tree.
int depth_of(const Round& opening) {
  return std::countr_zero(static_cast<unsigned>(first_consolation_seed(field_of(opening))));
}

Length length_of(const Graph& graph, const Starters& starters, const HouseRules& rules) {
  return {forecast(graph, starters, Course::shortest, rules).length,
          forecast(graph, starters, Course::longest, rules).length};
}

Starters starters_in(const Round& opening) {
  return [&opening](const Node& node) {
    const Match* match = opening.in_slot(node.slot);
    return match == nullptr ? 0 : match->seats.size();
  };
}

class BracketStage : public Stage {
 public:
  BracketStage(System system, MakeGraph make_graph) : Stage(system), make_graph_(make_graph) {}

  const Round& opening_of(const Division& division) const { return rounds_of(division, *this).front(); }
  Graph graph_of(const Division& division) const {
    return make_graph_(division.plan, field_of(opening_of(division)));
  }

  Length length_for(const Plan& plan, const HouseRules& rules, int players) const override {
    if (players < 2) return {};
    const int size = std::min(plan.cut.value_or(players), players);
    const Field field{size, plan.consolation ? players - size : 0};
    const auto starters = [&](const Node& node) {
      const int end = node.part == Part::main ? field.main : first_consolation_seed(field) + field.others;
      return static_cast<int>(std::ranges::count_if(node.feeds, [&](Feed feed) { return feed.index < end; }));
    };
    return length_of(make_graph_(plan, field), starters, rules);
  }

  Length length(const Event& event, DivisionId id) const override {
    const Division& division = event[id];
    const auto paired = static_cast<int>(rounds_of(division, *this).size());
    if (!has_next_round(event, id)) return {paired, paired};
    const Length planned = length_of(graph_of(division), starters_in(opening_of(division)), event.rules);
    const int least = std::max(planned.least, division.rounds.back().is_open() ? paired : paired + 1);
    return {least, std::max(planned.most, least)};
  }

  bool has_next_round(const Event& event, DivisionId id) const override {
    return Bracket(event, id, graph_of(event[id])).has_more();
  }

  Notices draw(Event& event, DivisionId id, Round& round) const override {
    const Division& division = event[id];
    if (!rounds_of(division, *this).empty()) {
      round.matches = Bracket(event, id, graph_of(division)).next_matches();
      return {};
    }
    const Seeding seeding = seed_bracket(event, id, round);
    round.matches = opening_matches(event, id, seeding, round.number);
    return seeding.notices;
  }

  void add_consolation(Event& event, DivisionId id) const override {
    // Without a cut, the consolation is for first-match losers, and begins in a later round.
    if (!event[id].plan.cut) return;
    Round& opening = event[id].rounds.back();
    for (const Match& match :
         opening_matches(event, id, seed_consolation(event, id, field_of(opening).main), opening.number)) {
      opening.matches.push_back(match);
      for (const PlayerId player : match.seats) event[player].arrangements.erase(opening.number);
    }
  }

  Notices follow_correction(Event& event, MatchId corrected, Results results) const override {
    return repair(event, graph_of(event[corrected.division]), corrected, results);
  }

  void adopt(Event& event, DivisionId id, RowOrder order) const override {
    Division& division = event[id];
    Plan& plan = division.plan;
    const std::span rounds = std::span(division.rounds).last(rounds_of(division, *this).size());
    const auto has_any = [&](auto value, auto member) {
      return std::ranges::any_of(
          rounds, [&](const Round& round) { return std::ranges::count(round.matches, value, member) > 0; });
    };
    plan.consolation = plan.consolation || has_any(Part::consolation, &Match::part);

    plan.third_place = plan.third_place || has_any(MatchKind::third_place, &Match::kind);

    const Graph graph = graph_of(division);
    const int first = rounds.front().number;
    const auto fits_as_listed = [&](Event& copy) { place_in_graph(copy, id, graph, first, Swaps::refuse); };
    if (order == RowOrder::exact || !is_single_tree(plan) || would_work(event, fits_as_listed))
      return place_in_graph(event, id, graph, first, order == RowOrder::exact ? Swaps::allow : Swaps::refuse);
    place_in_tree(event, id, rounds);
    plan.third_place = plan.third_place || has_any(MatchKind::third_place, &Match::kind);
  }

  bool fits_its_rounds(const Event& event, DivisionId id) const override {
    const std::span rounds = rounds_of(event[id], *this);
    if (field_of(rounds.front()).main < 2) return false;
    std::ptrdiff_t matches = 0;
    for (const Round& round : rounds) matches += std::ssize(round.matches);
    const Bracket bracket(event, id, graph_of(event[id]));
    return std::ranges::count(bracket.spots(), Spot::State::paired, &Spot::state) == matches;
  }

  bool is_final_paired(const Event& event, DivisionId id) const override {
    const std::span rounds = rounds_of(event[id], *this);
    return !rounds.empty() && std::ssize(rounds) >= depth_of(rounds.front());
  }

  bool uses_seeds(const Plan&) const override { return true; }

  Placings placings(const Event& event, DivisionId id, int last_round) const override {
    return {Bracket(event, id, graph_of(event[id]), {last_round}).progress()};
  }

  std::string match_caption(const Event&, const Match& match) const override {
    static constexpr auto captions = keywords<Part>("", "losers' side", "final", "consolation");
    return match.kind == MatchKind::third_place ? "for third place" : std::string(captions[match.part]);
  }

  std::vector<PlayerId> resting(const Event& event, DivisionId id, const Round& round) const override {
    const Bracket before(event, id, graph_of(event[id]), {round.number - 1});
    std::vector<PlayerId> players;
    for (std::size_t i = 0; i < before.spots().size(); ++i) {
      const Spot& spot = before.spots()[i];
      if (spot.state != Spot::State::waiting || before.graph()[i].played == Node::Played::if_both) continue;
      for (const auto& [after, player] : spot.contenders) {
        if (player && event[*player].active) players.push_back(*player);
      }
    }
    return players;
  }

 protected:
  virtual bool is_single_tree(const Plan& plan) const = 0;

  static bool has_part(const Round& round, Part part) {
    return std::ranges::count(round.matches, part, &Match::part) > 0;
  }

 private:
  std::vector<Match> opening_matches(const Event& event, DivisionId id, const Seeding& seeding,
                                     int round) const {
    std::vector<Match> matches = Bracket(event, id, make_graph_(event[id].plan, seeding.field),
                                         {.last_round = round - 1, .seeds = seeding.seeds})
                                     .next_matches();
    for (Match& match : matches) {
      if (match.is_bye()) match.reason = Reason::top_seed;
    }
    return matches;
  }

  MakeGraph make_graph_;
};

class Knockout final : public BracketStage {
 public:
  Knockout() : BracketStage(System::knockout, knockout) {}

  std::string round_caption(const Event& event, DivisionId id, const Round& round) const override {
    if (!has_part(round, Part::main)) return ", consolation";
    const Round& opening = opening_of(event[id]);
    return ", " + tree_round_name(std::max(0, depth_of(opening) - 1 - (round.number - opening.number)));
  }

 private:
  bool is_single_tree(const Plan& plan) const override { return !plan.consolation; }
};

class DoubleElimination final : public BracketStage {
 public:
  DoubleElimination() : BracketStage(System::double_elimination, double_elimination) {}

  Placings placings(const Event& event, DivisionId id, int last_round) const override {
    return {BracketStage::placings(event, id, last_round).progress, !event[id].plan.cut};
  }

  std::string round_caption(const Event& event, DivisionId id, const Round& round) const override {
    if (has_part(round, Part::final))
      return round.number > 1 && has_part(event[id].rounds[round.number - 2], Part::final)
                 ? ", final played again"
                 : ", final";
    return has_part(round, Part::main) || has_part(round, Part::losers) ? ", double elimination"
                                                                        : ", consolation";
  }

  std::string match_caption(const Event& event, const Match& match) const override {
    return match.part == Part::main ? "winners' side" : BracketStage::match_caption(event, match);
  }

 private:
  bool is_single_tree(const Plan&) const override { return false; }
};

}  // namespace

const Stage& knockout_stage() {
  static const Knockout stage;
  return stage;
}

const Stage& double_elimination_stage() {
  static const DoubleElimination stage;
  return stage;
}

std::optional<Outline> outline_of(const Event& event, DivisionId id) {
  const Division& division = event[id];
  const auto* stage = dynamic_cast<const BracketStage*>(&current_stage(division));
  if (stage == nullptr || division.rounds.empty()) return std::nullopt;
  const Graph graph = stage->graph_of(division);
  return Outline{{event, id, graph},
                 forecast(graph, starters_in(stage->opening_of(division)), Course::longest, event.rules)};
}

std::string tree_round_name(int rounds_to_final) {
  static constexpr std::array names{"final", "semi-finals", "quarter-finals"};
  return rounds_to_final < std::ssize(names) ? names[rounds_to_final]
                                             : fmt::format("round of {}", 2 << rounds_to_final);
}

}  // namespace steward::tournament::bracket
