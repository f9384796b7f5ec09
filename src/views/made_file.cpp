#include "views/made_file.hpp"

#include <fmt/format.h>

#include "views/diagnostics.hpp"
#include "views/json.hpp"

namespace steward::views {

std::string render(const MadeFile& file, const AsText&) {
  return fmt::format("Wrote {} to {}.\n", file.what, file.saved_as.value());
}

void render(const MadeFile& file, const AsJson& out) {
  out.add({{"file", file.saved_as},
           {"content", file.content},
           {"diagnostics", diagnostics_json(file.diagnostics, out)}});
}

}  // namespace steward::views
