#include "tournament/stages/teams/boards.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "base/lists.hpp"

namespace steward::tournament::teams {
namespace {

// A matching between the two sides, which grows by augmenting paths. Players are known by their positions.
class LineUp {
 public:
  LineUp(const std::vector<PlayerId>& smaller, std::vector<PlayerId> larger, const PerPlayer<Tally>& tallies)
      : smaller_(smaller),
        larger_(std::move(larger)),
        tallies_(tallies),
        opponents_(smaller.size()),
        is_seated_(larger_.size()),
        visited_(smaller.size(), -1) {
    const auto played = [&](PlayerId player) { return tallies[player].meetings.size(); };
    std::ranges::stable_sort(larger_, {}, played);
    due_ =
        std::ranges::lower_bound(larger_, played(larger_[smaller.size() - 1]), {}, played) - larger_.begin();
    eligible_ =
        std::ranges::upper_bound(larger_, played(larger_[smaller.size() - 1]), {}, played) - larger_.begin();
    for (std::size_t board = 0; board < smaller.size(); ++board) free_.insert(board);
  }

  // Returns the opponent of each player of the smaller side.
  std::vector<PlayerId> opponents() && {
    std::size_t spare_boards = smaller_.size() - due_;
    for (; !free_.empty(); ++most_meetings_) {
      is_settled_ = mapped(opponents_, [](const auto& opponent) { return opponent.has_value(); });
      for (std::size_t player = 0; player < eligible_ && (player < due_ || spare_boards > 0); ++player) {
        if (is_seated_[player]) continue;
        ++search_;
        is_seated_[player] = seat(player);
        if (is_seated_[player] && player >= due_) --spare_boards;
      }
    }
    return mapped(opponents_, [&](const auto& opponent) { return larger_[*opponent]; });
  }

 private:
  bool may_meet(std::size_t player, std::size_t board) const {
    return tallies_[larger_[player]].times_met(smaller_[board]) <= most_meetings_;
  }

  // Gives the player a board, if need be by moving others to other boards.
  bool seat(std::size_t player) {
    const auto free = std::ranges::find_if(free_, [&](std::size_t board) { return may_meet(player, board); });
    if (free != free_.end()) {
      opponents_[free_.extract(free).value()] = player;
      return true;
    }
    for (std::size_t board = 0; board < opponents_.size(); ++board) {
      if (!opponents_[board] || is_settled_[board] || visited_[board] == search_ || !may_meet(player, board))
        continue;
      visited_[board] = search_;
      if (!seat(*opponents_[board])) continue;
      opponents_[board] = player;
      return true;
    }
    return false;
  }

  const std::vector<PlayerId>& smaller_;
  std::vector<PlayerId> larger_;  // those who have played least first
  const PerPlayer<Tally>& tallies_;
  std::size_t due_ = 0;       // So many of the larger side must play, having played less than the rest.
  std::size_t eligible_ = 0;  // Those after them, up to here, are level and share the other boards.
  std::vector<std::optional<std::size_t>> opponents_;
  std::vector<bool> is_seated_;
  std::set<std::size_t> free_;
  // The meetings that a pair may already have had. It rises until every board is filled, and the boards that
  // were filled under a lower limit are settled.
  int most_meetings_ = 0;
  std::vector<bool> is_settled_;
  std::vector<int> visited_;  // the last search that tried each board
  int search_ = 0;
};

}  // namespace

std::vector<Match> boards(const std::vector<PlayerId>& first, const std::vector<PlayerId>& second,
                          const PerPlayer<Tally>& tallies) {
  const bool first_is_smaller = first.size() <= second.size();
  const std::vector<PlayerId>& smaller = first_is_smaller ? first : second;
  const std::vector<PlayerId> opponents =
      LineUp(smaller, first_is_smaller ? second : first, tallies).opponents();
  std::vector<Match> matches;
  matches.reserve(smaller.size());
  for (std::size_t i = 0; i < smaller.size(); ++i)
    matches.push_back(
        {.seats = first_is_smaller ? Seats{smaller[i], opponents[i]} : Seats{opponents[i], smaller[i]}});
  return matches;
}

}  // namespace steward::tournament::teams
