#include "formats/yaml.hpp"

#include <fmt/format.h>

#include "base/lists.hpp"
#include "support/errors.hpp"

namespace steward::formats {
namespace {

using namespace steward::testing;

Yaml parse(std::string text) {
  return parse_yaml({"a.yaml", std::move(text)});
}

Diagnostic refusal(const std::string& text) {
  return error_of([&] { parse(text); });
}

TEST(Yaml, AnchorsAndMergesWork) {
  const Yaml root = parse("base: &base {value: 1, set: one}\nsame: *base\nmore: {<<: *base, value: 2}");
  EXPECT_EQ(root.required("same").required("value").as_int(0, 9), 1);
  EXPECT_EQ(root.required("more").required("value").as_int(0, 9), 2);
  EXPECT_EQ(root.required("more").required("set").as_text(), "one");
}

TEST(Yaml, RefusesADuplicateKeyOrCollectsIt) {
  EXPECT_EQ(refusal("a: 1\nb: 2\na: 3").place.line, 3);
  Diagnostics found;
  EXPECT_EQ(parse_yaml({"a.yaml", "a: 1\na: 3"}, &found).required("a").as_text(), "1");
  EXPECT_EQ(found.begin()->code, "duplicate-key");
}

TEST(Yaml, RefusesASecondDocument) {
  EXPECT_TRUE(mentions(refusal("a: 1\n---\na: 2").message, "second"));
  EXPECT_EQ(parse("---\na: 1\n---\n").required("a").as_text(), "1");
}

TEST(Yaml, NestsUpToTheLimit) {
  const auto nested = [](std::size_t depth) { return std::string(depth, '[') + std::string(depth, ']'); };
  EXPECT_TRUE(parse(nested(32)).is_list());
  for (const std::string& text : {nested(33), nested(5000), "a: &a " + nested(31) + "\nb: [*a]"})
    EXPECT_TRUE(mentions(refusal(text).message, "limit of 32"));
}

TEST(Yaml, RefusesAliasesThatLoopOrMultiply) {
  EXPECT_TRUE(mentions(refusal("a: &a [*a]").message, "its own anchor"));
  std::string text = "a0: &a0 [x, x]\n";
  for (int i = 1; i < 25; ++i) text += fmt::format("a{0}: &a{0} [*a{1}, *a{1}, *a{1}, *a{1}]\n", i, i - 1);
  EXPECT_EQ(refusal(text).code, "limit");
}

TEST(Yaml, NamesIndentationThatCannotBeSeen) {
  EXPECT_TRUE(mentions(refusal("a:\n\tb: 1\n\tc: [").message, "a tab"));
  EXPECT_TRUE(mentions(refusal("a:\n\u00A0b: 1").message, "no-break space"));
  EXPECT_TRUE(mentions(refusal("a:\u00A01\nb: 2").message, "no-break space"));
  EXPECT_TRUE(mentions(refusal("```yaml\na: 1\n```").message, "fence"));
  EXPECT_EQ(refusal(",").code, "yaml");
}

TEST(Yaml, JsonGivesTheSameTreeWithItsLines) {
  const Yaml root = parse(
      "{\n\t\"name\": \"Van \\ud83d\\ude9a\",\n\t\"seed\": 18446744073709551615\n,\"cut\": null,\n"
      "\"list\": [-1\n, 1.50,\n\ntrue]}");
  EXPECT_EQ(root.required("name").as_text(), "Van 🚚");
  EXPECT_EQ(root.required("seed").as_seed(), Seed{18446744073709551615U});
  EXPECT_EQ(root.required("seed").line, 3);
  EXPECT_EQ(root.find("cut"), nullptr);
  const auto items = root.required("list").items();
  EXPECT_EQ(mapped(items, &Yaml::text), (std::vector<std::string>{"-1", "1.50", "true"}));
  EXPECT_EQ(mapped(items, &Yaml::line), (std::vector{5, 6, 8}));
  EXPECT_EQ(refusal("{\"a\": 1,\n\"a\": 2}").code, "duplicate-key");
}

TEST(Yaml, AFileNamedJsonIsHeldToJson) {
  const std::string text = "{\n\"a\": [1,\n2,]\n}";
  EXPECT_EQ(parse(text).required("a").items().size(), 2U);
  const Diagnostic error = error_of([&] { parse_yaml({"a.json", text}); });
  EXPECT_EQ(error.place.line, 3);
  EXPECT_TRUE(error.message.starts_with("this is not valid JSON: unexpected ']'")) << error.message;
}

TEST(Yaml, AScalarReadsBackUnchanged) {
  for (const char* text : {"Plain", "Pens, Paper", "No", "null", "~", "12", "a: b", "#1", "say \"hi\"\\",
                           "two\nlines", " edge ", "Café", "\u200B", "[x]", "", "*star", "tab\there"}) {
    const std::string scalar = yaml_scalar(text);
    const Yaml root = parse(fmt::format("a: {0}\nb: [{0}]", scalar));
    EXPECT_EQ(root.required("a").as_text(), text);
    EXPECT_EQ(root.required("b").items().front().as_text(), text);
  }
}

}  // namespace
}  // namespace steward::formats
