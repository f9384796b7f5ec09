#include "cli/commands/output_file.hpp"

#include "cli/console.hpp"
#include "formats/tables/csv.hpp"
#include "formats/text_file.hpp"
#include "formats/workbook/workbook.hpp"

namespace steward::cli {

using formats::FileType;

std::string table_bytes(const Table& table, FileType type) {
  return type == FileType::xlsx ? formats::write_xlsx(table) : formats::write_csv(table);
}

Exit deliver(Call& call, views::MadeFile file, FileType type) {
  if (call.has(output_file)) file.saved_as = call.output_path();
  if (file.saved_as) {
    type = formats::type_to_write(*file.saved_as, type,
                                  file.table ? std::vector{FileType::xlsx, type} : std::vector{type});
    formats::write_text(*file.saved_as, file.table ? table_bytes(*file.table, type) : file.content);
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
