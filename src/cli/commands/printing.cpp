#include "cli/commands/printing.hpp"

#include <cctype>

#include <fmt/format.h>

#include "app/event/overview.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "base/random.hpp"
#include "base/unicode.hpp"
#include "cli/commands/event_options.hpp"
#include "cli/commands/output_file.hpp"
#include "formats/browser.hpp"
#include "host/system.hpp"

namespace steward::cli {

namespace {

// Returns the name as a part of a file name that every system accepts. Two names never give the same part,
// unless by chance.
std::string in_a_file_name(const std::string& name) {
  constexpr std::size_t longest = 30;
  std::u32string kept = unicode::decode(name).substr(0, longest);
  std::erase_if(kept, [](char32_t one) {
    return one < 0x80 && one != ' ' && std::isalnum(static_cast<int>(one)) == 0;
  });
  const std::string plain = unicode::encode(kept);
  return replace_all(
             tidy(plain + (plain == name ? "" : fmt::format(" {}", number(derive(Seed{}, name)) % 10'000))),
             " ", "-") +
         '-';
}

}  // namespace

std::string usual_file_name(const Call& call, const views::MadeFile& file) {
  std::string name;
  if (file.event && (call.has(global::db) || app::event_entries(call.workspace()).size() > 1))
    name = in_a_file_name(*file.event);
  if (file.event && call.has(one_division)) name += in_a_file_name(*call.get(one_division));
  return fmt::format("{}{}.html", name, split(call.command().name, ' ').back());
}

Exit hand_over(Call& call, views::MadeFile file) {
  if (call.has(open_flag) && call.has(html_file) && !call.output_path())
    throw call.usage_error("--open needs a file to show");
  if (host::is_terminal(host::Stream::output) || call.has(open_flag))
    file.saved_as = usual_file_name(call, file);
  const auto path = call.has(html_file) ? call.output_path() : file.saved_as;
  const Exit exit = deliver(call, std::move(file), formats::FileType::html);
  if (call.has(open_flag)) formats::show_file(*path);
  return exit;
}

}  // namespace steward::cli
