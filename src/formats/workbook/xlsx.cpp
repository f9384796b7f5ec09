// Reads Office Open XML workbooks (.xlsx). One part lists the worksheets, which share a list of strings and a
// list of styles.
#include <set>
#include <utility>

#include "base/prose.hpp"
#include "formats/workbook/readers.hpp"
#include "formats/workbook/xlsx_values.hpp"
#include "host/paths.hpp"

namespace steward::formats {
namespace {

// Normalises a path inside the workbook: "xl/../a.xml" becomes "a.xml". Such paths have forward slashes on
// every system.
std::string without_dots(const std::string& path) {
  return host::as_text(host::as_path(path).lexically_normal().generic_u8string());
}

using xlsx::Shown;
using Visibility = Worksheets::Visibility;

bool is_strike(std::string_view element, XmlReader::Attributes attributes) {
  return element == "strike" && parse_bool(attributes["val"]) != false;
}

// Reads a part's .rels file, which lists the other parts that it refers to.
class Relations : public XmlReader {
 public:
  Relations(Package& package, const std::string& part) : folder_(part.substr(0, part.rfind('/') + 1)) {
    package.read(folder_ + "_rels/" + part.substr(folder_.size()) + ".rels", *this);
  }

  // Both functions return the path of a part, or an empty string if there is no such part.
  std::string part_of(const std::string& type) const { return find(by_type_, type); }
  std::string worksheet(const std::string& id) const { return find(worksheets_, id); }

 private:
  using Parts = std::map<std::string, std::string>;

  static std::string find(const Parts& parts, const std::string& key) {
    return parts.contains(key) ? parts.at(key) : "";
  }

  void open(std::string_view element, Attributes attributes) override {
    if (element != "Relationship") return;
    const std::string_view type = attributes["Type"].substr(attributes["Type"].rfind('/') + 1);
    const std::string target(attributes["Target"]);
    const std::string part = target.starts_with('/') ? target.substr(1) : without_dots(folder_ + target);
    by_type_[std::string(type)] = part;
    if (type == "worksheet") worksheets_[std::string(attributes["Id"])] = part;
  }

  std::string folder_;
  Parts by_type_;
  Parts worksheets_;
};

struct Contents : XmlReader {
  struct Sheet {
    std::string name;
    std::string id;
    Visibility visibility;
  };

  void open(std::string_view element, Attributes attributes) override {
    if (element == "sheet" && !attributes["id"].empty())
      sheets.push_back({xlsx::unescaped(attributes["name"]), std::string(attributes["id"]),
                        attributes["state"] == "hidden" || attributes["state"] == "veryHidden"
                            ? Visibility::hidden
                            : Visibility::shown});
    if (element == "workbookPr" && parse_bool(attributes["date1904"]) == true) epoch = xlsx::Epoch::year_1904;
  }

  std::vector<Sheet> sheets;
  xlsx::Epoch epoch = xlsx::Epoch::year_1900;
};

class Styles : public XmlReader {
 public:
  Shown of(std::string_view style) const {
    const int index = parse_int(style).value_or(0);
    if (index < 0 || index >= std::ssize(formats_)) return Shown::number;
    return custom_.contains(formats_[index]) ? custom_.at(formats_[index])
                                             : xlsx::built_in_format(formats_[index]);
  }

  bool is_struck(std::string_view style) const {
    return struck_styles_.contains(parse_int(style).value_or(0));
  }

 private:
  // Only the elements inside numFmts, fonts and cellXfs are read, because conditional formats and named
  // styles have elements of the same names.
  void open(std::string_view element, Attributes attributes) override {
    const int id = parse_int(attributes["numFmtId"]).value_or(0);
    if (element == "numFmts" || element == "fonts" || element == "cellXfs") list_ = element;
    if (element == "numFmt" && list_ == "numFmts")
      custom_[id] = xlsx::custom_format(attributes["formatCode"]);
    if (element == "font" && list_ == "fonts") ++font_;
    if (list_ == "fonts" && is_strike(element, attributes)) struck_fonts_.insert(font_);
    if (element != "xf" || list_ != "cellXfs") return;
    if (struck_fonts_.contains(parse_int(attributes["fontId"]).value_or(0)))
      struck_styles_.insert(static_cast<int>(formats_.size()));
    formats_.push_back(id);
  }

  void close(std::string_view element) override {
    if (element == list_) list_.clear();
  }

  std::string list_;
  std::map<int, Shown> custom_;
  std::vector<int> formats_;
  int font_ = -1;
  std::set<int> struck_fonts_;
  std::set<int> struck_styles_;
};

struct CellText {
  std::string text;
  bool is_struck = false;  // It is a rich text, and every run of it is struck through.
};

// Collects a cell's value, or the runs of a rich text. Phonetic guides (rPh) are left out.
class TextReader : public XmlReader {
 protected:
  void open(std::string_view element, Attributes attributes) override {
    if (element == "rPh") in_guide_ = true;
    if (is_strike(element, attributes)) in_struck_run_ = true;
    in_text_ = !in_guide_ && (element == "t" || element == "v");
  }

  void close(std::string_view element) override {
    if (element == "rPh") in_guide_ = false;
    if (element == "r") in_struck_run_ = false;
    in_text_ = false;
  }

  void text(std::string_view piece) override {
    if (!in_text_) return;
    if (!trim(piece).empty())
      text_.is_struck = in_struck_run_ && (text_.is_struck || trim(text_.text).empty());
    text_.text += piece;
  }

  CellText take_text() {
    const CellText taken = std::exchange(text_, {});
    return {xlsx::unescaped(taken.text), taken.is_struck};
  }

 private:
  CellText text_;
  bool in_struck_run_ = false;
  bool in_text_ = false;
  bool in_guide_ = false;
};

class SharedTexts : public TextReader {
 public:
  explicit SharedTexts(Worksheets& worksheets) : worksheets_(worksheets) {}

  const CellText& at(std::string_view index) const {
    const int position = parse_int(trim(index)).value_or(-1);
    if (position < 0 || position >= std::ssize(texts_)) throw damaged_workbook("a cell's text is missing");
    return texts_[position];
  }

 private:
  void close(std::string_view element) override {
    TextReader::close(element);
    if (element != "si") return;
    worksheets_.charge(sizeof(CellText));
    texts_.push_back(take_text());
  }

  Worksheets& worksheets_;
  std::vector<CellText> texts_;
};

// Returns the zero-based column of a cell reference such as "C7".
std::int64_t column_in(std::string_view reference) {
  constexpr std::size_t most_letters = 4;
  std::int64_t column = 0;
  for (const char letter : reference.substr(0, std::min(reference.find_first_of("0123456789"), most_letters)))
    column = column * 26 + letter - 'A' + 1;
  return column - 1;
}

std::int64_t row_in(std::string_view reference) {
  return parse_int(reference.substr(reference.find_last_not_of("0123456789") + 1)).value_or(0);
}

class SheetReader : public TextReader {
 public:
  SheetReader(Worksheets& worksheets, const SharedTexts& texts, const Styles& styles, xlsx::Epoch epoch)
      : worksheets_(worksheets), texts_(texts), styles_(styles), epoch_(epoch) {}

 private:
  // A row or a cell without a reference comes right after the previous one.
  void open(std::string_view element, Attributes attributes) override {
    TextReader::open(element, attributes);
    if (element == "row") {
      row_ = attributes["r"].empty() ? row_ + 1 : parse_int(attributes["r"]).value_or(0);
      column_ = -1;
      visibility_ = parse_bool(attributes["hidden"]) == true ? Visibility::hidden : Visibility::shown;
    } else if (element == "c") {
      const std::string_view reference = attributes["r"];
      column_ = reference.empty() ? column_ + 1 : column_in(reference);
      type_ = attributes["t"];
      shown_ = styles_.of(attributes["s"]);
      is_struck_ = styles_.is_struck(attributes["s"]);
      has_formula_ = false;
      take_text();
    } else if (element == "f") {
      has_formula_ = true;
    } else if (const auto corners = split(element == "mergeCell" ? attributes["ref"] : "", ':');
               corners.size() == 2) {
      worksheets_.merge_down(row_in(corners[0]), row_in(corners[1]), column_in(corners[0]));
    }
  }

  void close(std::string_view element) override {
    TextReader::close(element);
    if (element == "row") worksheets_.end_row(row_, visibility_);
    if (element != "c") return;
    CellText cell = take_text();
    if (type_ == "s" && !cell.text.empty()) cell = texts_.at(cell.text);
    worksheets_.put(column_, cell_text(cell.text));
    if (is_struck_ || cell.is_struck) worksheets_.strike(column_);
  }

  std::string cell_text(const std::string& value) const {
    const bool is_number = type_.empty() || type_ == "n";
    if (value.empty()) return std::string(has_formula_ && is_number ? uncalculated : "");
    if (is_number) return xlsx::text_of(number_in(value), shown_, epoch_);
    if (type_ == "b") return parse_bool(value) == true ? "true" : "false";
    return value;
  }

  Worksheets& worksheets_;
  const SharedTexts& texts_;
  const Styles& styles_;
  xlsx::Epoch epoch_;
  std::int64_t row_ = 0;
  std::int64_t column_ = -1;
  std::string type_;
  Shown shown_ = Shown::number;
  Visibility visibility_ = Visibility::shown;
  bool is_struck_ = false;
  bool has_formula_ = false;
};

}  // namespace

void read_xlsx(Package& package, Worksheets& worksheets) {
  const std::string main = Relations(package, "").part_of("officeDocument");
  if (main.ends_with(".bin"))
    throw unreadable_workbook("this is a binary .xlsb workbook, which cannot be read");
  Contents contents;
  package.read(main, contents);
  if (contents.sheets.empty()) return;

  const Relations relations(package, main);
  SharedTexts texts(worksheets);
  Styles styles;
  // Some programs refer to these two parts without writing them.
  if (const std::string part = relations.part_of("sharedStrings"); package.has(part))
    package.read(part, texts);
  if (const std::string part = relations.part_of("styles"); package.has(part)) package.read(part, styles);
  for (const auto& [name, id, visibility] : contents.sheets) {
    const std::string part = relations.worksheet(id);
    if (part.empty()) continue;  // a chart sheet, which has no cells
    worksheets.start(name, visibility);
    SheetReader reader(worksheets, texts, styles, contents.epoch);
    package.read(part, reader);
  }
}

}  // namespace steward::formats
