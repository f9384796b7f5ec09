#include "cli/commands/output_file.hpp"

#include "cli/console.hpp"
#include "formats/text_file.hpp"
#include "views/diagnostics.hpp"

namespace steward::cli {

Exit deliver(Call& call, views::MadeFile file) {
  if (const auto path = call.get(output_file)) file.saved_as = path == "-" ? std::nullopt : path;
  if (file.saved_as) formats::write_text(*file.saved_as, file.content);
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
