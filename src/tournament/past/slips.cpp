#include "tournament/past/slips.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <unordered_map>
#include <utility>

#include "base/lookalikes.hpp"
#include "base/names.hpp"

namespace steward::tournament {
namespace {

struct Appearances {
  std::string name;
  Place first;
  std::string division;
  std::set<int> rounds;
};

// Returns each name of the rows, the one with the most rounds first. A player whom an export has numbered is
// left out, as their name is no slip.
std::vector<Appearances> appearances_in(const std::vector<MatchRow>& rows) {
  std::vector<Appearances> all;
  std::unordered_map<std::string, std::size_t> positions;
  for (const MatchRow& row : rows) {
    for (std::size_t seat = 0; seat < row.names.size(); ++seat) {
      if (seat < row.players.size() && row.players[seat].number) continue;
      const auto [position, is_new] = positions.try_emplace(person_key(row.names[seat]), all.size());
      if (is_new) all.push_back({tidy(row.names[seat]), row.place_of_name(seat), person_key(row.division)});
      all[position->second].rounds.insert(row.round.value_or(0));
    }
  }
  std::ranges::stable_sort(all, std::greater(), [](const Appearances& one) { return one.rounds.size(); });
  return all;
}

bool could_be_one(const Appearances& a, const Appearances& b) {
  return a.division == b.division &&
         std::ranges::none_of(a.rounds, [&](int round) { return b.rounds.contains(round); });
}

void respell(std::vector<MatchRow>& rows, const std::map<std::string, std::string>& corrections) {
  for (MatchRow& row : rows) {
    for (std::string& name : row.names) {
      if (const auto right = corrections.find(person_key(name)); right != corrections.end())
        name = right->second;
    }
  }
}

}  // namespace

void correct_slips(std::vector<MatchRow>& rows, Answers& answers) {
  const std::vector<Appearances> all = appearances_in(rows);
  std::map<std::string, std::string> corrections;
  std::vector<Resemblance> doubts;
  Lookalikes index;
  for (const Appearances& rarer : all) {
    Resemblance doubt{rarer.first, rarer.name};
    const std::optional<std::string> named = answers.named_for(rarer.name);
    if (named) corrections[person_key(rarer.name)] = *named;
    for (const std::size_t number : named ? std::vector<std::size_t>() : index.of(rarer.name)) {
      const Appearances& usual = all[number];
      if (!could_be_one(rarer, usual)) continue;
      if (answers.says_same(usual.name)) corrections[person_key(rarer.name)] = usual.name;
      if (answers.says_same(rarer.name)) corrections[person_key(usual.name)] = rarer.name;
      if (!corrections.contains(person_key(usual.name))) doubt.known.push_back(usual.name);
    }
    index.add(rarer.name);
    if (!doubt.known.empty() && !corrections.contains(person_key(rarer.name)) &&
        !answers.says_different(rarer.name))
      doubts.push_back(std::move(doubt));
  }
  if (!doubts.empty() && !answers.goes_on(similar_names)) throw who_is_it(doubts);
  if (!corrections.empty()) respell(rows, corrections);
}

}  // namespace steward::tournament
