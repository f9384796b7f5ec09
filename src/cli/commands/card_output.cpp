#include "cli/commands/card_output.hpp"

#include <fmt/core.h>

#include "cli/console.hpp"
#include "formats/text_file.hpp"
#include "views/cards/annotations.hpp"
#include "views/diagnostics.hpp"

namespace steward::cli {
namespace {

// For output that has no room for the notice.
void remark_on_invented(Call& call) {
  if (call.catalogs().used_invented()) print_aside(fmt::format("{}\n", views::invented_notice));
}

}  // namespace

bool check::show_for_ci(Call& call, const Findings& findings) {
  if (call.has(github)) {
    print(views::github_annotations(findings.all) + findings.summary);
  } else if (call.has(sarif)) {
    print_exactly(views::sarif_log(findings.all).dump());
  } else {
    return false;
  }
  remark_on_invented(call);
  return true;
}

Exit check::conclude(const Call& call, const Findings& findings) {
  if (!findings.unreadable.empty()) {
    print_aside(views::diagnostics_text(findings.unreadable));
    return Exit::bad_input;
  }
  if (findings.all.has_errors()) return Exit::no;
  if (call.has(strict) && findings.all.count(Severity::warning) > 0) {
    print_aside("With --strict, a warning fails the check.\n");
    return Exit::no;
  }
  return findings.all.has_unchecked() && !call.has(allow_unchecked) ? Exit::unchecked : Exit::done;
}

Exit deliver(Call& call, views::MadeFile file) {
  if (const auto path = call.get(output_file)) file.saved_as = path == "-" ? std::nullopt : path;
  if (file.saved_as) formats::write_text(*file.saved_as, file.content);
  if (!call.has(global::json)) print_aside(views::diagnostics_text(file.diagnostics));
  if (file.saved_as || call.has(global::json)) {
    call.show(file);
  } else {
    print_exactly(file.content);
    remark_on_invented(call);
  }
  return Exit::done;
}

}  // namespace steward::cli
