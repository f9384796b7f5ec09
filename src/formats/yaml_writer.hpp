// What the writers of YAML share.
#pragma once

#include <string_view>

#include <yaml-cpp/emitter.h>

namespace steward::formats {

// Users' text. The emitter would leave `No` and `12` bare, which other programs read as a truth value and a
// number.
struct YamlText {
  std::string_view text;
};

YAML::Emitter& operator<<(YAML::Emitter& out, YamlText scalar);

}  // namespace steward::formats
