// A table of output. Views lay it out as text or JSON, and formats save it as CSV or as a workbook.
#pragma once

#include <concepts>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/random.hpp"

namespace steward {

class Table {
 public:
  enum class Align { left, right };

  struct Heading {
    std::string text;
    Align align = Align::left;
  };

  // A workbook and JSON keep the kind of a cell. The other forms have only its text.
  struct Cell {
    enum class Kind { text, number, truth, seed, missing };

    Cell(std::string value = {}) : text(std::move(value)) {}
    Cell(std::string_view value) : text(value) {}
    Cell(const char* value) : text(value) {}
    Cell(bool value) : text(value ? "true" : "false"), kind(Kind::truth) {}
    Cell(std::integral auto value) : text(std::to_string(value)), kind(Kind::number) {}
    Cell(double value);
    // A workbook stores a seed as text, because it keeps only 15 digits of a number.
    Cell(Seed seed) : text(std::to_string(number(seed))), kind(Kind::seed) {}
    Cell(std::nullopt_t) : kind(Kind::missing) {}
    template <class T>
    Cell(const std::optional<T>& maybe) : Cell(maybe ? Cell(*maybe) : Cell(std::nullopt)) {}

    std::string text;
    Kind kind = Kind::text;
  };
  using Row = std::vector<Cell>;

  Table() = default;
  explicit Table(std::vector<Heading> headings) : headings_(std::move(headings)) {}
  static Table with_columns(const std::vector<std::string>& names);

  // Adds a row. A short row is padded with empty cells.
  void add(Row row);
  void add_texts(const std::vector<std::string>& texts) { add(Row(texts.begin(), texts.end())); }

  const std::vector<Heading>& headings() const { return headings_; }
  Row header() const;
  const std::vector<Row>& rows() const { return rows_; }

 private:
  std::vector<Heading> headings_;
  std::vector<Row> rows_;
};

}  // namespace steward
