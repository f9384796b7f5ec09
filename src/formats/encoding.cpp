#include "formats/encoding.hpp"

#include <algorithm>
#include <array>
#include <span>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "base/unicode.hpp"
#include "formats/lines.hpp"
#include "host/system.hpp"

namespace steward::formats {
namespace {

using namespace std::string_view_literals;
using host::Encoding;

// The first three encodings below are those that Excel writes in Western Europe and the Americas, on a Mac,
// and in Central Europe.
constexpr std::size_t usual_encodings = 3;
constexpr std::array<Encoding, 21> encodings{
    {{"windows-1252", 1252},    {"macintosh", 10000},   {"windows-1250", 1250},
     {"windows-1251", 1251},    {"windows-1253", 1253}, {"windows-1254", 1254},
     {"windows-1255", 1255},    {"windows-1256", 1256}, {"windows-1257", 1257},
     {"windows-1258", 1258},    {"iso-8859-1", 28591},  {"iso-8859-2", 28592},
     {"iso-8859-15", 28605},    {"cp437", 437},         {"cp850", 850},
     {"shift_jis", 932},        {"gbk", 936},           {"big5", 950},
     host::utf16_little_endian, host::utf16_big_endian, {"utf-8", 65001}}};

std::optional<std::size_t> stated_encoding;

constexpr const char* save_as_utf8 = "open it in an editor and save it as UTF-8 text";

void refuse_other_formats(std::string_view bytes) {
  struct Signature {
    std::string_view start;
    const char* what;
    const char* fix;
  };
  constexpr const char* save_as = "open it and choose File, Save As, CSV (or plain text)";
  constexpr const char* type_it = "type its content into a text file";
  static constexpr std::array signatures{
      Signature{"PK\x03\x04", "a workbook or document (.xlsx, .ods, .docx)", save_as},
      Signature{"\xD0\xCF\x11\xE0", "an Office workbook or document (.xls, .doc)", save_as},
      Signature{"{\\rtf", "rich text (.rtf)", save_as},
      Signature{"%PDF-", "a PDF", "save the original as CSV, or copy the text into a plain text file"},
      Signature{"\x89PNG", "a picture", type_it},
      Signature{"\xFF\xD8\xFF", "a picture", type_it},
      Signature{"\x1F\x8B", "a compressed file", "unpack it first"},
      Signature{sqlite_signature, "a database", "give it with --db"},
      Signature{"\xFF\xFE\0\0"sv, "UTF-32", save_as_utf8},
  };
  for (const Signature& signature : signatures) {
    if (bytes.starts_with(signature.start)) {
      throw bad_input("not-text", fmt::format("this is {}, not plain text", signature.what), signature.fix);
    }
  }
}

std::size_t encoding_named(const std::string& typed) {
  static constexpr std::array<std::pair<std::string_view, std::string_view>, 4> other_names{
      {{"macroman", "macintosh"}, {"latin1", "iso88591"}, {"latin2", "iso88592"}, {"cp125", "windows125"}}};
  const auto key_of = [](std::string_view name) { return join(words_in(name), ""); };
  std::string key = key_of(typed);
  for (const auto& [other, usual] : other_names) key = replace_all(key, other, usual);
  const auto* found = std::ranges::find(encodings, key, [&](Encoding one) { return key_of(one.name); });
  if (found != encodings.end()) return found - encodings.begin();
  throw bad_input(
      "bad-value", in_quotes(typed) + " is not an encoding that steward knows",
      "use one of " + join(mapped(encodings, [](Encoding one) { return std::string(one.name); }), ", "));
}

// Returns the first word that is not valid UTF-8, and its line number. There must be such a word.
std::pair<std::string_view, int> first_non_utf8_word(std::string_view bytes) {
  constexpr std::string_view separators = " \t\n,;\"";
  std::size_t start = 0;
  const auto word = [&] { return bytes.substr(start, bytes.find_first_of(separators, start) - start); };
  while (unicode::is_valid(word())) start += word().size() + 1;
  return {word(), 1 + static_cast<int>(std::ranges::count(bytes.substr(0, start), '\n'))};
}

// Returns a question that shows one word of the file as each usual encoding would read it. Few users can name
// an encoding, but anyone can tell which spelling of a name is right.
Error ask_for_encoding(const TextFile& file, const std::string& bytes) {
  const auto [word, line] = first_non_utf8_word(bytes);
  std::vector<WayOut> ways;
  for (const Encoding encoding : std::span(encodings).first(usual_encodings)) {
    if (!host::to_utf8(bytes, encoding)) continue;
    ways.push_back({fmt::format("read it as {}", in_quotes(*host::to_utf8(std::string(word), encoding))),
                    option("encoding", encoding.name)});
  }
  return question(unknown_encoding,
                  "this file is not UTF-8, so a word on this line can be read in several ways", ways,
                  "if no spelling is right, save the file as UTF-8 (in Excel, as CSV UTF-8 or .xlsx)")
      .at(file.at(line));
}

bool has_zero(std::string_view bytes) {
  return bytes.find('\0') != std::string_view::npos;
}

std::string with_plain_line_ends(std::string_view text) {
  return replace_all(replace_all(replace_all(text, "\r\r\n", "\n"), "\r\n", "\n"), "\r", "\n");
}

}  // namespace

StatedEncoding::StatedEncoding(const std::optional<std::string>& name) : before_(stated_encoding) {
  if (name) stated_encoding = encoding_named(*name);
}

StatedEncoding::~StatedEncoding() {
  stated_encoding = before_;
}

TextFile decode(std::string name, std::string_view bytes) {
  TextFile file{std::move(name), std::string(bytes)};
  blaming(file.at(), [&] { refuse_other_formats(bytes); });
  const auto convert = [&](Encoding encoding) {
    auto text = host::to_utf8(std::move(file.text), encoding);
    if (!text)
      throw bad_input("encoding", fmt::format("this file cannot be read as {}", encoding.name), save_as_utf8)
          .at(file.at());
    file.text = std::move(*text);
  };
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
    convert(bytes.front() == '\xFF' ? host::utf16_little_endian : host::utf16_big_endian);
  } else if (stated_encoding && !bytes.starts_with(utf8_bom) &&
             (!unicode::is_valid(bytes) || has_zero(bytes))) {
    convert(encodings[*stated_encoding]);
    file.encoding = encodings[*stated_encoding].name;
  }
  if (has_zero(file.text)) {
    throw bad_input("not-text", "this is not a text file",
                    "save it as plain text or CSV; if it is UTF-16, add " + option("encoding", "utf-16le"))
        .at(file.at());
  }
  file.text = with_plain_line_ends(file.text);
  if (!unicode::is_valid(file.text)) {
    if (!bytes.starts_with(utf8_bom)) throw ask_for_encoding(file, file.text);
    throw bad_input("encoding", "this line is not UTF-8, although the file is marked as UTF-8",
                    "type the accented letters and quotes on this line again")
        .at(file.at(first_non_utf8_word(file.text).second));
  }
  // Concatenated files keep their byte-order marks, and old DOS programs end a file with Ctrl-Z.
  file.text = replace_all(file.text, "\n\xEF\xBB\xBF", "\n");
  std::size_t start = 0;
  while (std::string_view(file.text).substr(start).starts_with(utf8_bom)) start += utf8_bom.size();
  file.text.erase(0, start);
  if (file.text.ends_with('\x1A')) file.text.pop_back();
  return file;
}

}  // namespace steward::formats
