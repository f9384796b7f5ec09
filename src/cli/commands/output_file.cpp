#include "cli/commands/output_file.hpp"

#include "cli/console.hpp"
#include "formats/browser.hpp"
#include "formats/tables/csv.hpp"
#include "formats/text_file.hpp"
#include "formats/workbook/workbook.hpp"
#include "host/paths.hpp"

namespace steward::cli {

using formats::FileType;

namespace {

std::string bytes_of(const views::MadeFile& file, FileType type) {
  if (type == FileType::pdf)
    return formats::pdf_of(file.content,
                           host::as_text(host::as_path(*file.saved_as).replace_extension(".html")));
  if (type == FileType::html) return formats::with_checksum(file.content);
  return file.table ? table_bytes(*file.table, type) : file.content;
}

}  // namespace

std::string table_bytes(const Table& table, FileType type) {
  return type == FileType::xlsx ? formats::write_xlsx({{.table = table}}) : formats::write_csv(table);
}

Exit deliver(Call& call, views::MadeFile file, FileType type) {
  if (call.has(output_file)) file.saved_as = call.output_path();
  if (file.saved_as) {
    std::vector possible{type};
    if (file.table) possible.insert(possible.begin(), FileType::xlsx);
    if (type == FileType::html) possible.push_back(FileType::pdf);
    file.diagnostics.add(
        call.save(*file.saved_as, bytes_of(file, formats::type_to_write(*file.saved_as, type, possible))));
  }
  if (!call.has(global::json)) call.remark(file.diagnostics);
  if (file.saved_as || call.has(global::json)) {
    call.show(file);
  } else {
    print_exactly(file.content);
    call.remark_on_invented();
  }
  return Exit::done;
}

}  // namespace steward::cli
