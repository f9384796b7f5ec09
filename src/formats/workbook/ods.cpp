// Reads OpenDocument spreadsheets (.ods). Every worksheet is in content.xml, where a run of equal rows or
// cells is written once with a repeat count.
#include <optional>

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
  // The kind of element that the parser is inside. Comments, drawings and tracked changes contain paragraphs
  // and tables too, and are `ignored`.
  enum class Level { document, spreadsheet, table, row, cell, paragraph, ignored };

  void open(std::string_view element, Attributes attributes) override {
    levels_.push_back(enter(element, attributes));
  }

  Level enter(std::string_view element, Attributes attributes) {
    switch (levels_.back()) {
      case Level::document: return element == "spreadsheet" ? Level::spreadsheet : Level::document;
      case Level::spreadsheet: return element == "table" ? start_table(attributes) : Level::ignored;
      case Level::table:
        if (element == "table-row") return start_row(attributes);
        return element.ends_with("-rows") || element == "table-row-group" ? Level::table : Level::ignored;
      case Level::row: return element.ends_with("table-cell") ? start_cell(attributes) : Level::ignored;
      case Level::cell: return element == "p" || element == "h" ? start_paragraph() : Level::ignored;
      case Level::paragraph: return inside_paragraph(element, attributes);
      case Level::ignored: break;
    }
    return Level::ignored;
  }

  Level start_table(Attributes attributes) {
    worksheets_.start(attributes["name"]);
    row_ = 1;
    return Level::table;
  }

  Level start_row(Attributes attributes) {
    rows_ = repeats(attributes["number-rows-repeated"]);
    column_ = 0;
    return Level::row;
  }

  Level start_cell(Attributes attributes) {
    columns_ = repeats(attributes["number-columns-repeated"]);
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
    if (element == "tab") shown_ += '\t';
    if (element == "line-break") shown_ += '\n';
    return element == "annotation" || element == "ruby-text" ? Level::ignored : Level::paragraph;
  }

  void text(std::string_view piece) override {
    if (levels_.back() == Level::paragraph) shown_ += piece;
  }

  void close(std::string_view /*element*/) override {
    if (levels_.back() == Level::cell) {
      // A failed formula has the value 0 and displays its error, such as #REF!, so keep the displayed text.
      worksheets_.put(column_, value_ == "0" && shown_.starts_with('#') ? shown_ : value_.value_or(shown_),
                      columns_);
      column_ += columns_;
    } else if (levels_.back() == Level::row) {
      worksheets_.end_row(row_, rows_);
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
};

}  // namespace

void read_ods(Package& package, Worksheets& worksheets) {
  Manifest manifest;
  if (package.has("META-INF/manifest.xml")) package.read("META-INF/manifest.xml", manifest);
  Content content(worksheets);
  package.read("content.xml", content);
}

}  // namespace steward::formats
