// An event written out in full.
#pragma once

#include <map>
#include <string>

#include "views/event/players.hpp"

namespace steward::views {

struct Export {
  tournament::Event event;
  tournament::Attachments attachments;
};

void render(const Export& whole, const AsJson& out);
Table render(const Export& whole, AsTable);

}  // namespace steward::views
