#include <cstdint>
#include <memory>

#include <iconv.h>

#include "host/system.hpp"

namespace steward::host {

std::optional<std::string> to_utf8(std::string bytes, Encoding encoding) {
  constexpr std::size_t most_growth = 3;
  iconv_t converter = iconv_open("UTF-8", encoding.name);
  if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
  const std::unique_ptr<std::remove_pointer_t<iconv_t>, int (*)(iconv_t)> owner(converter, iconv_close);

  std::string text(most_growth * bytes.size(), '\0');
  char* in = bytes.data();
  char* out = text.data();
  std::size_t unread = bytes.size();
  std::size_t room = text.size();
  iconv(converter, &in, &unread, &out, &room);
  if (unread > 0) return std::nullopt;
  text.resize(text.size() - room);
  return text;
}

}  // namespace steward::host
