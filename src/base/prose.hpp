// Small pieces for taking text apart and putting sentences together.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace steward {

// Without outer ASCII space.
std::string_view trim(std::string_view text);
// Empty pieces are kept.
std::vector<std::string_view> split(std::string_view text, char separator);
std::string join(const std::vector<std::string>& pieces, std::string_view separator);
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);

// The whole of `text` as a whole number, with an optional sign.
std::optional<int> parse_int(std::string_view text);
// true, yes, y, on, 1 and their opposites, in any case.
std::optional<bool> parse_bool(std::string_view text);

// "1 card", "2 cards". Give `plural` where adding an s is wrong.
std::string counted(std::int64_t count, std::string_view singular, std::string_view plural = {});
// "a, b and c". A long list ends "and 12 more".
std::string and_list(const std::vector<std::string>& items);
std::string or_list(const std::vector<std::string>& items);

// A user's text inside a message: in quotes, on one line, with unseen characters spelt out, cut if long.
std::string in_quotes(std::string_view text);
// With a capital at its start.
std::string capitalised(std::string text);

}  // namespace steward
