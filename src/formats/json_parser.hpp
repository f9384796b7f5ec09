// Parses JSON with nlohmann-json. YAML includes JSON, but yaml-cpp needs about 240 bytes for each byte of it.
#pragma once

#include "formats/yaml.hpp"

namespace steward::formats {

// Returns whether the file is named .json, or is valid JSON under another name.
bool is_json_file(const TextFile& file);

// Like parse_yaml, and gives the same tree.
Yaml parse_json(const TextFile& file, Diagnostics* duplicates = nullptr, const ItemTaker& take = {});

}  // namespace steward::formats
