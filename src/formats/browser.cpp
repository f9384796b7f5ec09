#include "formats/browser.hpp"

#include <cctype>

#include <fmt/format.h>

#include "base/error.hpp"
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

// Prints the page with a headless browser, and returns the PDF, or an empty string if none was made. A
// separate profile keeps the browser apart from the user's open windows. The page needs no network, so
// network access is turned off.
std::string print(const std::string& browser, std::string_view html) {
  constexpr int patience_seconds = 180;
  const host::ScratchFolder scratch;
  const std::string page = inside(scratch.path(), "page.html");
  const std::string pdf = inside(scratch.path(), "page.pdf");
  write_bytes(page, html);
  std::vector<std::string> command{browser,
                                   "--headless",
                                   "--disable-gpu",
                                   "--no-first-run",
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

  std::string bytes;
  if (fs::exists(host::as_path(pdf)))
    host::read_file(pdf, [&](std::string_view part) { return !bytes.append(part).empty(); });
  return bytes;
}

}  // namespace

std::string pdf_of(std::string_view html, const std::string& instead) {
  const Message fix =
      "write a web page instead, with " + option("output", instead) +
      ", and print that from any browser; or set STEWARD_BROWSER to the path of Chrome, Chromium or Edge";
  const auto chosen = host::environment("STEWARD_BROWSER");
  const auto browser = chosen ? chosen : host::find_browser();
  if (!browser)
    throw bad_input("no-browser", "a PDF needs the browser Chrome, Chromium or Edge, and none was found",
                    fix);
  try {
    if (std::string bytes = print(*browser, html); bytes.starts_with("%PDF")) return bytes;
  } catch (const std::system_error& failure) {
    throw bad_input("no-browser",
                    fmt::format("the browser {} could not be run: {}", *browser, failure.code().message()),
                    fix);
  }
  throw bad_input("no-browser", fmt::format("the browser {} made no PDF", *browser), fix);
}

void show_file(const std::string& path) {
  try {
    host::open_for_user(host::as_text(fs::absolute(host::as_path(path))));
  } catch (const std::system_error&) {
    throw bad_input("no-browser", "it is written, but no browser or other program was found to show it",
                    "open it yourself, or on another computer")
        .at({path});
  }
}

}  // namespace steward::formats
