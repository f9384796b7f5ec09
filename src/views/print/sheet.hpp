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
    square,  // of a grid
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
    std::vector<std::string> steps;  // numbered on from the blocks before
    std::vector<Column> columns;
    std::vector<Row> rows;
    Density density = Density::roomy;
  };

  std::string title;
  std::string subtitle;
  std::vector<Block> blocks;
  std::vector<std::string> notes;
  bool is_handed_out = false;  // so it shares its paper with no other
};

Html html_of(const Sheet& sheet);

}  // namespace steward::views
