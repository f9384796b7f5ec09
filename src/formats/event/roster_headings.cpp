#include "formats/event/roster_headings.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "base/keywords.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "formats/contacts.hpp"
#include "formats/tables/columns.hpp"

namespace steward::formats {
namespace {

using Kind = Meaning::Kind;

enum class Word {
  unknown,
  filler,
  number,
  child,
  adult,
  name,
  first,
  last,
  informal,
  clause,
  group,
  school,
  division,
  age,
  birth,
  status,
  aside
};

// The words that headings are made of, by category. Each word also matches with an s at its end.
constexpr std::array<std::pair<Word, std::string_view>, 15> vocabulary{{
    {Word::child,
     "child children kid player camper attendee participant student pupil competitor entrant youth teen"},
    {Word::adult,
     "parent guardian contact carer caregiver mother father mum mom dad emergency adult leader teacher "
     "pastor doctor coach sponsor respondent buyer kin collecting pickup friend sibling charge captain"},
    {Word::name, "name called"},
    {Word::first, "first given fore christian"},
    {Word::last, "last sur"},
    {Word::informal, "display preferred nick badge screen"},
    // These are in order of preference: in a sheet with a family and a church column, the family is the
    // group.
    {Word::group, "group family household team club church congregation parish"},
    {Word::school, "school organisation organization affiliation"},
    {Word::division, "division"},
    {Word::age, "age aged old"},
    {Word::aside, "timestamp email mail phone telephone mobile address"},
    {Word::birth, "birth birthday birthdate born dob"},
    {Word::status, "status registration booking order ticket payment rsvp attendance"},
    {Word::clause,
     "as at for in that to who you attending being coming playing participating registering please"},
    {Word::filler,
     "a an and are attend be belong complete currently date do does enter from full go home is legal local "
     "member "
     "of or s the their this usually what where which whole will your"},
}};

// Headings that are recognised only when they are the whole heading. Within a kind, earlier ones rank higher.
constexpr std::array<std::pair<Kind, std::string_view>, 10> whole_headings{{
    {Kind::first_name, "first"},
    {Kind::last_name, "last"},
    {Kind::group, "group family keepapart team club church"},
    {Kind::division, "division section category"},
    {Kind::age_group, "agegroup"},
    {Kind::birth_date, "dob"},
    {Kind::cancelled, "cancelled canceled cancelled? canceled? withdrawn"},
    {Kind::table, "table fixedtable"},
    {Kind::seed, "seed seeding seeds"},
    {Kind::deck, "deck decklist deckfile"},
}};

struct Entry {
  Word word = Word::unknown;
  int position = 0;
};

Entry look_up(std::string_view word) {
  static const auto entries = [] {
    std::map<std::string_view, Entry> all;
    for (const auto& [kind, words] : vocabulary) {
      int position = 0;
      for (const std::string_view one : split(words, ' ')) all[one] = {kind, position++};
    }
    return all;
  }();
  if (parse_int(word)) return {Word::number};
  if (!entries.contains(word) && word.ends_with('s')) word.remove_suffix(1);
  return entries.contains(word) ? entries.at(word) : Entry{};
}

// Returns the number of the child that the word at `i` stands for, as in "Child 2", "2nd child" or "Second
// child".
int ordinal_at(const std::vector<std::string>& words, std::size_t i) {
  constexpr int most_children = 30;
  static constexpr std::array<std::string_view, 6> ordinals{"first",  "second", "third",
                                                            "fourth", "fifth",  "sixth"};
  static constexpr std::array<std::string_view, 3> further{"additional", "another", "other"};
  if (const auto number = parse_int(words[i])) return *number <= most_children ? *number : 0;
  if (i + 1 == words.size() || look_up(words[i + 1]).word != Word::child) return 0;
  if (i > 0 && parse_int(words[i - 1]) && words[i].size() == 2) return *parse_int(words[i - 1]);
  if (const auto ordinal = find_word(ordinals, words[i])) return static_cast<int>(*ordinal) + 1;
  return find_word(further, words[i]) ? 2 : 0;
}

class Phrase {
 public:
  explicit Phrase(std::string_view text) {
    const std::vector<std::string> words = words_in(text);
    for (std::size_t i = 0; i < words.size(); ++i) {
      const std::string& word = words[i];
      if (const int ordinal = ordinal_at(words, i); ordinal > 0 && !has_ended_) {
        if (child_ == 0) child_ = ordinal;
        continue;
      }
      // Split compounds such as "Surname" and "FirstName" into two words.
      const std::size_t name = word.rfind("name");
      const bool is_compound =
          name != std::string::npos && name > 0 && look_up(word.substr(name)).word == Word::name;
      add(is_compound ? word.substr(0, name) : word);
      if (is_compound) add("name");
    }
  }

  std::ptrdiff_t count(Word word) const { return std::ranges::count(words_, word, &Entry::word); }
  bool has(Word word) const { return count(word) > 0; }
  int position_of(Word word) const { return std::ranges::find(words_, word, &Entry::word)->position; }
  int child() const { return child_; }
  bool asks_if_coming() const { return asks_if_coming_; }
  std::ptrdiff_t size() const { return std::ssize(words_); }

  // Returns whether the phrase has only words of these categories, apart from filler, numbers and clause
  // words.
  bool has_only(std::initializer_list<Word> words) const {
    std::ptrdiff_t known = count(Word::filler) + count(Word::number) + count(Word::clause);
    for (const Word word : words) known += count(word);
    return known == size();
  }

 private:
  void add(const std::string& text) {
    const Entry entry = look_up(text);
    // Ignore everything after "child's name as" or "name of the child who": it does not change the meaning.
    has_ended_ = has_ended_ || (entry.word == Word::clause && has(Word::name) && has(Word::child));
    if (has_ended_ && text != "charge") return;
    asks_if_coming_ = asks_if_coming_ || text == "attending" || text == "coming" || text == "rsvp";
    if (entry.word == Word::name && after_family_) words_.back() = {Word::last};
    after_family_ = text == "family";
    words_.push_back(entry);
  }

  std::vector<Entry> words_;
  int child_ = 0;
  bool asks_if_coming_ = false;
  bool has_ended_ = false;
  bool after_family_ = false;
};

Meaning name_in(const Phrase& main, const Phrase& aside) {
  const bool of_child = main.has(Word::child) || aside.has(Word::child);
  if (main.has(Word::adult) || (aside.has(Word::adult) && !main.has(Word::child)) || main.has(Word::school) ||
      main.has(Word::group))
    return {Kind::others_name};
  const int rank = (of_child ? Meaning::childs : Meaning::bare) - (main.has(Word::informal) ? 1 : 0);
  if (!main.has_only({Word::child, Word::name, Word::first, Word::last, Word::informal}))
    return {Kind::unclear_name, rank};
  // The part in brackets can say which name is meant, as in "Name (first)". It is ignored if it has other
  // words, as in "Name (with last initial)".
  const Phrase& parts =
      main.has(Word::first) || main.has(Word::last) || !aside.has_only({Word::name, Word::first, Word::last})
          ? main
          : aside;
  if (parts.has(Word::first) == parts.has(Word::last)) return {Kind::name, rank};
  return {parts.has(Word::first) ? Kind::first_name : Kind::last_name, rank};
}

Meaning other_than_name(const Phrase& main, const Phrase& aside) {
  if (main.has(Word::aside) || main.has(Word::adult)) return {Kind::aside};
  const int of_child = main.has(Word::child) ? 1 : 0;
  if (main.has(Word::birth))
    return {main.has_only({Word::birth, Word::child, Word::age}) ? Kind::birth_date : Kind::aside, of_child};
  if ((main.has(Word::status) || main.asks_if_coming()) && main.has_only({Word::status, Word::child}))
    return {main.asks_if_coming() ? Kind::attending : Kind::status};
  if (main.has(Word::age) && !aside.has(Word::adult))
    return {main.has(Word::group) || main.has(Word::division) ? Kind::age_group : Kind::age, of_child};
  if (main.has(Word::division) && main.has_only({Word::division, Word::child})) return {Kind::division};
  const bool is_lone = main.count(Word::child) == 1 && main.size() <= 2 && !main.has(Word::number) &&
                       main.has_only({Word::child});
  return is_lone ? Meaning{Kind::name, Meaning::child_word_rank} : Meaning{};
}

}  // namespace

Meaning meaning_of(std::string_view heading) {
  constexpr std::size_t longest_question = 300;
  const std::string key = heading_key(heading);
  for (const auto& [kind, words] : whole_headings) {
    const std::vector<std::string_view> keys = split(words, ' ');
    const auto found = std::ranges::find(keys, key);
    if (found == keys.end()) continue;
    const bool is_part = kind == Kind::first_name || kind == Kind::last_name;
    return {kind, is_part ? Meaning::bare : Meaning::exact + static_cast<int>(keys.end() - found)};
  }
  // Split the question from any explanation that follows it in brackets, after a "?" or on a new line.
  heading = trim(heading).substr(0, longest_question);
  const std::size_t end = std::min(heading.find_first_of("([?\n", 1), heading.size());
  if (has_contact(heading.substr(0, end))) return {};
  const Phrase main(heading.substr(0, end));
  const Phrase aside(heading.substr(end));

  Meaning meaning = main.has(Word::name) ? name_in(main, aside) : other_than_name(main, aside);
  if (main.has(Word::group) && main.has_only({Word::group, Word::school, Word::child, Word::name}))
    meaning = {Kind::group, -main.position_of(Word::group)};
  meaning.child = main.child() > 0 || !aside.has(Word::child) ? main.child() : aside.child();
  return meaning;
}

}  // namespace steward::formats
