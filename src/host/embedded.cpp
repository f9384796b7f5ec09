#include "host/embedded.hpp"

#include <stdexcept>
#include <string>

namespace steward::host {

std::vector<EmbeddedFile> embedded_under(std::string_view folder) {
  std::vector<EmbeddedFile> found;
  for (const EmbeddedFile& file : embedded_files()) {
    if (file.path.starts_with(folder) && file.path.substr(folder.size()).starts_with('/'))
      found.push_back(file);
  }
  return found;
}

std::string_view embedded(std::string_view path) {
  for (const EmbeddedFile& file : embedded_files()) {
    if (file.path == path) return file.content;
  }
  throw std::logic_error("no embedded file " + std::string(path));
}

}  // namespace steward::host
