#pragma once

#include <string>
#include <vector>

namespace steward::views {

// Columns that line up whatever the script, within the page's width: the widest left-aligned columns wrap.
class Table {
 public:
  enum class Align { left, right };
  struct Heading {
    std::string text;
    Align align = Align::left;
  };

  // With only empty headings there is no header line.
  explicit Table(std::vector<Heading> headings);

  void add(std::vector<std::string> cells);
  std::string text() const;

 private:
  std::vector<int> column_widths() const;
  std::string line(const std::vector<std::string>& cells, const std::vector<int>& widths) const;

  std::vector<Heading> headings_;
  std::vector<std::vector<std::string>> rows_;
};

// Shorthand for a column of numbers.
inline Table::Heading right(std::string text) {
  return {std::move(text), Table::Align::right};
}

}  // namespace steward::views
