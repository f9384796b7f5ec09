#pragma once

#include "app/catalogs.hpp"
#include "views/event/pairings.hpp"

namespace steward::app {

// Deals the cards for rounds at tables, where there is a catalog. A round's deal follows from its seed and
// the catalog, so it is the same whenever it is shown.
struct Dealer {
  Catalogs* catalogs = nullptr;
  views::FaceDown face_down = views::FaceDown::hidden;

  void deal(views::Pairings& pairings) const;
};

}  // namespace steward::app
