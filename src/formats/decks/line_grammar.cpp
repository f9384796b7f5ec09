#include "formats/decks/line_grammar.hpp"

#include <algorithm>
#include <array>
#include <ranges>
#include <unordered_map>

#include "base/names.hpp"
#include "base/prose.hpp"
#include "base/unicode.hpp"

namespace steward::formats {
namespace {

using Mark = CountedName::Mark;
using Marks = std::initializer_list<std::string_view>;
using revival::CardKind;
using revival::CardType;

const Marks times{"x", "X", "×", "*", "✕"};
const Marks dividers{":", "-", "–", "—", "=", ",", ";", "|"};

// Consumes a line from either end. Spaces are skipped only on request.
class Cursor {
 public:
  explicit Cursor(std::string_view text) : text_(text) {}

  std::string_view rest() const { return trim(text_); }

  bool take(Marks marks) {
    const auto* mark = std::ranges::find_if(marks, [&](auto one) { return text_.starts_with(one); });
    if (mark != marks.end()) text_.remove_prefix(mark->size());
    return mark != marks.end();
  }
  bool take_back(Marks marks) {
    const auto* mark = std::ranges::find_if(marks, [&](auto one) { return text_.ends_with(one); });
    if (mark != marks.end()) text_.remove_suffix(mark->size());
    return mark != marks.end();
  }
  std::string_view take_all(std::string_view characters) {
    const std::string_view taken = text_.substr(0, text_.find_first_not_of(characters));
    text_.remove_prefix(taken.size());
    return taken;
  }
  std::string_view take_until(std::string_view characters) {
    const std::string_view taken = text_.substr(0, text_.find_first_of(characters));
    text_.remove_prefix(taken.size());
    return taken;
  }
  std::string_view take_all_back(std::string_view characters) {
    const std::string_view taken = text_.substr(text_.find_last_not_of(characters) + 1);
    text_.remove_suffix(taken.size());
    return taken;
  }
  bool space() { return !take_all(" \t").empty(); }
  bool space_back() { return !take_all_back(" \t").empty(); }

 private:
  std::string_view text_;
};

void add(std::vector<CountedName>& readings, const Cursor& name, std::string_view count, Mark mark) {
  if (!name.rest().empty()) readings.push_back({name.rest(), count, mark});
}

// Adds the readings with the count first: 2 Well, 2x Well, 2 - Well, x2 Well, (2) Well, 2 copies of Well.
void read_count_in_front(std::string_view text, std::vector<CountedName>& readings) {
  Cursor line(text);
  const bool bracket = line.take({"(", "["});
  const bool prefixed = line.take(times);
  const std::string_view count = line.take_all(digits);
  if (count.empty()) return;
  if (bracket) {
    line.take(times);
    if (line.take({")", "]"})) add(readings, line, count, Mark::clear);
    return;
  }
  if (Cursor fraction = line; !prefixed && fraction.take({"."}) && !fraction.take_all(digits).empty()) {
    if (fraction.space()) add(readings, fraction, text.substr(0, text.find_first_of(" \t")), Mark::leading);
    return;
  }
  const bool tab = text.substr(count.size()).starts_with('\t');
  const bool spaced = line.space();
  if (Cursor marked = line; marked.take(times)) {
    const bool letter = line.rest().starts_with('x') || line.rest().starts_with('X');
    const bool capital =
        !spaced && !marked.rest().empty() && marked.rest()[0] >= 'A' && marked.rest()[0] <= 'Z';
    add(readings, marked, count, marked.space() || !letter || capital ? Mark::clear : Mark::faint);
  } else if (marked.take(dividers)) {
    add(readings, marked, count, marked.space() || spaced ? Mark::clear : Mark::faint);
  }
  if (Cursor worded = line; spaced && worded.take({"copies of ", "copy of "}))
    add(readings, worded, count, Mark::clear);
  if (Cursor worded = line; spaced && worded.take({"of "})) add(readings, worded, count, Mark::faint);
  add(readings, line, count, !spaced ? Mark::faint : tab || prefixed ? Mark::clear : Mark::leading);
}

// Adds the reading with the count as a word: Two Well. It is marked `faint`, because Seven Seas is a name.
void read_count_in_words(std::string_view text, std::vector<CountedName>& readings) {
  static constexpr std::array<std::string_view, 9> words{"one", "two",   "three", "four", "five",
                                                         "six", "seven", "eight", "nine"};
  const auto end = text.find(' ');
  if (end == std::string_view::npos || is_digit(text, 0)) return;
  if (const auto word = find_word(words, text.substr(0, end)))
    add(readings, Cursor(text.substr(end)), digits.substr(*word + 1, 1), Mark::faint);
}

// Adds the readings with the count last: Well x2, Well 2x, Well (2), Well: 2, Well 2.
void read_count_behind(std::string_view text, std::vector<CountedName>& readings) {
  Cursor line(text);
  const bool bracket = line.take_back({")", "]"});
  const bool unit =
      line.take_back({"cards", "Cards", "CARDS", "card", "copies", "copy"}) || line.take_back(times);
  line.space_back();
  const std::string_view count = line.take_all_back(digits);
  if (count.empty()) return;
  const std::string_view gap = line.take_all_back(" \t");
  if (bracket) {
    const bool is_marked = line.take_back(times) || unit;
    if (line.take_back({"(", "["})) add(readings, line, count, is_marked ? Mark::clear : Mark::bracket);
    return;
  }
  if (Cursor marked = line; marked.take_back({"x", "X"})) {
    const bool word = marked.space_back();
    marked.take_back(dividers);
    add(readings, marked, count, word ? Mark::clear : Mark::faint);
  } else if (marked.take_back(times) || marked.take_back(dividers)) {
    // Without a space the count is uncertain, because John 3:16 and Covid-19 are names.
    const bool spaced = marked.space_back() || !gap.empty() || line.rest().ends_with("×");
    add(readings, marked, count, spaced ? Mark::clear : Mark::faint);
  }
  if (gap.empty()) return;
  add(readings, line, count, unit || gap.find('\t') != std::string_view::npos ? Mark::clear : Mark::faint);
}

const std::unordered_map<std::string, CardKind>& kind_words() {
  static const auto words = [] {
    using enum CardKind::Trait;
    std::unordered_map<std::string, CardKind> all;
    const auto add_word = [&](std::string_view word, CardKind kind) {
      for (const char* ending : {"", "s", "(s)", "card", "cards", "card(s)"})
        all[card_key(word) + ending] = kind;
    };
    for (const CardType type : revival::card_types.values()) add_word(revival::card_types[type], {{type}});
    for (const char* word : {"main action", "high-value action"}) add_word(word, {{CardType::action}, main});
    for (const char* word : {"low-value action", "low action"})
      add_word(word, {{CardType::action}, low_value});
    for (const char* word : {"silver character", "gold character"})
      add_word(word, {{CardType::character}, metal});
    add_word("change of plan", {{CardType::change_of_plans}});
    return all;
  }();
  return words;
}

}  // namespace

std::vector<CountedName> count_readings(std::string_view text) {
  std::vector<CountedName> readings;
  read_count_in_front(text, readings);
  read_count_in_words(text, readings);
  read_count_behind(text, readings);
  // A 1 in front always counts one card, so that any name can be written safely.
  const auto rank = [](const CountedName& one) {
    if (one.mark == Mark::leading && one.count == "1") return 0;
    return one.mark == Mark::leading ? 2 : one.mark == Mark::faint ? 3 : 1;
  };
  if (readings.size() > 1) std::ranges::stable_sort(readings, {}, rank);
  return readings;
}

bool is_comment(std::string_view text) {
  return text.starts_with("//") || text.starts_with("```") || (text.starts_with('#') && !is_digit(text, 1));
}

std::string plain_text(std::string_view line) {
  constexpr char32_t to_narrow = U'！' - U'!';
  std::string plain;
  for (char32_t character : unicode::decode(line)) {
    const bool joiner = character == U'\u200C' || character == U'\u200D';
    if (unicode::is_invisible(character) && !unicode::is_control(character) && !joiner) continue;
    if (character != '\t' && unicode::is_space(character)) character = ' ';
    if (character >= U'！' && character <= U'～') character -= to_narrow;
    unicode::append(plain, character);
  }
  return plain;
}

std::string_view without_bracketed_remark(std::string_view text) {
  return text.ends_with(')') ? trim(text.substr(0, text.rfind(" ("))) : text;
}

std::string_view without_comment(std::string_view text) {
  for (std::size_t at = text.size(); at-- > 1;) {
    if (text[at - 1] != ' ' && text[at - 1] != '\t') continue;
    Cursor rest(text.substr(at));
    if (rest.take({"//"}) || (rest.take({"#"}) && rest.take_all(digits).empty()))
      return trim(text.substr(0, at));
  }
  return text;
}

std::string_view without_quotes(std::string_view text) {
  for (const auto& [open, close] : {std::pair{"\"", "\""},
                                    {"“", "”"},
                                    {"'", "'"},
                                    {"**", "**"},
                                    {"*", "*"},
                                    {"_", "_"},
                                    {"`", "`"},
                                    {"[", "]"}}) {
    Cursor line(text);
    if (line.take({open}) && line.take_back({close}) && !line.rest().empty()) return line.rest();
  }
  return text;
}

std::string_view without_decoration(std::string_view text) {
  constexpr std::string_view ornament = "#/*_=-~:|+.` \t";
  Cursor line(text);
  line.take_all(ornament);
  line.take_all_back(ornament);
  return without_quotes(without_item_mark(line.rest()));
}

std::string_view without_printing(std::string_view name) {
  Cursor line(name);
  line.take_back({" *F*"});  // a foil
  const bool is_numbered = !line.take_all_back(digits).empty();
  line.take_back({"#"});
  line.space_back();
  if (!is_numbered || !line.take_back({")", "]"})) return name;
  const auto open = line.rest().find_last_of("([");
  return open == 0 || open == std::string_view::npos ? name : trim(line.rest().substr(0, open));
}

std::string_view without_printed_number(std::string_view text, bool may_double) {
  Cursor line(text);
  const bool bracket = line.take_back({")"});
  const bool doubles = may_double && line.take_back({"2X"});
  if (doubles) line.take_all_back(", ");
  const bool adds = line.take_back({"+3", "+5", "+10"});
  if (doubles && !adds && !bracket) return text.ends_with(" 2X") ? line.rest() : text;
  const bool is_apart = bracket ? line.take_back({"("}) : line.space_back();
  return (doubles || adds) && is_apart && !line.rest().empty() ? line.rest() : text;
}

CardKind kind_named(std::string_view text) {
  constexpr std::size_t longest_heading = 80;
  if (text.size() > longest_heading) return {};
  std::u32string letters = unicode::fold(text, unicode::Accents::drop);
  std::erase_if(letters,
                [](char32_t one) { return (one >= U'←' && one <= U'⯿') || one >= U'🀀'; });  // pictures
  std::string words(trim(unicode::encode(letters)));
  if (words.starts_with("up to "))
    words.erase(0, words.find_first_not_of("0123456789 ", words.find(" to ") + 4));
  if (words.starts_with("my ")) words.erase(0, words.find(' '));
  for (const char* joint : {" and ", " or ", " with ", "&", "+", ","}) words = replace_all(words, joint, "/");
  CardKind kind;
  for (const std::string_view word : split(words, '/') | std::views::reverse) {
    if (trim(word).empty()) continue;
    const std::string key = card_key(word.substr(0, word.find_last_not_of(". ") + 1));
    auto named = kind_words().find(key);
    // In "Silver and Gold Characters", the last noun serves both words.
    if (const auto type = kind.types.only(); type && named == kind_words().end())
      named = kind_words().find(key + card_key(revival::card_types[*type]));
    if (named == kind_words().end()) return {};
    const auto [types, trait] = named->second;
    kind = {kind.types | types, kind.empty() || kind.trait == trait ? trait : CardKind::Trait::none};
  }
  return kind;
}

bool names_total(std::string_view text) {
  if (const auto aside = text.find_first_of("(+,"); text.find_first_of(digits) < aside)
    text = text.substr(0, aside);
  bool has_subject = false;
  for (const std::string& word : words_in(text)) {
    const bool is_subject =
        is_one_of(word, "total", "cards", "card", "deck", "size", "main", "maindeck", "decksize");
    has_subject = has_subject || is_subject;
    if (!is_subject && !is_digit(word, 0) &&
        !is_one_of(word, "in", "of", "the", "all", "count", "number", "grand", "x", "basic", "competitive"))
      return false;
  }
  return has_subject;
}

bool names_sideboard(std::string_view label) {
  return is_one_of(card_key(without_decoration(label.substr(0, label.find_first_of("([:0123456789")))),
                   "sideboard", "sidedeck", "maybeboard", "notindeck", "notinthedeck", "notinmydeck",
                   "cardsnotindeck", "notused", "unused", "unusedcards", "sparecards", "spares", "sb",
                   "reserve", "reserves", "reservecards", "substitutes", "considering");
}

bool names_other_cards(std::string_view label) {
  const std::string key = spaced_key(label);
  return std::ranges::any_of(words_in(label), [&](const std::string& word) {
    return is_one_of(word, "trade", "trades", "trading", "wish", "wishlist", "wanted", "removed", "out",
                     "maybe", "spare") ||
           (is_one_of(word, "need", "want") && key.find("will need") == std::string::npos &&
            key.find("play") == std::string::npos);
  });
}

std::optional<TypedName> split_off_type(std::string_view text) {
  for (const std::string_view open : {" (", " [", " - ", " – "}) {
    auto at = text.rfind(open);
    if (at != std::string_view::npos && at > 0 && is_digit(text, at + open.size()))
      at = text.rfind(open, at - 1);
    if (at == std::string_view::npos) continue;
    Cursor rest(text.substr(at + open.size()));
    const CardKind kind = kind_named(rest.take_until(")]"));
    rest.take({")", "]"});
    if (!kind.empty()) return TypedName{tidy(std::string(text.substr(0, at + 1)).append(rest.rest())), kind};
  }
  return std::nullopt;
}

Heading read_heading(std::string_view text) {
  if (const CardKind kind = kind_named(text); !kind.empty()) return {kind};
  for (const CountedName& reading : count_readings(text)) {
    if (const CardKind kind = kind_named(without_decoration(reading.name)); !kind.empty())
      return {kind, reading.count, reading.mark};
  }
  return {without_bracketed_remark(text) == text
              ? CardKind{}
              : qualified(kind_named(without_bracketed_remark(text)), text)};
}

CardKind qualified(CardKind kind, std::string_view text) {
  const std::string_view remark = trim(text.substr(without_bracketed_remark(text).size()));
  if (!remark.starts_with('(') || kind.empty()) return kind;
  const char* noun = kind.types.has(CardType::character) ? " character" : " action";
  const CardKind named = kind_named(std::string(remark.substr(1, remark.size() - 2)) + noun);
  return named.types.within(kind.types) ? named : kind;
}

}  // namespace steward::formats
