// What a file's name promises about its content.
#pragma once

#include <string>
#include <vector>

namespace steward::formats {

enum class FileType { text, csv, xlsx, json, yaml, html, pdf, database };

// The type that a known extension names, else `usual`. Throws an Error if it names one that is not
// `possible`, as a file is never given other content than its name promises.
FileType type_to_write(const std::string& path, FileType usual, const std::vector<FileType>& possible);

}  // namespace steward::formats
