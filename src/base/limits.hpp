// The largest inputs that the program accepts. If an input exceeds a limit, the program stops at once and
// names that limit.
#pragma once

#include <cstddef>

namespace steward::limits {

inline constexpr std::size_t mebibyte = std::size_t{1} << 20;
inline constexpr std::size_t deck_list_bytes = 1 * mebibyte;
inline constexpr std::size_t catalog_bytes = 16 * mebibyte;
inline constexpr std::size_t input_bytes = 64 * mebibyte;

inline constexpr std::size_t workbook_bytes = 64 * mebibyte;
inline constexpr std::size_t unpacked_bytes = 256 * mebibyte;
inline constexpr int yaml_depth = 32;
inline constexpr std::size_t yaml_values = 3'000'000;  // held at once, of a YAML or JSON file
inline constexpr int name_characters = 200;
inline constexpr int copies = 999;
inline constexpr int players = 20'000;
inline constexpr int rounds = 99;
inline constexpr int games_in_a_log = 99'999;
// `seats` is the most seats that an event can have over all its rounds. `table_rows` allows a spreadsheet a
// row for each of those seats and for each player.
inline constexpr std::size_t seats = std::size_t{players} * rounds;
inline constexpr std::size_t table_rows = 2'100'000;
static_assert(table_rows > seats + players);

}  // namespace steward::limits
