#include "formats/event/roster.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "base/each_line.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "formats/lines.hpp"
#include "formats/spreadsheet.hpp"

namespace steward::formats {
namespace {

constexpr std::array<std::string_view, 13> name_headings{
    "name",  "player",  "player name", "full name",    "child's name", "child",       "participant",
    "names", "players", "student",     "student name", "child name",   "participants"};
constexpr std::string_view separators = ",;\t";

std::vector<Column> roster_columns() {
  using enum Column::Need;
  return {{"name", {name_headings.begin() + 1, name_headings.end()}, optional},
          {"first name", {"given name", "forename", "first"}, optional},
          {"last name", {"surname", "family name", "last"}, optional},
          {"division", {"age group", "section", "category"}, optional},
          {"group", {"family", "keep apart", "team", "club", "church"}, optional},
          {"table", {"fixed table"}, optional},
          {"deck", {"deck list", "deck file"}, optional}};
}

Roster from_spreadsheet(const Spreadsheet& sheet, const TextFile& file) {
  Roster roster{.notes = sheet.notes};
  each_line(sheet.rows, [&](const SpreadsheetRow& row) {
    const auto text = [&](std::string_view column) -> const std::string& { return sheet.text(row, column); };
    const auto if_filled = [&](std::string_view column) {
      return text(column).empty() ? std::nullopt : std::optional(text(column));
    };
    std::string name = text("name").empty() ? text("first name") : text("name");
    // "Name" beside "Surname" is a first name, unless it already holds both.
    if (!name.ends_with(' ' + text("last name"))) name += ' ' + text("last name");
    roster.lines.push_back({.place = row.place,
                            .name = tidy(name),
                            .details = {if_filled("division"), if_filled("group"),
                                        sheet.number(row, "table", 1, tournament::most_tables)},
                            .deck = text("deck").empty() ? "" : beside(file.name, text("deck"))});
  });
  return roster;
}

// Without a bullet or a list number in front, and separators behind.
std::string bare(std::string_view line) {
  line = trim(line.substr(0, line.find_last_not_of(",; \t") + 1));
  for (const std::string_view bullet :
       {"- ", "* ", "+ ", "-\t", "•", "·", "◦", "▪", "– ", "— ", "[ ]", "[x]"}) {
    if (line.starts_with(bullet)) line = trim(line.substr(bullet.size()));
  }
  const std::size_t digits = line.find_first_not_of("0123456789");
  if (digits > 0 && digits != std::string_view::npos &&
      std::string_view(".)\t").find(line[digits]) != std::string_view::npos) {
    line = trim(line.substr(digits + 1));
  }
  return std::string(line);
}

bool is_name_heading(std::string_view line) {
  return find_word(name_headings, replace_all(bare(line), "\"", "")).has_value();
}

bool has_row_of_headings(const TextFile& file) {
  bool found = false;
  for_each_line(file.text, [&](std::string_view line, int /*number*/) {
    if (found || line.find_first_of(separators) == std::string_view::npos) return;
    const std::string key = card_key(line);
    const auto appears = [&](std::string_view heading) {
      return key.find(card_key(heading)) != std::string::npos;
    };
    found = (appears("first") && appears("last")) || std::ranges::any_of(name_headings, appears);
  });
  return found;
}

// Players are counted as they enter the event. This spares reading millions of them first.
void refuse_endless_list(const TextFile& file) {
  constexpr int most_lines = 10 * limits::players;
  int filled = 0;
  for_each_line(file.text, [&](std::string_view line, int number) {
    if (line.find_first_not_of(",; \t") == std::string_view::npos || ++filled <= most_lines) return;
    throw bad_input("limit", fmt::format("the list runs far past the limit of {} players", limits::players),
                    "check that it is the right file")
        .at(file.at(number));
  });
}

class PastedList {
 public:
  explicit PastedList(const TextFile& file) : file_(file) {}

  Roster read() && {
    for_each_line(file_.text, [&](std::string_view line, int number) { take(bare(line), file_.at(number)); });
    const std::vector<RosterLine> lines = std::exchange(roster_.lines, {});
    each_line(lines, [&](const RosterLine& line) { add(line, lines.size() == 1); });
    return std::move(roster_);
  }

 private:
  void take(const std::string& line, const Place& place) {
    if (tidy(line).empty() || line.starts_with("sep=")) return;
    if (line.starts_with('#') || line.starts_with("//"))
      return roster_.notes.note("comment", place, in_quotes(line) + " is taken as a comment");
    if (line.ends_with(':')) {
      heading_ = line.substr(0, line.size() - 1);
      return roster_.notes.note("heading", place, in_quotes(line) + " is taken as a heading");
    }
    if (!is_name_heading(line))
      return roster_.lines.push_back({.place = place, .name = line, .heading = heading_});
    if (std::exchange(has_header_, true)) return;
    for (const RosterLine& above : std::exchange(roster_.lines, {}))
      note_title(above.name, above.place, roster_.notes);
  }

  void add(RosterLine line, bool only_line) {
    if (line.name.starts_with('"') || line.name.starts_with('\'')) {
      // One cell of a spreadsheet, with its quotes or its guard.
      if (const auto rows = parse_csv({"", line.name}, ',');
          rows.size() == 1 && rows[0].cells.size() == 1 &&
          (line.name.ends_with('"') || line.name.starts_with('\''))) {
        line.name = rows[0].cells[0];
        return roster_.lines.push_back(std::move(line));
      }
    }
    const std::string text = line.name;
    const auto found =
        std::ranges::count_if(text, [](char c) { return separators.find(c) != std::string_view::npos; });
    const bool surname_first = found == 1 && text.find(", ") != std::string::npos;
    if (found == 0 || (surname_first && (has_header_ || !only_line))) {
      if (surname_first && !std::exchange(has_commas_, true)) {
        roster_.notes.note("comma", line.place,
                           in_quotes(text) + " and any lines like it are each taken as one name");
      }
      return roster_.lines.push_back(std::move(line));
    }
    if (!only_line || found == 1) {
      throw bad_input(
          "csv", in_quotes(text) + " could be one name, several names, or a name with more columns",
          "write one name on each line; for columns, start with a header such as name,division,group");
    }
    for (const std::string_view piece : split(text, text[text.find_first_of(separators)])) {
      line.name = trim(piece).substr(trim(piece).starts_with("and ") ? 4 : 0);
      if (!line.name.empty()) roster_.lines.push_back(line);
    }
  }

  const TextFile& file_;
  Roster roster_;
  std::string heading_;
  bool has_header_ = false;
  bool has_commas_ = false;
};

}  // namespace

Roster read_roster(const TextFile& file) {
  refuse_endless_list(file);
  const auto sheet = has_row_of_headings(file) ? find_spreadsheet(file, roster_columns()) : std::nullopt;
  const bool has_names = sheet && (sheet->has("name") || sheet->has("first name"));
  Roster roster = has_names ? from_spreadsheet(*sheet, file) : PastedList(file).read();
  if (roster.lines.empty())
    throw bad_input("no-players", "there are no names in it", "write one name on each line").at(file.at());
  return roster;
}

}  // namespace steward::formats
