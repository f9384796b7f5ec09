#include "host/version.hpp"

namespace steward::host {

std::string_view version() {
  return STEWARD_VERSION;
}

}  // namespace steward::host
