#include "tournament/schedule/stage.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "tournament/event/suggestions.hpp"
#include "tournament/event/wording.hpp"
#include "tournament/schedule/tally.hpp"

namespace steward::tournament {

std::vector<const Stage*> stages_of(const Plan& plan) {
  std::vector stages{&stage_for(plan.system)};
  if (plan.cut) stages.push_back(&stage_for(plan.cut_system));
  return stages;
}

const Stage& first_stage(const Division& division) {
  return stage_for(division.plan.system);
}

const Stage& stage_of(const Division& division, const Round& round) {
  const Stage& first = first_stage(division);
  return round.stage == first.traits.recorded_as ? first : stage_for(division.plan.cut_system);
}

const Stage& current_stage(const Division& division) {
  return division.rounds.empty() ? first_stage(division) : stage_of(division, division.rounds.back());
}

bool is_eliminating(const Division& division) {
  return !division.rounds.empty() && current_stage(division).traits.eliminates;
}

std::span<const Round> rounds_of(const Division& division, const Stage& stage) {
  const auto is_own = [&](const Round& round) { return round.stage == stage.traits.recorded_as; };
  const auto first = std::ranges::find_if(division.rounds, is_own);
  return {first, std::find_if_not(first, division.rounds.end(), is_own)};
}

std::vector<PlayerId> left_unseated(const Event& event, DivisionId division, const Round& round) {
  const PerPlayer<bool> seated = seated_in(event, round);
  std::vector<PlayerId> players = event.active_in(division);
  std::erase_if(players,
                [&](PlayerId player) { return seated[player] || event[player].arranged_for(round.number); });
  return players;
}

// The default implementations of Stage's virtual functions follow.

Length Stage::length_before_start(const Event& event, DivisionId division) const {
  return length_for(event[division].plan, event.rules, static_cast<int>(event.active_in(division).size()));
}

bool Stage::has_next_round(const Event& event, DivisionId division) const {
  return std::ssize(rounds_of(event[division], *this)) < length(event, division).least;
}

std::optional<Obstacle> Stage::obstacle(const Event&, DivisionId) const {
  return std::nullopt;
}

Notices Stage::place_newcomers(Event&, DivisionId) const {
  return {};
}

void Stage::add_consolation(Event&, DivisionId) const {}

Notices Stage::follow_correction(Event&, MatchId, Results) const {
  return {};
}

void Stage::annul(Event& event, PlayerId player) const {
  throw refused("not-annulled",
                fmt::format("matches can be annulled only during a round robin, where everyone meets {}",
                            event[player].name),
                "keep the results, with " + suggest("player drop", {operand_for(event, player)}));
}

void Stage::adopt(Event&, DivisionId, RowOrder) const {}

bool Stage::gives_byes(const Event&, DivisionId) const {
  return true;
}

bool Stage::fits_its_rounds(const Event&, DivisionId) const {
  return true;
}

bool Stage::is_final_paired(const Event&, DivisionId) const {
  return false;
}

bool Stage::uses_seeds(const Plan&) const {
  return false;
}

Placings Stage::placings(const Event& event, DivisionId, int) const {
  return {PerPlayer<int>(event)};
}

std::string Stage::round_caption(const Event& event, DivisionId division, const Round&) const {
  return fmt::format(" of {}", length(event, division).most);
}

std::string Stage::match_caption(const Event&, const Match&) const {
  return "";
}

std::vector<PlayerId> Stage::resting(const Event&, DivisionId, const Round&) const {
  return {};
}

Notices Stage::announcements(const Event& event, DivisionId id) const {
  const Round& round = event[id].rounds.back();
  Notices notices;
  if (traits.eliminates) return notices;
  const auto before = tally(event, id, round.number - 1);
  for (const Match& match : round.matches) {
    const bool is_planned = traits.meets_everyone && (match.reason == Reason::none || match.is_bye());
    if (is_planned) continue;
    if (!match.is_bye() && before[match.seats[0]].times_met(match.seats[1]) >= event[id].plan.cycles) {
      notices.push_back(fmt::format("Rematch at table {}: {} have met before.", *match.table,
                                    names_line(event, {match.seats[0], match.seats[1]})));
    } else if (match.kind == MatchKind::bye && before[match.seats[0]].byes > 0) {
      notices.push_back(fmt::format("Repeated bye: {} has had one before.", event[match.seats[0]].name));
    }
  }
  return notices;
}

Notices Stage::closing_remarks(const Event&, DivisionId) const {
  return {};
}

}  // namespace steward::tournament
