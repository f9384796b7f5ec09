#include "formats/comma_list.hpp"

#include <algorithm>

#include "base/prose.hpp"

namespace steward::formats {

std::vector<std::string_view> split_around_names(std::string_view text, char separator,
                                                 const std::function<bool(std::string_view)>& is_name) {
  constexpr std::size_t most_pieces_in_a_name = 6;
  const std::vector<std::string_view> pieces = split(text, separator);
  std::vector<std::string_view> items;
  for (std::size_t first = 0, last = 0; first < pieces.size(); first = last + 1) {
    const auto run = [&] { return trim({pieces[first].begin(), pieces[last].end()}); };
    const auto quoted = [&] {
      return std::ranges::count(pieces[first], '"') == 1 && std::ranges::count(run(), '"') == 2 &&
             run().ends_with('"');
    };
    last = std::min(first + most_pieces_in_a_name, pieces.size()) - 1;
    while (last > first && !quoted() && !is_name(run())) --last;
    if (!run().empty()) items.push_back(run());
  }
  return items;
}

}  // namespace steward::formats
