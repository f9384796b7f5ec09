#include "formats/browser.hpp"

#include <cctype>
#include <chrono>
#include <thread>
#include <utility>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/prose.hpp"
#include "formats/text_file.hpp"
#include "host/paths.hpp"
#include "host/system.hpp"

namespace steward::formats {
namespace {

namespace fs = std::filesystem;

std::string url_of(const std::string& path) {
  std::string url = "file://";
  const std::u8string whole = fs::absolute(host::as_path(path)).generic_u8string();
  if (!whole.starts_with(u8'/')) url += '/';
  for (const char8_t byte : whole) {
    const bool is_plain =
        byte < 0x80 &&
        (std::isalnum(byte) != 0 || std::u8string_view(u8"/:.-_").find(byte) != std::u8string_view::npos);
    url +=
        is_plain ? std::string(1, static_cast<char>(byte)) : fmt::format("%{:02X}", static_cast<int>(byte));
  }
  return url;
}

// With a new profile, Chromium on Windows tries to log on with an empty password, to learn whether the user
// has one. Ten such tries in ten minutes lock a new account of Windows 11. It does not try if `Local State`
// has an answer that is newer than the password, so this one is dated in the year 9999, in microseconds since
// 1601.
void make_profile(const std::string& folder) {
  fs::create_directory(host::as_path(folder));
  write_bytes(
      inside(folder, "Local State"),
      R"({"password_manager":{"os_password_blank":false,"os_password_last_changed":"265000000000000000"}})");
}

// Returns the PDF once it is whole, or an empty string if it stops growing first. Edge can start a second
// copy of itself and end before that copy has written anything.
std::string wait_for_pdf(const std::string& path) {
  using namespace std::chrono;
  constexpr seconds patience{15};
  std::size_t size = 0;
  for (auto end = steady_clock::now() + patience; steady_clock::now() < end;
       std::this_thread::sleep_for(milliseconds(100))) {
    std::string bytes;
    try {
      host::read_file(path, [&](std::string_view part) { return !bytes.append(part).empty(); });
    } catch (const std::system_error&) {
      continue;  // The file is not there yet, or the browser holds it.
    }
    if (bytes.starts_with("%PDF") && trim(bytes).ends_with("%%EOF")) return bytes;
    if (std::exchange(size, bytes.size()) != bytes.size()) end = steady_clock::now() + patience;
  }
  return "";
}

// Prints the page with a headless browser, and returns the PDF, or an empty string if none was made. A
// separate profile keeps the browser apart from the user's open windows. The page needs no network, so
// network access is turned off.
std::string print(const std::string& browser, std::string_view html) {
  constexpr int patience_seconds = 180;
  const host::ScratchFolder scratch;
  const std::string page = inside(scratch.path(), "page.html");
  const std::string pdf = inside(scratch.path(), "page.pdf");
  write_bytes(page, html);
  make_profile(inside(scratch.path(), "profile"));
  std::vector<std::string> command{browser,
                                   "--headless",
                                   "--disable-gpu",
                                   "--no-first-run",
                                   "--edge-skip-compat-layer-relaunch",
                                   "--do-not-de-elevate",
                                   "--disable-background-networking",
                                   "--disable-component-update",
                                   "--no-proxy-server",
                                   "--host-resolver-rules=MAP * ~NOTFOUND",
                                   "--user-data-dir=" + inside(scratch.path(), "profile"),
                                   "--no-pdf-header-footer",
                                   "--print-to-pdf=" + pdf};
  if (!host::allows_sandbox()) command.emplace_back("--no-sandbox");
  command.push_back(url_of(page));
  host::run_quietly(command, patience_seconds);

  return wait_for_pdf(pdf);
}

}  // namespace

std::string pdf_of(std::string_view html, const std::string& instead) {
  const Message fix =
      "write a web page instead, with " + option("output", instead) +
      ", and print that from any browser; or set STEWARD_BROWSER to the path of Chrome, Chromium or Edge";
  const auto chosen = host::environment("STEWARD_BROWSER");
  std::vector<std::string> failures;
  for (const std::string& browser : chosen ? std::vector{*chosen} : host::find_browsers()) {
    try {
      if (std::string bytes = print(browser, html); !bytes.empty()) return bytes;
      failures.push_back(fmt::format("the browser {} made no PDF", browser));
    } catch (const std::system_error& failure) {
      failures.push_back(
          fmt::format("the browser {} could not be run: {}", browser, failure.code().message()));
    }
  }
  throw bad_input("no-browser",
                  failures.empty() ? "a PDF needs the browser Chrome, Chromium or Edge, and none was found"
                                   : join(failures, "; "),
                  fix);
}

void show_file(const std::string& path) {
  try {
    host::open_for_user(host::absolute_path(path));
  } catch (const std::system_error&) {
    throw bad_input("no-browser", "it is written, but no browser or other program was found to show it",
                    "open it yourself, or on another computer")
        .at({path});
  }
}

}  // namespace steward::formats
