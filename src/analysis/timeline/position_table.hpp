// The positions that one search has reached. It never forgets one, because a search that revisited
// positions might not end; when it is full, the search must give up.
#pragma once

#include <vector>

#include "analysis/timeline/board.hpp"

namespace steward::analysis {

class PositionTable {
 public:
  void clear() {
    slots_.assign(first_slots, {});
    size_ = 0;
  }

  // False if it was there already.
  bool insert(Fingerprint position) {
    if (2 * size_ == slots_.size()) grow();
    position.low |= 1;  // so that no position looks like an empty slot
    Fingerprint& slot = slot_of(position);
    if (slot == position) return false;
    slot = position;
    ++size_;
    return true;
  }

  // The most that it can take while the next position goes in.
  std::size_t bytes() const {
    return slots_.size() * sizeof(Fingerprint) * (2 * size_ == slots_.size() ? 3 : 1);
  }

 private:
  static constexpr std::size_t first_slots = 1024;

  Fingerprint& slot_of(const Fingerprint& position) {
    const std::size_t mask = slots_.size() - 1;
    std::size_t index = position.high & mask;
    while (slots_[index].low != 0 && slots_[index] != position) index = (index + 1) & mask;
    return slots_[index];
  }

  void grow() {
    std::vector<Fingerprint> old(2 * slots_.size());
    old.swap(slots_);
    for (const Fingerprint& position : old) {
      if (position.low != 0) slot_of(position) = position;
    }
  }

  std::vector<Fingerprint> slots_ = std::vector<Fingerprint>(first_slots);
  std::size_t size_ = 0;
};

}  // namespace steward::analysis
