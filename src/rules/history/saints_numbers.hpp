// The numbers in the rules of SAINTS that are also needed to check whether a catalog can be played.
#pragma once

namespace steward::saints {

inline constexpr int fewest_players = 2;
inline constexpr int most_players = 4;
inline constexpr int cards_dealt = 9;

}  // namespace steward::saints
