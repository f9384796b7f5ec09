// How a sheet fills its pages. Only the browser knows the font, so this estimates from templates/paper.css
// and the widest font that it names. A wrong estimate costs paper, never text.
#pragma once

#include "views/print/sheet.hpp"

namespace steward::views {

struct Fit {
  double zoom = 1;        // below 1 where that saves a page
  bool is_short = false;  // it leaves room on its page
};

Fit fit_of(const Sheet& sheet);

}  // namespace steward::views
