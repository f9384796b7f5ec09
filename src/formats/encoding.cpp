#include "formats/encoding.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/prose.hpp"
#include "base/unicode.hpp"
#include "formats/lines.hpp"
#include "host/system.hpp"

namespace steward::formats {
namespace {

using namespace std::string_view_literals;
using host::Encoding;

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";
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

// Without a mark, UTF-16 shows by the zero half of most characters.
std::optional<Encoding> utf16_form(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE")) return Encoding::utf16_little_endian;
  if (bytes.starts_with("\xFE\xFF")) return Encoding::utf16_big_endian;
  std::array<std::size_t, 2> zeros{};
  bytes = bytes.substr(0, 1024);
  for (std::size_t i = 0; i < bytes.size(); ++i) zeros[i % 2] += bytes[i] == '\0' ? 1 : 0;
  if (zeros[1] > bytes.size() / 4 + zeros[0]) return Encoding::utf16_little_endian;
  if (zeros[0] > bytes.size() / 4 + zeros[1]) return Encoding::utf16_big_endian;
  return std::nullopt;
}

std::string from_utf16(std::string_view bytes, Encoding form) {
  auto text = host::to_utf8(std::string(bytes), form);
  if (!text) throw bad_input("encoding", "this UTF-16 file is damaged or cut short", save_as_utf8);
  return std::move(*text);
}

// Five bytes mean nothing in Windows-1252, and iconv stops at them. They become control characters, which no
// name may hold, so that one in a comment or an unread column does not refuse the file.
std::string from_windows_1252(std::string bytes) {
  constexpr std::string_view unassigned = "\x81\x8D\x8F\x90\x9D";
  std::ranges::replace_if(
      bytes, [&](char byte) { return unassigned.find(byte) != std::string_view::npos; }, '\x7F');
  return host::to_utf8(std::move(bytes), Encoding::windows_1252).value();
}

// A file with UTF-8 on some lines and not on others is garbled whichever way it is read.
void refuse_mixed_encodings(const TextFile& file) {
  int first_utf8 = 0;
  int first_other = 0;
  for_each_line(file.text, [&](std::string_view text, int line) {
    if (!unicode::is_valid(text)) {
      if (first_other == 0) first_other = line;
    } else if (first_utf8 == 0 && unicode::decode(text).size() < text.size()) {
      first_utf8 = line;
    }
  });
  if (first_utf8 == 0) return;
  throw bad_input("encoding", fmt::format("this line is not UTF-8, although line {} is", first_utf8),
                  "type the accented letters and quotes on this line again, and save the file as UTF-8")
      .at(file.at(first_other));
}

std::string with_plain_line_ends(std::string_view text) {
  return replace_all(replace_all(replace_all(text, "\r\r\n", "\n"), "\r\n", "\n"), "\r", "\n");
}

}  // namespace

TextFile decode(std::string name, std::string_view bytes) {
  TextFile file{std::move(name), {}};
  blaming(file.at(), [&] {
    refuse_other_formats(bytes);
    const auto utf16 = utf16_form(bytes);
    file.text = with_plain_line_ends(utf16 ? from_utf16(bytes, *utf16) : bytes);
  });
  if (file.text.find('\0') != std::string::npos) {
    throw bad_input("not-text", "this is not a text file", "save it as plain text or CSV").at(file.at());
  }
  if (!unicode::is_valid(file.text)) {
    refuse_mixed_encodings(file);
    file.text = from_windows_1252(std::move(file.text));
    file.notes.note("encoding", file.at(), "this file is not UTF-8, so it was read as Windows-1252",
                    "if accented letters look wrong, save it as UTF-8");
  }
  // Files joined end to end keep their marks, and old DOS programs end a file with Ctrl-Z.
  file.text = replace_all(file.text, "\n\xEF\xBB\xBF", "\n");
  std::size_t start = 0;
  while (std::string_view(file.text).substr(start).starts_with(utf8_mark)) start += utf8_mark.size();
  file.text.erase(0, start);
  if (file.text.ends_with('\x1A')) file.text.pop_back();
  return file;
}

}  // namespace steward::formats
