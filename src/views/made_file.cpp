#include "views/made_file.hpp"

#include <fmt/core.h>

#include "views/diagnostics.hpp"

namespace steward::views {

std::string render(const MadeFile& file, const AsText&) {
  return fmt::format("Wrote {} to {}.\n", file.what, file.saved_as.value());
}

Json::Object render(const MadeFile& file, AsJson) {
  return {{"file", file.saved_as},
          {"content", file.content},
          {"diagnostics", diagnostics_json(file.diagnostics)}};
}

}  // namespace steward::views
