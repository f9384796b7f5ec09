#include "formats/yaml_writer.hpp"

#include <algorithm>

#include "base/prose.hpp"
#include "base/unicode.hpp"
#include "formats/yaml.hpp"

namespace steward::formats {
namespace {

bool is_letter(char32_t c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') ||
         (c >= 0xC0 && !unicode::is_control(c) && !unicode::is_invisible(c));
}

bool is_only_words(std::string_view text) {
  const std::u32string characters = unicode::decode(text);
  const auto plain = [](char32_t c) {
    return is_letter(c) || std::u32string_view(U"0123456789 -.'+/()!").find(c) != std::u32string_view::npos;
  };
  return !characters.empty() && is_letter(characters.front()) && std::ranges::all_of(characters, plain) &&
         !parse_bool(text);
}

}  // namespace

YAML::Emitter& operator<<(YAML::Emitter& out, YamlText scalar) {
  if (!is_only_words(scalar.text)) out << YAML::DoubleQuoted;
  return out << std::string(scalar.text);
}

std::string yaml_list(const std::vector<std::string>& texts) {
  YAML::Emitter out;
  out << YAML::Flow << YAML::BeginSeq;
  for (const std::string& text : texts) out << YamlText{text};
  return (out << YAML::EndSeq).c_str();
}

std::string yaml_scalar(std::string_view text) {
  const std::string list = yaml_list({std::string(text)});
  return list.substr(1, list.size() - 2);
}

}  // namespace steward::formats
