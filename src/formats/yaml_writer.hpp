// Helpers that the YAML writers share.
#pragma once

#include <string_view>

#include <yaml-cpp/emitter.h>

namespace steward::formats {

// Wraps a user's text so that it is quoted where necessary. On its own, the emitter would leave `No` and `12`
// unquoted, which other programs read as a boolean and a number.
struct YamlText {
  std::string_view text;
};

YAML::Emitter& operator<<(YAML::Emitter& out, YamlText scalar);

}  // namespace steward::formats
