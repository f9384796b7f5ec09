#include "base/prose.hpp"

#include <cctype>
#include <charconv>

#include <fmt/format.h>

#include "base/keywords.hpp"
#include "base/unicode.hpp"

namespace steward {
namespace {

std::string list_with(std::vector<std::string> items, std::string_view conjunction) {
  constexpr std::size_t longest = 20;
  if (items.size() < 2) return join(items, "");
  const bool cut = items.size() > longest;
  const std::string last = cut ? fmt::format("{} more", items.size() - (longest - 1)) : items.back();
  items.resize(cut ? longest - 1 : items.size() - 1);
  return fmt::format("{} {} {}", join(items, ", "), conjunction, last);
}

}  // namespace

std::string_view trim(std::string_view text) {
  constexpr std::string_view space = " \t\r\n";
  const auto first = text.find_first_not_of(space);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(space) - first + 1);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  for (auto end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
    pieces.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  pieces.push_back(text);
  return pieces;
}

std::string join(const std::vector<std::string>& pieces, std::string_view separator) {
  std::string joined;
  for (const std::string& piece : pieces) {
    if (&piece != &pieces.front()) joined += separator;
    joined += piece;
  }
  return joined;
}

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
  std::string replaced;
  for (auto found = text.find(from); found != std::string_view::npos; found = text.find(from)) {
    replaced.append(text.substr(0, found)).append(to);
    text.remove_prefix(found + from.size());
  }
  return replaced.append(text);
}

std::string percent_encoded(std::string_view text, const std::function<bool(char)>& needs_it) {
  std::string encoded;
  for (const char byte : text)
    encoded +=
        needs_it(byte) ? fmt::format("%{:02X}", static_cast<unsigned char>(byte)) : std::string(1, byte);
  return encoded;
}

std::string path_as_url(std::string_view path) {
  return percent_encoded(path, [](char byte) {
    return std::isalnum(static_cast<unsigned char>(byte)) == 0 &&
           std::string_view("/-._~").find(byte) == std::string_view::npos;
  });
}

std::optional<int> parse_int(std::string_view text) {
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  int number = 0;
  const char* last = text.data() + text.size();
  const auto [end, failure] = std::from_chars(text.data(), last, number);
  if (failure != std::errc{} || end != last) return std::nullopt;
  return number;
}

std::optional<bool> parse_bool(std::string_view text) {
  static constexpr std::array<std::string_view, 10> words{"true", "false", "yes", "no", "y",
                                                          "n",    "on",    "off", "1",  "0"};
  const auto position = text.starts_with('-') ? std::nullopt : find_word(words, text);
  return position ? std::optional(*position % 2 == 0) : std::nullopt;
}

std::string counted(std::int64_t count, std::string_view singular, std::string_view plural) {
  if (count == 1) return fmt::format("1 {}", singular);
  return plural.empty() ? fmt::format("{} {}s", count, singular) : fmt::format("{} {}", count, plural);
}

std::string and_list(const std::vector<std::string>& items) {
  return list_with(items, "and");
}

std::string or_list(const std::vector<std::string>& items) {
  return list_with(items, "or");
}

std::string in_quotes(std::string_view text) {
  constexpr std::size_t longest = 80;
  const std::u32string characters = unicode::decode(text.substr(0, 4 * (longest + 1)));
  std::string shown = "\"";
  for (const char32_t character : characters.substr(0, longest)) {
    if (unicode::is_control(character) || unicode::is_invisible(character)) {
      shown += fmt::format("<U+{:04X}>", static_cast<std::uint32_t>(character));
    } else {
      unicode::append(shown, character);
    }
  }
  return shown + (characters.size() > longest ? "…\"" : "\"");
}

std::string capitalised(std::string text) {
  if (!text.empty() && text.front() >= 'a' && text.front() <= 'z') text.front() -= 'a' - 'A';
  return text;
}

}  // namespace steward
