#include "views/terminal.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "base/prose.hpp"
#include "base/unicode.hpp"

namespace steward::views {
namespace {

// The noncharacters from `first_mark` on stand for `escapes`: one for each Ink, and then one that resets it.
constexpr char32_t first_mark = 0xFDD0;
constexpr std::array<std::string_view, 6> escapes{"\x1B[1m",  "\x1B[2m",  "\x1B[31m",
                                                  "\x1B[33m", "\x1B[32m", "\x1B[0m"};

// A space at which no line is broken.
constexpr std::string_view glue = "\uFDE0";

// Returns whether the text is all printable ASCII, in which each byte takes one column.
bool is_plain(std::string_view text) {
  return std::ranges::all_of(text, [](unsigned char byte) { return unicode::is_printable_ascii(byte); });
}

class Wrapper {
 public:
  Wrapper(int width, std::string_view indent) : width_(width), indent_(indent) {}

  void add_line(std::string_view line) {
    bool first = true;
    for (const std::string_view glued : split(line, ' ')) {
      const std::string word = replace_all(glued, glue, " ");
      const int needed = display_width(word);
      if (first) {
        first = false;
      } else if (used_ + 1 + needed > width_ && needed > 0) {
        new_line();
      } else {
        add(' ');
      }
      if (word.size() == glued.size()) {
        for (const char32_t character : unicode::decode(word)) add(character);
      } else {
        text_ += word;
        used_ += needed;
      }
    }
  }

  void new_line() {
    while (text_.ends_with(' ')) text_.pop_back();
    text_.append("\n").append(indent_);
    used_ = display_width(indent_);
  }

  std::string take() { return std::move(text_); }

 private:
  void add(char32_t character) {
    const int needed = unicode::width(character);
    if (used_ + needed > width_ && character != ' ') new_line();
    unicode::append(text_, character);
    used_ += needed;
  }

  int width_;
  std::string_view indent_;
  std::string text_;
  int used_ = 0;
};

}  // namespace

std::string ink(Ink colour, std::string_view text) {
  std::string marked;
  unicode::append(marked, first_mark + static_cast<char32_t>(colour));
  marked += text;
  unicode::append(marked, first_mark + static_cast<char32_t>(escapes.size() - 1));
  return marked;
}

std::string for_terminal(std::string_view text, Colour colour) {
  std::string safe;
  safe.reserve(text.size());
  for (const char32_t character : unicode::decode(text)) {
    if (unicode::is_printable_ascii(character)) {
      safe += static_cast<char>(character);
    } else if (character >= first_mark && character < first_mark + escapes.size()) {
      if (colour == Colour::on) safe += escapes[character - first_mark];
    } else {
      const bool harmless = character == '\n' || character == '\t' || !unicode::is_control(character);
      unicode::append(safe, harmless ? character : unicode::replacement);
    }
  }
  return safe;
}

int display_width(std::string_view text) {
  if (is_plain(text)) return static_cast<int>(text.size());
  int width = 0;
  for (const char32_t character : unicode::decode(text)) width += unicode::width(character);
  return width;
}

std::string unbroken(std::string_view text) {
  return replace_all(text, " ", glue);
}

std::string wrap(std::string_view text, int width, std::string_view indent) {
  if (std::ssize(text) <= width && is_plain(text)) return std::string(text);
  Wrapper wrapper(width, indent);
  bool first = true;
  for (const std::string_view line : split(text, '\n')) {
    if (!first) wrapper.new_line();
    first = false;
    wrapper.add_line(line);
  }
  return wrapper.take();
}

std::string percent(double share, int decimals) {
  return fmt::format("{:.{}f}%", 100 * share, decimals);
}

std::string progress_bar(std::string_view label, std::size_t done, std::size_t total) {
  constexpr std::size_t cells = 30;
  if (done >= total) return fmt::format("\r{:{}}\r", "", page_width - 1);
  return fmt::format("\r{} [{:<{}}] {}/{}", label, std::string(cells * done / total, '#'), cells, done,
                     total);
}

}  // namespace steward::views
