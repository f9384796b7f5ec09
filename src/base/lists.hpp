// What C++23 adds to vectors and ranges, as far as we need it.
#pragma once

#include <algorithm>
#include <iterator>
#include <type_traits>
#include <vector>

namespace steward {

// What `convert` makes of each item. It may also be a pointer to a member.
template <class Items, class Convert>
auto mapped(const Items& items, const Convert& convert) {
  std::vector<std::remove_cvref_t<std::invoke_result_t<Convert, decltype(*std::begin(items))>>> all;
  all.reserve(std::size(items));
  std::ranges::transform(items, std::back_inserter(all), convert);
  return all;
}

template <class Item>
void append(std::vector<Item>& items, const std::vector<Item>& more) {
  items.insert(items.end(), more.begin(), more.end());
}

template <class Item>
std::vector<Item> joined(std::vector<Item> items, const std::vector<Item>& more) {
  append(items, more);
  return items;
}

}  // namespace steward
