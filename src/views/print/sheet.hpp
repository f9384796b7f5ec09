// The ordinary printed page: a title, then headed tables and numbered steps, then small print.
#pragma once

#include <string>
#include <vector>

#include "views/print/html.hpp"

namespace steward::views {

struct Sheet {
  enum class Style {
    text,
    label,  // never wraps
    number,
    key,     // the number that a reader is looking for
    tick,    // an empty box
    square,  // a square of a cross-table's grid
  };
  struct Column {
    std::string heading;
    Style style = Style::text;
  };
  struct Row {
    std::vector<std::string> cells;
    bool emphasis = false;
  };
  struct Block {
    enum class Density { roomy, prose, tight };

    std::string heading;
    std::vector<std::string> steps;  // the numbering continues from the earlier blocks
    std::vector<Column> columns;
    std::vector<Row> rows;
    Density density = Density::roomy;
  };

  std::string title;
  std::string subtitle;
  std::vector<Block> blocks;
  std::vector<std::string> notes;
  bool is_handed_out = false;  // a handout never shares its paper with another sheet
};

Html html_of(const Sheet& sheet);

}  // namespace steward::views
