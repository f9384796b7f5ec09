#pragma once

#include "app/catalogs.hpp"
#include "views/event/pairings.hpp"

namespace steward::app {

// Deals the cards for a round of SAINTS, The Great Commission or TIMELINE, if there is a catalog. The deal
// depends only on the round's seed and the catalog, so it is the same whenever it is shown.
struct Dealer {
  Catalogs* catalogs = nullptr;
  views::FaceDown face_down = views::FaceDown::hidden;

  void deal(views::Pairings& pairings) const;
};

}  // namespace steward::app
