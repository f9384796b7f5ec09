// Reads OpenDocument spreadsheets (.ods). Every worksheet is in content.xml, where a run of equal rows or
// cells is written once with a repeat count.
#include <map>
#include <optional>
#include <set>

#include "base/prose.hpp"
#include "formats/workbook/readers.hpp"

namespace steward::formats {
namespace {

std::int64_t repeats(std::string_view attribute) {
  const auto count = attribute.empty() ? 1 : parse_int(attribute);
  if (count < 1) throw damaged_workbook("a count of repeats cannot be read");
  return *count;
}

// Returns the underlying value of a number, boolean or date cell, whatever its display format. Returns
// nullopt for other cells, whose displayed text is read instead.
std::optional<std::string> value_of(XmlReader::Attributes cell) {
  const std::string_view type = cell["value-type"];
  if ((type == "float" || type == "percentage" || type == "currency") && !cell["value"].empty())
    return number_text(number_in(cell["value"]));
  if (type == "boolean") return std::string(cell["boolean-value"]);
  if (type == "date") return replace_all(replace_all(cell["date-value"], "T00:00:00", ""), "T", " ");
  return std::nullopt;
}

class Manifest : public XmlReader {
  void open(std::string_view element, Attributes /*attributes*/) override {
    if (element == "encryption-data") throw encrypted_workbook();
  }
};

class Content : public XmlReader {
 public:
  explicit Content(Worksheets& worksheets) : worksheets_(worksheets) {}

 private:
  using Visibility = Worksheets::Visibility;

  // The kind of element that the parser is inside. Comments, drawings and tracked changes contain paragraphs
  // and tables too, and are `ignored`.
  enum class Level { document, spreadsheet, table, row, cell, paragraph, ignored };

  void open(std::string_view element, Attributes attributes) override {
    levels_.push_back(enter(element, attributes));
  }

  Level enter(std::string_view element, Attributes attributes) {
    switch (levels_.back()) {
      case Level::document:
        read_style(element, attributes);
        return element == "spreadsheet" ? Level::spreadsheet : Level::document;
      case Level::spreadsheet: return element == "table" ? start_table(attributes) : Level::ignored;
      case Level::table:
        if (element == "table-row") return start_row(attributes);
        if (element == "table-column") read_column(attributes);
        return element.ends_with("-rows") || element == "table-row-group" ? Level::table : Level::ignored;
      case Level::row: return element.ends_with("table-cell") ? start_cell(attributes) : Level::ignored;
      case Level::cell: return element == "p" || element == "h" ? start_paragraph() : Level::ignored;
      case Level::paragraph: return inside_paragraph(element, attributes);
      case Level::ignored: break;
    }
    return Level::ignored;
  }

  void read_style(std::string_view element, Attributes attributes) {
    if (element == "style") style_ = attributes["name"];
    if (element == "table-properties" && attributes["display"] == "false") hidden_styles_.insert(style_);
    const std::string_view line = attributes["text-line-through-style"];
    if (!line.empty() && line != "none") struck_styles_.insert(style_);
  }

  Level start_table(Attributes attributes) {
    const bool is_hidden = hidden_styles_.contains(attributes["style-name"]);
    worksheets_.start(attributes["name"], is_hidden ? Visibility::hidden : Visibility::shown);
    struck_columns_.clear();
    columns_described_ = 0;
    row_ = 1;
    return Level::table;
  }

  // A column's style applies to each of its cells that has none of its own.
  void read_column(Attributes attributes) {
    columns_described_ += repeats(attributes["number-columns-repeated"]);
    struck_columns_[columns_described_] = struck_styles_.contains(attributes["default-cell-style-name"]);
  }

  Level start_row(Attributes attributes) {
    const std::string_view visibility = attributes["visibility"];
    visibility_ = visibility.empty() || visibility == "visible" ? Visibility::shown : Visibility::hidden;
    rows_ = repeats(attributes["number-rows-repeated"]);
    column_ = 0;
    return Level::row;
  }

  Level start_cell(Attributes attributes) {
    columns_ = repeats(attributes["number-columns-repeated"]);
    const std::string_view style = attributes["style-name"];
    const auto column = struck_columns_.upper_bound(column_);
    is_struck_ =
        style.empty() ? column != struck_columns_.end() && column->second : struck_styles_.contains(style);
    has_plain_text_ = in_struck_span_ = false;
    worksheets_.merge_down(row_, row_ + repeats(attributes["number-rows-spanned"]) - 1, column_);
    value_ = value_of(attributes);
    shown_.clear();
    paragraphs_ = 0;
    return Level::cell;
  }

  Level start_paragraph() {
    if (paragraphs_++ > 0) shown_ += '\n';
    return Level::paragraph;
  }

  Level inside_paragraph(std::string_view element, Attributes attributes) {
    if (element == "s") {
      const std::int64_t spaces = repeats(attributes["c"]);
      worksheets_.charge(1, spaces);
      shown_.append(spaces, ' ');
    }
    if (element == "span") in_struck_span_ = struck_styles_.contains(attributes["style-name"]);
    if (element == "tab") shown_ += '\t';
    if (element == "line-break") shown_ += '\n';
    return element == "annotation" || element == "ruby-text" ? Level::ignored : Level::paragraph;
  }

  void text(std::string_view piece) override {
    if (levels_.back() != Level::paragraph) return;
    shown_ += piece;
    has_plain_text_ = has_plain_text_ || (!in_struck_span_ && !trim(piece).empty());
  }

  void close(std::string_view element) override {
    if (element == "span") in_struck_span_ = false;
    if (levels_.back() == Level::cell) {
      // A failed formula has the value 0 and displays its error, such as #REF!, so keep the displayed text.
      worksheets_.put(column_, value_ == "0" && shown_.starts_with('#') ? shown_ : value_.value_or(shown_),
                      columns_);
      if (is_struck_ || (!has_plain_text_ && !value_)) worksheets_.strike(column_);
      column_ += columns_;
    } else if (levels_.back() == Level::row) {
      worksheets_.end_row(row_, visibility_, rows_);
      row_ += rows_;
    }
    levels_.pop_back();
  }

  Worksheets& worksheets_;
  std::vector<Level> levels_{Level::document};
  std::int64_t row_ = 1;
  std::int64_t rows_ = 1;
  std::int64_t column_ = 0;
  std::int64_t columns_ = 1;
  std::optional<std::string> value_;
  std::string shown_;
  int paragraphs_ = 0;

  std::string style_;  // the style that is being defined
  std::set<std::string, std::less<>> hidden_styles_;
  std::set<std::string, std::less<>> struck_styles_;
  std::map<std::int64_t, bool> struck_columns_;  // by the end of each run of columns
  std::int64_t columns_described_ = 0;
  Visibility visibility_ = Visibility::shown;
  bool is_struck_ = false;
  bool in_struck_span_ = false;
  bool has_plain_text_ = false;
};

}  // namespace

void read_ods(Package& package, Worksheets& worksheets) {
  Manifest manifest;
  if (package.has("META-INF/manifest.xml")) package.read("META-INF/manifest.xml", manifest);
  Content content(worksheets);
  package.read("content.xml", content);
}

}  // namespace steward::formats
