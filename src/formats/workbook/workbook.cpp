#include "formats/workbook/workbook.hpp"

#include "formats/workbook/readers.hpp"

namespace steward::formats {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view zip_signature = "PK\x03\x04";
// The signature of Office's older container format, which it still uses for any file with a password.
constexpr std::string_view compound_signature = "\xD0\xCF\x11\xE0";

}  // namespace

bool is_workbook(std::string_view start) {
  return start.starts_with(zip_signature) || start.starts_with(compound_signature);
}

std::vector<Grid> read_workbook(const std::string& name, std::string_view bytes) {
  if (bytes.starts_with(compound_signature)) {
    if (bytes.find("E\0n\0c\0r\0y\0p\0t\0e\0d\0P\0a\0c\0k\0a\0g\0e"sv) != std::string_view::npos)
      throw encrypted_workbook();
    throw unreadable_workbook("this is an old .xls workbook or .doc document, which cannot be read");
  }
  Package package(bytes);
  Worksheets worksheets(name);
  if (package.has("content.xml") || package.has("encrypted-package")) {
    read_ods(package, worksheets);
  } else if (package.has("_rels/.rels")) {
    read_xlsx(package, worksheets);
  }
  std::vector<Grid> grids = std::move(worksheets).finish();
  if (grids.empty())
    throw unreadable_workbook("this is a document or an archive, but no .xlsx or .ods workbook");
  return grids;
}

std::optional<std::string> zipped_csv(std::string_view bytes) {
  return bytes.starts_with(zip_signature) ? Package(bytes).only_csv() : std::nullopt;
}

}  // namespace steward::formats
