#include "cli/commands/check.hpp"

#include "cli/console.hpp"
#include "views/cards/annotations.hpp"

namespace steward::cli {

check::Findings check::findings_in(const Error& error) {
  Findings findings{.all = error.details()};
  findings.all.add(error.cause());
  return findings;
}

bool check::show_for_ci(Call& call, const std::string& checked, const Findings& findings) {
  if (call.has(github)) {
    print(views::github_annotations(findings.all, call.style().spell) + findings.summary);
  } else if (call.has(sarif)) {
    print_exactly(views::sarif_log(findings.all, checked, call.style().spell));
  } else {
    return false;
  }
  call.remark_on_invented();
  return true;
}

Exit check::conclude(const Call& call, const Findings& findings) {
  if (!findings.unreadable.empty()) {
    call.remark(findings.unreadable);
    return Exit::bad_input;
  }
  if (findings.all.has_errors()) return Exit::no;
  if (call.has(strict) && findings.all.count(Severity::warning) > 0) {
    print_to_stderr("With --strict, a warning fails the check.\n");
    return Exit::no;
  }
  return findings.all.has_unchecked() && !call.has(allow_unchecked) ? Exit::unchecked : Exit::done;
}

}  // namespace steward::cli
