#include "base/short_names.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include <fmt/format.h>

#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "base/unicode.hpp"

namespace steward {
namespace {

// The letters of a word. Each string holds one letter together with its combining accents.
using Letters = std::vector<std::string>;

struct Person {
  std::string full;
  std::string first;
  std::vector<std::string> middle;
  Letters surname;
  std::string tag;
  std::ptrdiff_t letters_shown = 0;
  std::string shown;
};

Letters letters_of(std::string_view word) {
  Letters letters;
  for (const char32_t character : unicode::decode(word)) {
    if (letters.empty() || unicode::width(character) > 0) letters.emplace_back();
    unicode::append(letters.back(), character);
  }
  return letters;
}

Person person_called(const std::string& name) {
  static constexpr std::array<std::string_view, 7> suffixes{"jr", "jr.", "sr", "sr.", "ii", "iii", "iv"};
  const auto [untagged, tag] = split_tag(name);
  auto words = mapped(split(untagged, ' '), [](std::string_view word) { return std::string(word); });
  if (words.size() > 2 && std::ranges::count(suffixes, person_key(words.back())) > 0) words.pop_back();
  // "Lee, Ann" has the surname first.
  const auto comma = std::ranges::find_if(words, [](const std::string& word) { return word.ends_with(','); });
  if (comma != words.end()) {
    comma->pop_back();
    std::ranges::rotate(words, comma + 1);
  }
  if (words.size() == 1) return {.full = name, .first = words.front(), .tag = tag};
  return {name, words.front(), {words.begin() + 1, words.end() - 1}, letters_of(words.back()), tag};
}

// Sets how many letters of each surname must be shown to tell apart people who share a first name. In sorted
// order, a surname shares its longest prefix with a neighbour, so only neighbours are compared.
void count_letters(const std::vector<Person*>& people, NameStyle style) {
  std::map<Letters, std::vector<Person*>> by_surname;
  for (Person* person : people) by_surname[mapped(person->surname, person_key)].push_back(person);
  for (auto own = by_surname.begin(); own != by_surname.end(); ++own) {
    const Letters& surname = own->first;
    const auto to_differ_from = [&](auto other) {
      return 1 + std::ranges::mismatch(surname, other->first).in1 - surname.begin();
    };
    std::ptrdiff_t needed = style == NameStyle::initial ? 1 : 0;
    if (own != by_surname.begin()) needed = std::max(needed, to_differ_from(std::prev(own)));
    if (std::next(own) != by_surname.end()) needed = std::max(needed, to_differ_from(std::next(own)));
    for (Person* person : own->second) person->letters_shown = needed;
  }
}

enum class Detail { least, with_tag, with_middle_names, all };

std::string spelt(const Person& person, Detail detail) {
  if (detail == Detail::all) return person.full;
  std::vector words{person.first};
  if (detail == Detail::with_middle_names) append(words, person.middle);
  if (person.letters_shown > 0 && !person.surname.empty()) {
    const std::string whole = join(person.surname, "");
    const bool is_cut = person.letters_shown < std::ssize(person.surname) && !parse_int(whole);
    words.push_back(
        is_cut ? join({person.surname.begin(), person.surname.begin() + person.letters_shown}, "") + '.'
               : whole);
  }
  if (detail != Detail::least && !person.tag.empty()) words.push_back(fmt::format("({})", person.tag));
  return join(words, " ");
}

using Surnames = std::set<std::string>;

void add_surname(const Person& person, Surnames& surnames) {
  for (const std::string& part : words_in(join(person.surname, ""))) {
    if (part.size() > 1 && !parse_int(part)) surnames.insert({part, part + "s", part + "es"});
  }
}

std::string with_initials_for(const Surnames& surnames, const std::string& label) {
  auto words = mapped(split(label, ' '), [](std::string_view word) { return std::string(word); });
  for (std::string& word : words) {
    const auto is_surname = [&](const std::string& part) { return surnames.contains(part); };
    if (std::ranges::any_of(words_in(word), is_surname)) word = letters_of(word).front() + '.';
  }
  return join(words, " ");
}

// Adds the surname in a label such as "The Lee family" or "Family Lee" to `surnames`.
void add_family_name(const std::string& label, Surnames& surnames) {
  const std::vector<std::string> words = words_in(label);
  if (words.size() < 2) return;
  if (words.back() == "family") surnames.insert(words[words.size() - 2]);
  if (words.size() == 2 && words.front() == "family") surnames.insert(words.back());
}

}  // namespace

std::pair<std::string, std::string> split_tag(const std::string& name) {
  const auto open = name.find(" (");
  if (open == std::string::npos || !name.ends_with(')')) return {name, ""};
  return {name.substr(0, open), name.substr(open + 2, name.size() - open - 3)};
}

void shorten_names(const std::vector<std::string*>& names, NameStyle style) {
  if (style == NameStyle::full) return;
  std::map<std::string, Person> people;
  for (const std::string* name : names) people.try_emplace(person_key(*name), person_called(*name));

  std::map<std::string, std::vector<Person*>> by_first_name;
  for (auto& [key, person] : people) by_first_name[person_key(person.first)].push_back(&person);
  for (const auto& [key, same] : by_first_name) count_letters(same, style);

  // Each pass adds detail to the names that are still ambiguous.
  for (const Detail detail : {Detail::least, Detail::with_tag, Detail::with_middle_names, Detail::all}) {
    std::map<std::string, int> alike;
    for (const auto& [key, person] : people) ++alike[person_key(person.shown)];
    for (auto& [key, person] : people) {
      if (person.shown.empty() || alike[person_key(person.shown)] > 1) person.shown = spelt(person, detail);
    }
  }
  for (std::string* name : names) *name = people.at(person_key(*name)).shown;
}

void shorten_groups(const std::vector<Membership>& members) {
  std::map<std::string, Surnames> surnames;
  std::map<std::string, Surnames> by_first_name;
  for (const auto& [name, group] : members) {
    const Person person = person_called(name);
    add_surname(person, surnames[person_key(*group)]);
    add_surname(person, by_first_name[join(words_in(person.first), "")]);
  }
  std::map<std::string, std::string> shown;
  std::map<std::string, int> uses;
  for (const auto& [person, group] : members) {
    const auto [own, is_new] = shown.try_emplace(person_key(*group));
    if (is_new && !group->empty()) {
      add_family_name(*group, surnames[own->first]);
      for (const std::string& word : words_in(*group))
        surnames[own->first].insert(by_first_name[word].begin(), by_first_name[word].end());
      own->second = with_initials_for(surnames[own->first], *group);
      const int use = ++uses[person_key(own->second)];
      if (use > 1) own->second += fmt::format(" ({})", use);
    }
    *group = own->second;
  }
}

std::string shortened_title(const std::string& title, const std::vector<std::string>& people) {
  Surnames surnames;
  for (const std::string& name : people) add_surname(person_called(name), surnames);

  return with_initials_for(surnames, title);
}

}  // namespace steward
