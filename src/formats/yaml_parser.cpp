// Parses YAML with yaml-cpp, as a stream of events.
#include <algorithm>
#include <map>
#include <sstream>

#include <fmt/format.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include "base/prose.hpp"
#include "formats/json_parser.hpp"
#include "formats/lines.hpp"
#include "formats/yaml.hpp"
#include "formats/yaml_source.hpp"
#include "formats/yaml_tree.hpp"

namespace steward::formats {
namespace {

// The total number of bytes that anchors and aliases may copy. This is ample for shared settings, and stops
// an alias bomb.
constexpr std::size_t copy_budget = 64 * limits::mebibyte;

struct Extent {
  std::size_t bytes = 0;
  std::size_t depth = 0;
};

Extent measure(const Yaml& node) {
  Extent extent{sizeof(Yaml) + node.key.size() + node.text.size(), node.is_list() || node.is_map() ? 1U : 0U};
  for (const Yaml& child : node.children) {
    const Extent inner = measure(child);
    extent = {extent.bytes + inner.bytes, std::max(extent.depth, inner.depth + 1)};
  }
  return extent;
}

// Passes yaml-cpp's events on to the tree, and deals with what only YAML has: anchors, quotes and comments.
class YamlEvents : public YAML::EventHandler {
 public:
  YamlEvents(const YamlSource& source, TreeBuilder& tree) : source_(source), tree_(tree) {}

  // Throws an unclosed-quote Error if the last multi-line quoted scalar ended on `line`. A quote that was
  // left open is closed by the next quote, so the parser reports its syntax error there.
  void blame_quote_ending_on(int line) const {
    if (last_long_quote_.second == line) throw open_quote(last_long_quote_.first);
  }

  // yaml-cpp reports stray punctuation as an endless run of empty documents.
  void OnDocumentStart(const YAML::Mark& mark) override {
    constexpr int most_documents = 100;
    if (++documents_ > most_documents)
      throw tree_.fault("yaml", mark.line + 1, "this is not valid YAML: stray punctuation", "remove it");
  }
  void OnDocumentEnd() override {}
  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    Yaml empty = tree_.node(Yaml::Kind::empty, mark.line + 1);
    if (!tree_.is_at_root()) {
      empty.text = source_.null_at(mark.pos);
      empty.is_cut_by_comment = empty.text.empty() && source_.is_cut_short_before(mark.pos);
    }
    finish(std::move(empty), anchor);
  }

  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                const std::string& value) override {
    Yaml scalar = tree_.node(Yaml::Kind::text, mark.line + 1);
    scalar.text = YamlSource::restored(value);
    if (tag == "?") {  // a plain scalar
      scalar.is_cut_by_comment = source_.is_cut_short_at(mark.pos + value.size());
    } else if (tag == "!") {
      const auto [lines, is_closed] = source_.quote_at(mark.pos);
      if (!is_closed) throw open_quote(scalar.line);
      if (lines > 1) last_long_quote_ = {scalar.line, scalar.line + lines - 1};
    }
    finish(std::move(scalar), anchor);
  }

  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const auto found = anchors_.find(anchor);
    if (found == anchors_.end()) {
      throw tree_.fault("yaml", mark.line + 1, "this alias stands inside its own anchor",
                        "write the value out instead");
    }
    tree_.check_depth(charge(found->second, mark.line + 1).depth, mark.line + 1);
    finish(found->second, YAML::NullAnchor);
  }

  void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value /*style*/) override {
    open(Yaml::Kind::list, mark, anchor);
  }
  void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value /*style*/) override {
    open(Yaml::Kind::map, mark, anchor);
  }
  void OnSequenceEnd() override { close(); }
  void OnMapEnd() override { close(); }

 private:
  Error open_quote(int line) const {
    return tree_.fault("yaml", line, "a quote that opens on this line is never closed",
                       "close it, or put the other kind of quotes around the whole name");
  }

  Extent charge(const Yaml& copied, int line) {
    const Extent extent = measure(copied);
    copied_ += extent.bytes;
    if (copied_ <= copy_budget) return extent;
    throw tree_.fault(
        "limit", line,
        fmt::format("the aliases expand past the limit of {} MiB", copy_budget / limits::mebibyte),
        "use fewer aliases inside anchors");
  }

  // The items of a list with an anchor stay in the tree, because its aliases need the whole list.
  void open(Yaml::Kind kind, const YAML::Mark& mark, YAML::anchor_t anchor) {
    tree_.open(kind, mark.line + 1, anchor != YAML::NullAnchor);
    open_anchors_.push_back(anchor);
  }

  void close() {
    finish(tree_.close(), open_anchors_.back());
    open_anchors_.pop_back();
  }

  void finish(Yaml done, YAML::anchor_t anchor) {
    if (anchor != YAML::NullAnchor) {
      charge(done, done.line);
      anchors_[anchor] = done;
    }
    tree_.add(std::move(done));
  }

  const YamlSource& source_;
  TreeBuilder& tree_;
  int documents_ = 0;
  std::vector<YAML::anchor_t> open_anchors_;
  std::map<YAML::anchor_t, Yaml> anchors_;
  std::size_t copied_ = 0;
  std::pair<int, int> last_long_quote_;  // the first and last line of the latest multi-line quoted scalar
};

// Throws an Error if a line is indented with `character`, which looks like a space but is not one. This is
// the usual cause of a YAML error that the user cannot see.
void refuse_false_indentation(const TextFile& file, std::string_view character, const char* what) {
  for_each_line(file.text, [&](std::string_view line, int number) {
    const std::string_view rest = line.substr(std::min(line.find_first_not_of(' '), line.size()));
    if (!rest.starts_with(character) || trim(replace_all(rest, character, "")).empty()) return;
    throw bad_input("yaml", fmt::format("this line is indented with {}", what), "indent with ordinary spaces")
        .at(file.at(number));
  });
}

// Throws an Error for what pasting from a web page or a chat leaves behind: a Markdown fence, or a no-break
// space after a colon.
void refuse_pasted_marks(const TextFile& file) {
  for_each_line(file.text, [&](std::string_view line, int number) {
    if (line.starts_with("```"))
      throw bad_input("yaml", "this line is a Markdown fence, not YAML", "remove it").at(file.at(number));
    if (line.find(":\u00A0") != std::string_view::npos) {
      throw bad_input("yaml", "a no-break space follows the colon on this line",
                      "type an ordinary space instead")
          .at(file.at(number));
    }
  });
}

Yaml build_tree(const TextFile& file, Diagnostics* duplicates, const ItemTaker& take) {
  const YamlSource source(file.text);
  std::istringstream stream(source.text());
  TreeBuilder tree(file, duplicates, take);
  YamlEvents events(source, tree);
  try {
    YAML::Parser parser(stream);
    while (parser.HandleNextDocument(events)) {
    }
  } catch (const YAML::Exception& failure) {
    events.blame_quote_ending_on(failure.mark.line + 1);
    refuse_false_indentation(file, "\t", "a tab");
    refuse_pasted_marks(file);
    throw bad_input(
        "yaml", "this is not valid YAML: " + failure.msg,
        "check the indentation, brackets and quotes here and just above; quote text that holds a colon")
        .at(file.at(failure.mark.line + 1));
  }
  return tree.take_root();
}

// Throws an Error for very deep brackets before they can exhaust memory. yaml-cpp reads to the closing
// bracket before it reports the opening one, and uses about 240 bytes for each character. So when many
// brackets are open, the text up to that point is parsed alone first. Counting them is not enough, because
// they may be inside quotes.
void refuse_runaway_nesting(const TextFile& file) {
  constexpr int suspicious_depth = 1000;
  int depth = 0;
  const auto end = std::ranges::find_if(file.text, [&](char c) {
    if (c == '[' || c == '{') ++depth;
    if (c == ']' || c == '}') depth = std::max(depth - 1, 0);
    return depth == suspicious_depth;
  });
  if (end == file.text.end()) return;
  try {
    build_tree({file.name, {file.text.begin(), end}}, nullptr, {});
  } catch (const Error& error) {
    if (error.is_limit()) throw;
  }
}

}  // namespace

Yaml parse_yaml(const TextFile& file, Diagnostics* duplicates, const ItemTaker& take) {
  if (is_json_file(file)) return parse_json(file, duplicates, take);
  if (file.text.find("\u00A0") != std::string::npos)
    refuse_false_indentation(file, "\u00A0", "a no-break space");
  refuse_runaway_nesting(file);
  return build_tree(file, duplicates, take);
}

}  // namespace steward::formats
