#include <cstring>
#include <utility>

#include "host/system.hpp"
#include "host/windows/win32.hpp"

namespace steward::host {

std::optional<std::string> to_utf8(std::string bytes, Encoding encoding) {
  if (encoding == Encoding::windows_1252) return narrow(wide(bytes, 1252));
  if (bytes.size() % 2 != 0) return std::nullopt;
  if (encoding == Encoding::utf16_big_endian) {
    for (std::size_t i = 0; i < bytes.size(); i += 2) std::swap(bytes[i], bytes[i + 1]);
  }
  std::wstring units(bytes.size() / 2, L'\0');
  std::memcpy(units.data(), bytes.data(), bytes.size());
  std::string text = narrow(units);
  // Half a surrogate pair does not come back.
  return wide(text) == units ? std::optional(std::move(text)) : std::nullopt;
}

}  // namespace steward::host
