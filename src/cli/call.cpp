#include "cli/call.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "cli/command_line.hpp"
#include "cli/console.hpp"
#include "cli/help.hpp"
#include "formats/tables/csv.hpp"
#include "formats/workbook/workbook.hpp"
#include "host/system.hpp"
#include "views/diagnostics.hpp"
#include "views/json.hpp"
#include "views/terminal.hpp"

namespace steward::cli {
namespace {

using formats::FileType;

app::Catalogs catalogs_of(const Arguments& arguments, const Surroundings& surroundings) {
  if (const auto given = arguments.values.find(global::catalog.name); given != arguments.values.end()) {
    return app::Catalogs(given->second);
  }
  return app::Catalogs(surroundings.catalogs, app::Catalogs::Given::standing);
}

}  // namespace

Call::Call(Arguments arguments, views::Style style, Surroundings surroundings)
    : arguments_(std::move(arguments)),
      style_(std::move(style)),
      surroundings_(std::move(surroundings)),
      catalogs_(catalogs_of(arguments_, surroundings_)) {
  at_most_one_of({global::json, global::csv});
  if (has(global::csv) && arguments_.command->output != Command::Output::table) {
    throw bad_input("usage",
                    fmt::format("`steward {}` shows no table to write as CSV", arguments_.command->name),
                    "leave out --csv, or use --json");
  }
  if (get(output_file) == "") throw bad_input("usage", "--output is empty", "give the name of a file");
  if (command().output == Command::Output::table) table_type(FileType::text);
  if (get(global::db) == "") throw bad_input("usage", "--db is empty", "give the name of a file");
  for (const std::string& rule : get(global::rule)) rules_.set(rule);
  if (const auto seed = get(global::seed)) seed_ = parse_seed(*seed);
  for (const Parameter& parameter : parameters_of(command())) {
    if (parameter.names_input && has(parameter) &&
        std::ranges::count(arguments_.values.at(parameter.name), "-") > 0)
      require_own_input();
  }
}

std::optional<std::string> Call::first(const Parameter& parameter) const {
  return has(parameter) ? std::optional(arguments_.values.at(parameter.name).front()) : std::nullopt;
}

std::vector<std::string> Call::words_of(const Parameter& parameter) const {
  return has(parameter) ? arguments_.values.at(parameter.name) : std::vector<std::string>{};
}

std::optional<int> Call::get(const Number& parameter) const {
  const auto word = first(parameter);
  if (!word) return std::nullopt;
  const auto number = parse_int(*word);
  if (number && *number >= parameter.least && *number <= parameter.most) return number;
  throw bad_input("bad-value", fmt::format("{} cannot be {}", parameter.long_name(), in_quotes(*word)),
                  fmt::format("use a whole number from {} to {}", parameter.least, parameter.most));
}

std::vector<int> Call::get(const Numbers& parameter) const {
  const std::string words =
      has(parameter) ? tidy(replace_all(join(arguments_.values.at(parameter.name), " "), ",", " ")) : "";
  if (words.empty()) return {};
  return mapped(split(words, ' '), [&](std::string_view word) {
    const auto number = parse_int(word);
    if (number && *number >= parameter.least && *number <= parameter.most) return *number;
    throw bad_input("bad-value", fmt::format("{} cannot hold {}", parameter.long_name(), in_quotes(word)),
                    fmt::format("give whole numbers from {} to {}, with commas between them", parameter.least,
                                parameter.most));
  });
}

std::optional<Date> Call::get(const Day& parameter) const {
  const auto word = first(parameter);
  return word ? std::optional(parse_date(*word)) : std::nullopt;
}

bool Call::has_any(const std::vector<Parameter>& parameters) const {
  return std::ranges::any_of(parameters, [this](const Parameter& parameter) { return has(parameter); });
}

void Call::at_most_one_of(const std::vector<Parameter>& parameters) const {
  std::vector<std::string> given;
  for (const Parameter& parameter : parameters) {
    if (has(parameter)) given.emplace_back(parameter.long_name());
  }
  if (given.size() > 1) throw bad_input("usage", and_list(given) + " do not go together", "give one of them");
}

Error Call::usage_error(std::string message) const {
  return cli::usage_error(*arguments_.command, std::move(message));
}

app::Workspace Call::workspace() const {
  return {
      get(global::db).value_or(surroundings_.database),
      has(global::event) ? get(global::event) : surroundings_.event,
      [style = style_](const Diagnostics& notes) { print_to_stderr(views::diagnostics_text(notes, style)); },
      arguments_.command->writes};
}

Consent Call::consent() const {
  Consent consent = has(global::force) ? Consent::to_everything() : surroundings_.consent;
  consent.same = get(same_option);
  consent.different = get(different_option);
  return consent;
}

void Call::require_own_input() const {
  if (!surroundings_.piped_line) return;
  throw bad_input("usage", "this would read standard input, which holds the desk's own lines",
                  "name a file, or run it outside the desk");
}

void Call::remark(const Diagnostics& diagnostics) const {
  print_to_stderr(views::diagnostics_text(diagnostics, style_));
}

Seed Call::seed() const {
  return seed_ ? *seed_ : shortened(Seed{host::random_number()});
}

analysis::Progress Call::progress(std::string label) {
  if (!host::is_terminal(host::Stream::error)) return {};
  return [label = std::move(label)](std::size_t done, std::size_t total) {
    const bool new_percent = 100 * done / total != 100 * (done - 1) / total;
    if (new_percent) host::write(host::Stream::error, views::progress_bar(label, done, total));
  };
}

void Call::remark_on_invented() const {
  if (catalogs_.used_invented()) print_to_stderr(fmt::format("{}\n", views::invented_notice));
}

std::optional<std::string> Call::output_path() const {
  const auto path = get(output_file);
  return path && path != "-" && !host::is_standard_output(*path) ? path : std::nullopt;
}

Diagnostics Call::save(const std::string& path, std::string bytes) const {
  // Without a byte order mark, Excel reads a .csv file in the local code page.
  if (formats::extension_of(path) == ".csv") bytes.insert(0, formats::utf8_bom);
  Diagnostics notes;
  if (has(global::force)) {
    formats::write_text(path, bytes);
  } else if (const auto copy = formats::write_text_keeping_old(path, bytes)) {
    notes.note("kept-copy", {path}, "what was in this file is now in " + *copy);
  }
  return notes;
}

formats::TablePath Call::table_path(const std::string& path) {
  static constexpr std::array<std::string_view, 6> texts{".csv", ".tsv", ".txt", ".yaml", ".yml", ".json"};
  may_have_read_workbook_ =
      may_have_read_workbook_ || std::ranges::count(texts, formats::extension_of(path)) == 0;
  return {path, get(worksheet), formats::parse_chosen_columns(get(chosen_columns))};
}

std::optional<std::string> Call::worksheet_for(const std::vector<std::string>& paths) {
  for (const std::string& path : paths) table_path(path);
  return get(worksheet);
}

Diagnostics Call::unused_option_warnings() const {
  using Option = Uses::Option;
  Diagnostics warnings;
  const auto warn_if = [&](bool is_idle, std::string_view option) {
    if (is_idle)
      warnings.warning("no-effect", {}, fmt::format("{} has no effect on this `{}`", option, command().name),
                       "leave it out");
  };
  for (const auto& [option, use] : {std::pair<Parameter, Option>{global::db, Option::database},
                                    {global::event, Option::event},
                                    {global::catalog, Option::catalog},
                                    {global::seed, Option::seed}})
    warn_if(has(option) && !uses_.has(use), option.name);
  for (const auto& [rule, value] : rules_.chosen())
    warn_if(!uses_.has(rule), fmt::format("--rule {}", describe(rule).key));
  warn_if(has(worksheet) && !may_have_read_workbook_, worksheet.name);
  return warnings;
}

FileType Call::table_type(FileType usual) const {
  const std::string path = output_path().value_or("");
  if (has(global::csv)) return formats::type_to_write(path, FileType::csv, {FileType::csv, FileType::xlsx});
  return formats::type_to_write(path, has(global::json) ? FileType::json : usual,
                                {FileType::xlsx, FileType::csv, FileType::json});
}

std::string Call::content_of(const Forms& forms, FileType type, bool invented) const {
  if (type == FileType::xlsx) return formats::write_xlsx({{.table = forms.table()}});
  if (type == FileType::csv)
    return views::for_terminal(formats::write_csv(forms.table()), views::Colour::off);
  if (type == FileType::text)
    return forms.text() + (invented ? views::ink(views::Ink::dim, views::invented_notice) + '\n' : "");
  return views::json_text(
      [&](const views::AsJson& out) {
        forms.json(out);
        if (invented) out.add({{"invented_cards", true}});
      },
      style_);
}

void Call::show_forms(const Forms& forms, bool invented) const {
  const auto path = forms.table ? output_path() : std::nullopt;
  const FileType on_screen = has(global::json) ? FileType::json : FileType::text;
  const FileType type = forms.table ? table_type(FileType::text) : on_screen;
  const std::string content = content_of(forms, type, invented);
  if (path) {
    remark(save(*path, type == FileType::text ? views::for_terminal(content, views::Colour::off) : content));
    const Forms saved{[&] { return fmt::format("Wrote {}\n", *path); },
                      [&](const views::AsJson& out) {
                        forms.json(out);
                        out.add({{"file", *path}});
                      }};
    return print(content_of(saved, on_screen, invented));
  }
  print(content);
  if (invented && type == FileType::csv) print_to_stderr(fmt::format("{}\n", views::invented_notice));
}

}  // namespace steward::cli
