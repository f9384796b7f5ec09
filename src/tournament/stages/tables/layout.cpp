#include "tournament/stages/tables/layout.hpp"

#include <algorithm>
#include <unordered_set>

namespace steward::tournament::tables {

Layout refitted(Layout layout, const std::vector<int>& players, const std::vector<int>& sizes) {
  std::unordered_set<int> standing(players.begin(), players.end());
  for (TablePlayers& company : layout)
    std::erase_if(company, [&](int player) { return !standing.contains(player); });
  std::ranges::stable_sort(layout, std::greater(), &TablePlayers::size);
  layout.resize(sizes.size());
  for (std::size_t table = 0; table < layout.size(); ++table) {
    if (std::ssize(layout[table]) > sizes[table]) layout[table].resize(sizes[table]);
    for (const int player : layout[table]) standing.erase(player);
  }
  std::size_t next = 0;
  for (const int player : players) {
    if (!standing.contains(player)) continue;
    while (std::ssize(layout[next]) == sizes[next]) next = (next + 1) % layout.size();
    layout[next].push_back(player);
    next = (next + 1) % layout.size();
  }
  return layout;
}

}  // namespace steward::tournament::tables
