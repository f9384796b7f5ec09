// The layer that every file comes in through: encodings, CSV and spreadsheets.
#include <rapidcheck.h>

#include "formats/encoding.hpp"
#include "formats/tables/columns.hpp"
#include "support/errors.hpp"
#include "support/tables.hpp"

namespace steward::formats {
namespace {

using namespace std::string_literals;
using namespace steward::testing;

std::string utf16(std::u16string_view text, bool little_endian) {
  std::string bytes;
  for (const char16_t unit : text) {
    bytes += static_cast<char>(little_endian ? unit & 0xFF : unit >> 8);
    bytes += static_cast<char>(little_endian ? unit >> 8 : unit & 0xFF);
  }
  return bytes;
}

TEST(Decode, EveryEncodingAndLineEndGivesTheSameText) {
  for (const std::string& bytes :
       {"Zoë’s\ncafé\n"s, "\uFEFFZoë’s\r\ncafé\r\n"s, "Zoë’s\rcafé\r"s, "Zoë’s\ncafé\n\x1A"s,
        utf16(u"\uFEFFZoë’s\r\ncafé\r\n", true), utf16(u"\uFEFFZoë’s\ncafé\n", false)}) {
    EXPECT_EQ(decode("a", bytes).text, "Zoë’s\ncafé\n");
  }
  EXPECT_EQ(decode("a", utf16(u"\uFEFF🙂", true)).text, "🙂");
}

TEST(Decode, AsksAboutOtherTextAndShowsHowEachEncodingWouldReadIt) {
  const Diagnostic cause = error_of([] { decode("a", "name\nAnn,Chlo\x8E Day\n"); });
  EXPECT_EQ(cause.place, (Place{"a", 2}));
  EXPECT_TRUE(mentions(cause.fix, "ChloŽ"));
  EXPECT_TRUE(mentions(cause.fix, "Chloé"));
}

TEST(Decode, AStatedEncodingHoldsOnlyForTextThatIsNotUtf8) {
  const StatedEncoding stated("Mac Roman");
  EXPECT_EQ(decode("a", "Chlo\x8E").text, "Chloé");
  EXPECT_EQ(decode("a", "Chloé").text, "Chloé");
}

TEST(Decode, SaysWhatAFileIsInstead) {
  for (const auto& [bytes, what] :
       {std::pair{"PK\x03\x04"s, "workbook"}, {"\xD0\xCF\x11\xE0"s, "workbook"}, {"%PDF-1.7"s, "PDF"}}) {
    const Diagnostic cause = error_of([&, &content = bytes] { decode("a", content); });
    EXPECT_TRUE(mentions(cause.message, what));
    EXPECT_TRUE(mentions(cause.fix.text(), "CSV"));
  }
  EXPECT_EQ(error_of([] { decode("a", "some text\0 and more"s); }).code, "not-text");
  EXPECT_EQ(error_of([] { decode("a", "\xFF\xFEz"); }).code, "encoding");
  EXPECT_EQ(error_of([] { decode("a", "café\nplain\ncaf\xE9\n"); }).place, (Place{"a", 3}));
}

TEST(Csv, ReadsBackWhatItWrote) {
  EXPECT_TRUE(rc::check([] {
    const auto cell = rc::gen::container<std::string>(rc::gen::elementOf("ab1 ,;\"'=-+@\n\t"s));
    Cells cells = *rc::gen::container<Cells>(cell);
    cells.emplace_back("end");
    const auto rows = parse_csv({"a", csv_of({cells})}, ',').rows;
    RC_ASSERT(rows.size() == 1U);
    RC_ASSERT(rows.front().cells() == cells);
  }));
}

TEST(Csv, KeepsFormulasFromRunning) {
  EXPECT_EQ(csv_of({{"=1+1", "@me", "-3", "-x"}}), "'=1+1,'@me,-3,'-x\n");
}

TEST(Csv, KnowsTheLineOfEachRow) {
  EXPECT_EQ(parse_csv({"a", "\"two\nlines\"\n\n,,\nlast"}, ',').rows.back().line(), 5);
  EXPECT_EQ(error_of([] { parse_csv({"a", "fine\n\"open\nmore"}, ','); }).place.line, 2);
}

Spreadsheet read(const char* text) {
  return read_spreadsheet({"a", text}, {{{"name", {"player"}}, {"points", {}, Column::Need::optional}}});
}

TEST(Spreadsheet, AnOrdinaryFileReadsAsACleanOne) {
  for (const char* text :
       {"name,points\nAda,3", "POINTS;Player\n3,0;Ada", "Club night\n\n name \tPoints:\n\t\nAda\u00A0\t3.0\n",
        "sep=;\nname;points;\nAda;3;\nname;points;"}) {
    const Spreadsheet sheet = read(text);
    ASSERT_EQ(sheet.rows().size(), 1U) << text;
    EXPECT_EQ(sheet.text(sheet.rows()[0], "name"), "Ada");
    EXPECT_EQ(sheet.number(sheet.rows()[0], "points", 0, 9), 3);
  }
}

TEST(Spreadsheet, NotesWhatItPassesOver) {
  EXPECT_EQ(read("Club night\nname,shoe size\nAda,3").notes({}).count(Severity::note), 2);
}

TEST(Spreadsheet, NamesTheCauseOfAnAmbiguity) {
  EXPECT_TRUE(mentions(error_of([] { read("name,Name\nAda,Bo"); }).message, "two columns"));
  EXPECT_TRUE(mentions(error_of([] { read("name,points\nLovelace, Ada,3"); }).message, "more cells"));
  EXPECT_TRUE(mentions(error_of([] { read("who,points\nAda,3"); }).message, "no column for name"));
  EXPECT_EQ(parse_whole_number("1.000"), std::nullopt);
  EXPECT_EQ(parse_whole_number("１２"), 12);
}

}  // namespace
}  // namespace steward::formats
