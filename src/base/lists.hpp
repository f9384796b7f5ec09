// Small helpers for vectors and ranges, in place of those that C++23 adds.
#pragma once

#include <algorithm>
#include <iterator>
#include <type_traits>
#include <vector>

namespace steward {

// Returns a vector of the results of `convert` for each item. `convert` may also be a pointer to a member.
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
