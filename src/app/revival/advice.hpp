#pragma once

#include "app/revival/playable.hpp"
#include "views/revival/advice.hpp"

namespace steward::app {

struct AdviceRequest {
  std::vector<std::string> locations;  // empty for all of the catalog's
  std::optional<formats::TableFile> collection;
  std::size_t swaps = 0;
};

// The catalog must outlive the result.
views::DeckAdvice advise(const formats::TableFile& list, const Analysis& setting,
                         const AdviceRequest& request);

}  // namespace steward::app
