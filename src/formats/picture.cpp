#include "formats/picture.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "formats/text_file.hpp"

namespace steward::formats {
namespace {

std::optional<std::string_view> picture_type(std::string_view bytes) {
  if (bytes.starts_with("\x89PNG")) return "png";
  if (bytes.starts_with("\xFF\xD8\xFF")) return "jpeg";
  if (bytes.starts_with("GIF8")) return "gif";
  if (bytes.starts_with("RIFF") && bytes.find("WEBP") == 8) return "webp";
  if (bytes.find("<svg") != std::string_view::npos) return "svg+xml";
  return std::nullopt;
}

std::string base64(std::string_view bytes) {
  constexpr std::string_view alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string text;
  for (std::size_t start = 0; start < bytes.size(); start += 3) {
    const std::string_view part = bytes.substr(start, 3);
    unsigned bits = 0;
    for (std::size_t i = 0; i < 3; ++i)
      bits = bits << 8U | (i < part.size() ? static_cast<unsigned char>(part[i]) : 0U);
    for (std::size_t i = 0; i < 4; ++i) text += i <= part.size() ? alphabet[bits >> (18 - 6 * i) & 63U] : '=';
  }
  return text;
}

}  // namespace

std::string picture_url(const std::string& path) {
  const RawFile file = read_bytes(path, [](std::string_view) { return limits::input_bytes; });
  const auto type = picture_type(file.bytes);
  if (!type)
    throw bad_input("wrong-file", "this is not a picture that a browser can show",
                    "save it as PNG, JPEG or SVG")
        .at({file.name});
  return fmt::format("data:image/{};base64,{}", *type, base64(file.bytes));
}

}  // namespace steward::formats
