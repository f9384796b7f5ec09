#include "formats/file_type.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/prose.hpp"
#include "formats/text_file.hpp"

namespace steward::formats {
namespace {

struct Extension {
  std::string_view text;
  FileType type;
};

// The usual extension of each type comes first.
constexpr std::array<Extension, 11> written{{{".txt", FileType::text},
                                             {".csv", FileType::csv},
                                             {".xlsx", FileType::xlsx},
                                             {".json", FileType::json},
                                             {".yaml", FileType::yaml},
                                             {".yml", FileType::yaml},
                                             {".html", FileType::html},
                                             {".htm", FileType::html},
                                             {".pdf", FileType::pdf},
                                             {".db", FileType::database},
                                             {".sqlite", FileType::database}}};

constexpr std::array<std::string_view, 16> never_written{
    ".ods", ".xls", ".xlsm", ".numbers", ".tsv", ".doc",  ".docx", ".odt",
    ".rtf", ".xml", ".svg",  ".png",     ".jpg", ".jpeg", ".zip",  ".gz"};

}  // namespace

FileType type_to_write(const std::string& path, FileType usual, const std::vector<FileType>& possible) {
  const std::string extension = extension_of(path);
  const auto* known = std::ranges::find(written, extension, &Extension::text);
  if (known == written.end()) {
    if (std::ranges::count(never_written, extension) == 0) return usual;
  } else if (std::ranges::count(possible, known->type) > 0) {
    return known->type;
  } else if (known->type == FileType::text && usual != FileType::database) {
    return usual;  // the usual type is taken to be a kind of text
  }
  refuse_if_database(path);
  const auto endings = mapped(possible, [](FileType type) {
    return std::string(std::ranges::find(written, type, &Extension::type)->text);
  });

  throw bad_input("wrong-extension", fmt::format("this command cannot write {}", extension),
                  "end the name in " + or_list(endings))
      .at({path});
}

}  // namespace steward::formats
