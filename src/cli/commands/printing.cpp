#include "cli/commands/printing.hpp"

#include <fmt/format.h>

#include "base/prose.hpp"
#include "cli/commands/output_file.hpp"
#include "formats/browser.hpp"
#include "host/system.hpp"

namespace steward::cli {

Exit hand_over(Call& call, views::MadeFile file) {
  if (call.has(open_flag) && call.has(html_file) && !call.output_path())
    throw call.usage_error("--open needs a file to show");
  if (host::is_terminal(host::Stream::output) || call.has(open_flag))
    file.saved_as = fmt::format("{}.html", split(call.command().name, ' ').back());
  const auto path = call.has(html_file) ? call.output_path() : file.saved_as;
  const Exit exit = deliver(call, std::move(file), formats::FileType::html);
  if (call.has(open_flag)) formats::show_file(*path);
  return exit;
}

}  // namespace steward::cli
