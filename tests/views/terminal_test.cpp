#include "views/terminal.hpp"

#include <algorithm>

#include <gtest/gtest.h>

#include "base/prose.hpp"
#include "views/table.hpp"

namespace steward::views {
namespace {

TEST(Terminal, ControlCharactersNeverGetThrough) {
  EXPECT_EQ(for_terminal("a\x1B[2Jb\r\xC2\x9B\xFF\n", Colour::on), "a�[2Jb���\n");
}

TEST(Terminal, InkShowsOnlyInColour) {
  EXPECT_EQ(for_terminal(ink(Ink::red, "no"), Colour::off), "no");
  EXPECT_EQ(for_terminal(ink(Ink::red, "no"), Colour::on), "\x1B[31mno\x1B[0m");
  EXPECT_EQ(display_width(ink(Ink::red, "no")), 2);
}

TEST(Table, LinesUpWideAndAccentedCharacters) {
  Table table({{"Name"}, right("Pts")});
  table.add({"山田太郎", "12"});
  table.add({"Zoe\u0308", "3"});
  EXPECT_EQ(for_terminal(laid_out(table), Colour::off),
            "Name      Pts\n山田太郎   12\nZoe\u0308         3\n");
}

TEST(Table, WrapsToThePageAndLosesNothing) {
  Table table({right("No."), {"One"}, {"Two"}});
  table.add({"1", std::string(200, 'x'), replace_all(std::string(70, '#'), "#", "山")});
  const std::string text = for_terminal(laid_out(table), Colour::off);
  for (const std::string_view line : split(text, '\n')) EXPECT_LE(display_width(line), page_width);
  EXPECT_EQ(std::ranges::count(text, 'x'), 200);
}

}  // namespace
}  // namespace steward::views
