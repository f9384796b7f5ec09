// The text of a YAML file, mended where yaml-cpp 0.7 would refuse or garble what is valid, and consulted
// where it would accept what is not.
#pragma once

#include <string>
#include <string_view>

namespace steward::formats {

class YamlSource {
 public:
  explicit YamlSource(std::string_view text);

  // For the parser. Every line keeps its number.
  const std::string& text() const { return text_; }
  // A scalar as it was meant.
  static std::string restored(std::string_view scalar);

  // The positions below are those that the parser gives.
  struct Quote {
    int lines = 1;
    bool is_closed = true;
  };
  // Of a scalar that is not plain. One that runs on into the next entry of its list counts as never closed.
  Quote quote_at(std::size_t position) const;
  // "null", "Null", "NULL" or "~", if that is what stands there.
  std::string_view null_at(std::size_t position) const;
  // Whether what follows is a comment that starts with a digit, as in `Sam #2`.
  bool is_cut_short_at(std::size_t position) const;
  // The same for an empty node, which the parser places at whatever comes next.
  bool is_cut_short_before(std::size_t position) const;

 private:
  std::string text_;
};

}  // namespace steward::formats
