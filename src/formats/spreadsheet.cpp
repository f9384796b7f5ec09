#include "formats/spreadsheet.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "base/unicode.hpp"

namespace steward::formats {
namespace {

constexpr int lines_searched_for_header = 30;

// For each cell of a header, the column that it names.
using Meanings = std::vector<std::optional<std::size_t>>;

struct Header {
  char separator = ',';
  CsvRow row;
  Meanings meanings;
  int recognised = 0;
  std::vector<std::string> missing;
};

std::string heading_key(std::string_view heading) {
  std::string key = card_key(heading);
  if (key != "#")
    std::erase_if(key, [](char c) { return std::string_view(".:*#()'").find(c) != std::string_view::npos; });
  return key;
}

// Matches headings to columns. A column's own name outranks its other headings, and those count in order.
class Headings {
 public:
  explicit Headings(const std::vector<Column>& columns) : columns_(columns) {
    for (const Column& column : columns) {
      auto& keys = keys_.emplace_back(1, heading_key(column.name));
      for (const std::string_view other : column.other_headings) {
        if (std::ranges::count(columns, other, &Column::name) == 0) keys.push_back(heading_key(other));
      }
    }
  }

  Header read(CsvRow row, char separator) const {
    Header header{separator, std::move(row)};
    const auto cells = mapped(header.row.cells, heading_key);
    header.meanings.resize(cells.size());
    for (std::size_t column = 0; column < columns_.size(); ++column) {
      const auto key = std::ranges::find_first_of(keys_[column], cells);
      if (key == keys_[column].end()) {
        if (columns_[column].need == Column::Need::required)
          header.missing.emplace_back(columns_[column].name);
        continue;
      }
      ++header.recognised;
      for (std::size_t i = 0; i < cells.size(); ++i) {
        if (cells[i] == *key) header.meanings[i] = column;
      }
    }
    return header;
  }

 private:
  const std::vector<Column>& columns_;
  std::vector<std::vector<std::string>> keys_;
};

bool is_better(const Header& a, const Header& b) {
  if (a.missing.size() != b.missing.size()) return a.missing.size() < b.missing.size();
  if (a.recognised != b.recognised) return a.recognised > b.recognised;
  return a.row.line == b.row.line && a.row.cells.size() > b.row.cells.size();
}

// The line near the top that reads best as a header, under any separator.
std::optional<Header> best_header(const TextFile& file, const std::vector<Column>& columns) {
  constexpr std::size_t longest_header = 4096;
  const Headings headings(columns);
  std::optional<Header> best;
  std::string_view rest = file.text;
  for (int number = 1, searched = 0; !rest.empty() && searched < lines_searched_for_header; ++number) {
    const std::string_view line = rest.substr(0, rest.find('\n'));
    rest.remove_prefix(std::min(line.size() + 1, rest.size()));
    if (line.find_first_not_of(" ,;\t") == std::string_view::npos) continue;
    ++searched;
    if (line.size() > longest_header) continue;
    for (const char separator : {',', ';', '\t', '|'}) {
      if (separator != ',' && line.find(separator) == std::string_view::npos) continue;
      try {
        for (CsvRow& row : parse_csv({file.name, std::string(line)}, separator)) {
          row.line = number;
          Header header = headings.read(std::move(row), separator);
          if (header.recognised > 0 && (!best || is_better(header, *best))) best = std::move(header);
        }
      } catch (const Error&) {
        // With a quote left open under this separator, the line is no header.
      }
    }
  }
  return best;
}

// Spreadsheets pad cells with no-break spaces too.
std::string trim_cell(std::string_view cell) {
  std::u32string characters = unicode::decode(cell);
  while (!characters.empty() && unicode::is_space(characters.back())) characters.pop_back();
  characters.erase(characters.begin(), std::ranges::find_if_not(characters, unicode::is_space));
  return unicode::encode(characters);
}

class TableReader {
 public:
  TableReader(const TextFile& file, const std::vector<Column>& columns, const Header& header)
      : file_(file), header_(header), sheet_{columns, std::vector<bool>(columns.size())} {}

  Spreadsheet read() && {
    note_columns();
    for (const CsvRow& row : parse_csv(file_, header_.separator)) {
      if (row.line < header_.row.line) {
        pass_over(row);
      } else if (row.cells != header_.row.cells) {  // a long printout repeats its header
        add(row);
      }
    }
    for (std::size_t i = 0; i < unread_.size(); ++i) {
      if (!unread_[i]) continue;
      const std::string& heading = header_.row.cells[i];
      sheet_.notes.note("unused-column", file_.at(header_.row.line),
                        fmt::format("column {} ({}) was not read", i + 1,
                                    heading.empty() ? "no heading" : in_quotes(heading)));
    }
    return std::move(sheet_);
  }

 private:
  void note_columns() {
    for (const auto& column : header_.meanings) {
      if (!column) continue;
      if (sheet_.present[*column]) {
        throw bad_input("csv", fmt::format("two columns are headed {}", sheet_.columns[*column].name),
                        "rename or remove one of them")
            .at(file_.at(header_.row.line));
      }
      sheet_.present[*column] = true;
    }
    unread_.resize(header_.meanings.size());
  }

  void pass_over(const CsvRow& row) {
    const std::string title = tidy(join(row.cells, " "));
    if (!title.starts_with("sep=")) note_title(title, file_.at(row.line), sheet_.notes);
  }

  void add(const CsvRow& row) {
    SpreadsheetRow read{file_.at(row.line), std::vector<std::string>(sheet_.columns.size())};
    for (std::size_t i = 0; i < row.cells.size(); ++i) {
      std::string cell = trim_cell(row.cells[i]);
      if (cell.empty()) continue;
      if (i >= header_.meanings.size()) {
        throw bad_input(
            "csv", fmt::format("this row has more cells than the header: {} is left over", in_quotes(cell)),
            "put quotes around a value that holds the separator, or give the column a heading")
            .at(read.place);
      }
      if (header_.meanings[i]) {
        read.cells[*header_.meanings[i]] = std::move(cell);
      } else {
        unread_[i] = true;
      }
    }
    sheet_.rows.push_back(std::move(read));
  }

  const TextFile& file_;
  const Header& header_;
  Spreadsheet sheet_;
  std::vector<bool> unread_;
};

std::size_t position_of(const std::vector<Column>& columns, std::string_view name) {
  return std::ranges::find(columns, name, &Column::name) - columns.begin();
}

}  // namespace

bool Spreadsheet::has(std::string_view column) const {
  return present.at(position_of(columns, column));
}

const std::string& Spreadsheet::text(const SpreadsheetRow& row, std::string_view column) const {
  return row.cells.at(position_of(columns, column));
}

std::optional<int> Spreadsheet::number(const SpreadsheetRow& row, std::string_view column, int least,
                                       int most) const {
  const std::string& cell = text(row, column);
  if (cell.empty()) return std::nullopt;
  const auto number = parse_whole_number(cell);
  if (number && *number >= least && *number <= most) return number;
  throw bad_input("bad-value", fmt::format("{} is {}", column, in_quotes(cell)),
                  fmt::format("use a whole number from {} to {}", least, most))
      .at(row.place);
}

std::optional<Spreadsheet> find_spreadsheet(const TextFile& file, const std::vector<Column>& columns) {
  const auto header = best_header(file, columns);
  if (!header || !header->missing.empty()) return std::nullopt;
  return TableReader(file, columns, *header).read();
}

Spreadsheet read_spreadsheet(const TextFile& file, const std::vector<Column>& columns) {
  if (auto sheet = find_spreadsheet(file, columns)) return std::move(*sheet);
  const auto names = mapped(columns, [](const Column& column) { return std::string(column.name); });
  const std::string headings = "the headings that are read are " + and_list(names);
  if (const auto header = best_header(file, columns)) {
    throw bad_input("csv", "the header has no column for " + and_list(header->missing),
                    "add or rename it; " + headings)
        .at(file.at(header->row.line));
  }
  throw bad_input("csv", trim(file.text).empty() ? "the file is empty" : "no header row was found",
                  "start with a row of headings, separated by commas; " + headings)
      .at(file.at());
}

void note_title(std::string_view title, const Place& place, Diagnostics& notes) {
  notes.note("title", place, in_quotes(title) + " stands above the header, so it is taken as a title");
}

std::optional<int> parse_whole_number(std::string_view cell) {
  if (!unicode::is_ascii(cell)) {  // the full-width digits of East Asian keyboards
    const std::string folded = unicode::encode(unicode::fold(cell, unicode::Accents::keep));
    return unicode::is_ascii(folded) && 3 * folded.size() == cell.size() ? parse_int(folded) : std::nullopt;
  }
  // Three zeros are left alone: "1.000" is a thousand in much of the world.
  for (const std::string_view zeros : {".0", ".00", ",0", ",00"}) {
    if (cell.ends_with(zeros)) return parse_int(cell.substr(0, cell.size() - zeros.size()));
  }
  return parse_int(cell);
}

}  // namespace steward::formats
