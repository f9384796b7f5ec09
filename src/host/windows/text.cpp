#include <cstring>
#include <utility>

#include "host/system.hpp"
#include "host/windows/win32.hpp"

namespace steward::host {

std::optional<std::string> to_utf8(std::string bytes, Encoding encoding) {
  const bool is_big_endian = encoding.code_page == utf16_big_endian.code_page;
  // MultiByteToWideChar accepts every code page except the two for UTF-16.
  if (!is_big_endian && encoding.code_page != utf16_little_endian.code_page) {
    const std::wstring units = wide(bytes, encoding.code_page, MB_ERR_INVALID_CHARS);
    return units.empty() && !bytes.empty() ? std::nullopt : std::optional(narrow(units));
  }
  if (bytes.size() % 2 != 0) return std::nullopt;
  if (is_big_endian) {
    for (std::size_t i = 0; i < bytes.size(); i += 2) std::swap(bytes[i], bytes[i + 1]);
  }
  std::wstring units(bytes.size() / 2, L'\0');
  std::memcpy(units.data(), bytes.data(), bytes.size());
  std::string text = narrow(units);
  // An unpaired surrogate does not survive the round trip, so this detects invalid UTF-16.
  return wide(text) == units ? std::optional(std::move(text)) : std::nullopt;
}

}  // namespace steward::host
