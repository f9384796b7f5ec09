// `deck check` and `catalog check` share these options, output formats for CI, and exit codes.
#pragma once

#include "cli/call.hpp"

namespace steward::cli {

namespace check {
inline constexpr Flag strict{"--strict", "Fail the check if there are warnings, as well as for errors"};
inline constexpr Flag allow_unchecked{
    "--allow-unchecked", "Pass the check even if something could not be checked (exit status 0, not 3)"};
inline constexpr Flag github{"--github", "Show the problems as annotations for GitHub Actions"};
inline constexpr Flag sarif{"--sarif", "Show the problems as a SARIF 2.1.0 log, for code-scanning tools"};

struct Findings {
  Diagnostics all;
  Diagnostics unreadable;
  std::string summary;
};

// Returns the findings of a check that could not start, as when the catalog for its decks is faulty.
Findings findings_in(const Error& error);
// Prints the findings as --github or --sarif asks. Returns false if neither option was given.
bool show_for_ci(Call& call, const std::string& checked, const Findings& findings);
Exit conclude(const Call& call, const Findings& findings);

// Runs a check and shows its report in the requested format. `checked` is the first of the paths being
// checked.
template <class Check>
Exit run(Call& call, const std::string& checked, const Check& make_report) {
  call.at_most_one_of({github, sarif, global::json, global::csv});
  call.at_most_one_of({github, sarif, output_file});
  const auto report = [&] {
    try {
      return make_report();
    } catch (const Error& error) {
      show_for_ci(call, checked, findings_in(error));
      throw;
    }
  }();
  const Findings findings{report.all(), report.unreadable(), report.summary()};
  if (!show_for_ci(call, checked, findings)) call.show(report);
  return conclude(call, findings);
}
}  // namespace check

}  // namespace steward::cli
