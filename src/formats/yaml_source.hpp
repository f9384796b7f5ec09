// The text of a YAML file, with workarounds for yaml-cpp 0.7. It rewrites valid YAML that the library would
// reject or garble, and lets the caller look up mistakes that the library would accept.
#pragma once

#include <string>
#include <string_view>

namespace steward::formats {

class YamlSource {
 public:
  explicit YamlSource(std::string_view text);

  // Returns the rewritten text to give to the parser. Every line keeps its number.
  const std::string& text() const { return text_; }
  // Returns a parsed scalar as the user wrote it: undoes the rewriting, and repairs garbled escapes.
  static std::string restored(std::string_view scalar);

  // The positions below are offsets in text(), as the parser reports them.
  struct Quote {
    int lines = 1;
    bool is_closed = true;
  };
  // Describes the quotes of the non-plain scalar at `position`. A quote that runs on into the next entry of
  // its list counts as never closed.
  Quote quote_at(std::size_t position) const;
  // Returns "null", "Null", "NULL" or "~" if that word is at `position`, and otherwise an empty string.
  std::string_view null_at(std::size_t position) const;
  // Returns whether a comment that starts with a digit follows `position`, as in `Sam #2`.
  bool is_cut_short_at(std::size_t position) const;
  // Like is_cut_short_at, for an empty node. The parser gives such a node the position of the next token, so
  // the comment comes before `position`.
  bool is_cut_short_before(std::size_t position) const;

 private:
  std::string text_;
};

}  // namespace steward::formats
