// Files built into the program, so that an installed binary needs no checkout.
#pragma once

#include <span>
#include <string_view>
#include <vector>

namespace steward::host {

struct EmbeddedFile {
  std::string_view path;  // as in the repository: "decks/catalogs/revival.yaml"
  std::string_view content;
};

// Returns every embedded file, sorted by path. cmake/Embed.cmake generates the definition.
std::span<const EmbeddedFile> embedded_files();

std::vector<EmbeddedFile> embedded_under(std::string_view folder);
std::string_view embedded(std::string_view path);

}  // namespace steward::host
