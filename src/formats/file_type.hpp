// Chooses the type of an output file from its extension.
#pragma once

#include <string>
#include <vector>

namespace steward::formats {

enum class FileType { text, csv, xlsx, json, yaml, html, pdf, database };

// Returns the type that the path's extension names, or `usual` if the extension is unknown. Throws an Error
// if it names a type that is not `possible`, so that a file's content always matches its name. The extension
// .txt is allowed for any `usual` type but a database.
FileType type_to_write(const std::string& path, FileType usual, const std::vector<FileType>& possible);

}  // namespace steward::formats
