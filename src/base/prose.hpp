// Small helpers for splitting and parsing text, and for building sentences.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace steward {

// Returns the text without leading and trailing ASCII whitespace.
std::string_view trim(std::string_view text);
// Splits the text at each separator. Empty pieces are kept.
std::vector<std::string_view> split(std::string_view text, char separator);
std::string join(const std::vector<std::string>& pieces, std::string_view separator);
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);

// Writes each byte for which `needs_it` is true as %XX.
std::string percent_encoded(std::string_view text, const std::function<bool(char)>& needs_it);

// Returns a file's path as the path of a URL.
std::string path_as_url(std::string_view path);

// Parses all of `text` as an integer with an optional sign. Returns nullopt if it is anything else.
std::optional<int> parse_int(std::string_view text);
// Parses true, yes, y, on, 1 and their opposites, in upper or lower case. Returns nullopt for anything else.
std::optional<bool> parse_bool(std::string_view text);

// Returns a count with its noun: "1 card", "2 cards". Give `plural` where adding an s is wrong.
std::string counted(std::int64_t count, std::string_view singular, std::string_view plural = {});
// Joins the items as "a, b and c". A long list is cut short, and ends like "and 12 more".
std::string and_list(const std::vector<std::string>& items);
std::string or_list(const std::vector<std::string>& items);

// Formats a user's text for a message: in quotes, on one line, with control and invisible characters written
// as <U+XXXX>, and truncated if it is long.
std::string in_quotes(std::string_view text);
// Returns the text with its first character in upper case, if that is an ASCII letter.
std::string capitalised(std::string text);

}  // namespace steward
