#include "formats/json_parser.hpp"

#include <algorithm>
#include <sstream>

#include <nlohmann/json.hpp>

#include "base/prose.hpp"
#include "formats/yaml_tree.hpp"

namespace steward::formats {
namespace {

// Returns the text with spaces for its line breaks and tabs. After an error, the library quotes all that it
// has read since the last value, several times over, and spells each such character in eight bytes.
std::string on_one_line(std::string text) {
  std::ranges::replace_if(
      text, [](char byte) { return byte == '\n' || byte == '\t'; }, ' ');
  return text;
}

class JsonEvents : public nlohmann::json::json_sax_t {
 public:
  JsonEvents(std::string_view text, std::istream& stream, TreeBuilder& tree)
      : text_(text), stream_(stream), tree_(tree) {}

  bool null() override { return scalar("null", Yaml::Kind::empty); }
  bool boolean(bool value) override { return scalar(value ? "true" : "false"); }
  bool number_integer(number_integer_t value) override { return scalar(std::to_string(value)); }
  bool number_unsigned(number_unsigned_t value) override { return scalar(std::to_string(value)); }
  bool number_float(number_float_t /*value*/, const string_t& typed) override { return scalar(typed); }
  bool string(string_t& value) override { return scalar(value); }
  bool key(string_t& value) override { return scalar(value); }
  bool binary(binary_t& /*value*/) override { return false; }  // JSON has none.
  bool start_object(std::size_t /*size*/) override { return open(Yaml::Kind::map); }
  bool start_array(std::size_t /*size*/) override { return open(Yaml::Kind::list); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                   const nlohmann::json::exception& failure) override {
    // The message has the library's own code and place, then " - " and the cause, and then what it last read.
    std::string_view cause = failure.what();
    cause = cause.substr(0, cause.find("; last read"));
    if (const auto dash = cause.find(" - "); dash != std::string_view::npos) cause.remove_prefix(dash + 3);
    throw tree_.fault(
        "yaml", line(), "this is not valid JSON: " + std::string(cause.substr(0, longest_cause)),
        "check the commas, brackets and quotes here and just above; JSON needs straight double quotes");
  }

 private:
  static constexpr std::size_t longest_cause = 200;  // It may quote a number of any length.

  // Returns the line of the token that was last read. The last byte is left out, as it may follow a number.
  int line() {
    const auto read = static_cast<std::size_t>(stream_.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in));
    for (; counted_ + 1 < read; ++counted_) line_ += text_[counted_] == '\n' ? 1 : 0;
    return line_;
  }

  bool scalar(std::string text, Yaml::Kind kind = Yaml::Kind::text) {
    Yaml node = tree_.node(kind, line());
    node.text = std::move(text);
    tree_.add(std::move(node));
    return true;
  }

  bool open(Yaml::Kind kind) {
    tree_.open(kind, line());
    return true;
  }

  bool close() {
    tree_.add(tree_.close());
    return true;
  }

  std::string_view text_;
  std::istream& stream_;
  TreeBuilder& tree_;
  std::size_t counted_ = 0;
  int line_ = 1;
};

}  // namespace

bool is_json_file(const TextFile& file) {
  const std::string_view text = trim(file.text);
  return extension_of(file.name) == ".json" ||
         ((text.starts_with('{') || text.starts_with('[')) && nlohmann::json::accept(on_one_line(file.text)));
}

Yaml parse_json(const TextFile& file, Diagnostics* duplicates, const ItemTaker& take) {
  std::istringstream stream(on_one_line(file.text));
  TreeBuilder tree(file, duplicates, take);
  JsonEvents events(file.text, stream, tree);
  nlohmann::json::sax_parse(stream, &events);
  return tree.take_root();
}

}  // namespace steward::formats
