// Matches and rounds, as every view of an event shows them.
#pragma once

#include <string>
#include <vector>

#include "tournament/schedule/stage.hpp"
#include "views/view.hpp"

namespace steward::views {

struct RoundId {
  tournament::DivisionId division{};
  int number = 1;
};

const tournament::Round& round_at(const tournament::Event& event, RoundId id);
const tournament::Stage& stage_at(const tournament::Event& event, RoundId id);
std::vector<tournament::MatchId> matches_in(const tournament::Event& event,
                                            const std::vector<RoundId>& rounds);

// Returns a title such as "Juniors round 2 of 4" or "Round 5, semi-finals".
std::string round_title(const tournament::Event& event, RoundId id);

std::optional<std::string> pool_of(const tournament::Player& player);
std::optional<std::string> name_of(const tournament::Event& event,
                                   std::optional<tournament::PlayerId> player);
// These return the pool, or the part of a bracket, that a match is in. A match is in at most one of the two.
std::optional<std::string> pool_at(const tournament::Event& event, tournament::MatchId id);
std::optional<std::string_view> bracket_at(const tournament::Event& event, tournament::MatchId id);

// Says why these players were paired, without naming them. Empty for an ordinary pairing.
std::string reason_text(const tournament::Event& event, const tournament::Match& match);

Json matches_json(const tournament::Event& event, const std::vector<tournament::MatchId>& matches);

}  // namespace steward::views
