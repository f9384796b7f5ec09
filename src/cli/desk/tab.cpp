#include "cli/desk/tab.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "base/unicode.hpp"
#include "cli/completion.hpp"
#include "cli/desk/shorthand.hpp"
#include "cli/words.hpp"
#include "host/paths.hpp"
#include "views/terminal.hpp"

namespace steward::cli {
namespace {

using Candidates = std::vector<std::string>;

// Returns the players whose names start with the typed text, or failing that, those with a later word that
// does. Case and accents are ignored.
Candidates players_like(const std::string& typed, const Candidates& players) {
  std::string wanted = spaced_key(typed);
  wanted.resize(wanted.find_last_not_of(' ') + 1);
  Candidates at_start;
  Candidates within;
  for (const std::string& name : players) {
    if (const auto found = spaced_key(name).find(wanted); found != std::string::npos)
      (found == 0 ? at_start : within).push_back(name);
  }
  return at_start.empty() ? within : at_start;
}

Candidates files_like(const std::string& typed) {
  const std::string start = host::as_text(host::as_path(typed).filename());
  const std::string folder = typed.substr(0, typed.size() - start.size());
  Candidates files;
  std::error_code absent;
  for (std::filesystem::directory_iterator entry(host::as_path(folder + "."), absent), end; entry != end;
       entry.increment(absent)) {
    const std::string name = host::as_text(entry->path().filename());
    if (person_key(name).starts_with(person_key(start)) && !name.starts_with('.'))
      files.push_back(folder + name + (entry->is_directory(absent) ? "/" : ""));
  }
  return files;
}

Candidates short_forms_like(const std::string& typed) {
  Candidates found = completions({"player", typed});
  std::erase(found, "deck");
  for (const std::string_view word : desk_words) {
    if (word.starts_with(typed)) found.emplace_back(word);
  }
  return found;
}

std::string common_start(const Candidates& sorted) {
  const std::u32string first = unicode::decode(sorted.front());
  const std::u32string last = unicode::decode(sorted.back());
  return unicode::encode(std::u32string(first.begin(), std::ranges::mismatch(first, last).in1));
}

// Returns the text as a desk word without its closing quote, so that the user can go on typing inside it.
std::string unfinished_word(const std::string& text) {
  std::string word = desk_word(text).value_or(text);
  if (word != text) word.pop_back();
  return word;
}

std::string listed(Candidates candidates) {
  constexpr std::size_t most_shown = 60;
  if (candidates.size() > most_shown) {
    candidates[most_shown] = "and " + std::to_string(candidates.size() - most_shown) + " more";
    candidates.resize(most_shown + 1);
  }
  return views::for_terminal(views::wrap(join(mapped(candidates, views::unbroken), ", ")),
                             views::Colour::off) +
         '\n';
}

}  // namespace

host::Completion complete_line(const std::string& before_cursor, const std::function<Candidates()>& players) {
  DeskLine line = split_line(before_cursor);
  if (!line.ends_in_word) line.words.emplace_back();
  const std::string kept = line.ends_in_word ? before_cursor.substr(0, line.last_start) : before_cursor;
  const std::string typed = line.words.back();

  // Complete as for the command that the short form stands for.
  std::vector<std::string> words = line.words;
  if (words.size() > 1 && expected_parameter({"player", words.front(), ""}) && words.front() != "deck")
    words.insert(words.begin(), "player");
  Candidates candidates = completions(words);
  if (words.size() == 1) append(candidates, short_forms_like(typed));
  const std::optional<Parameter> due = expected_parameter(words);
  const bool starts_slip = line.words.size() == 1 && !typed.empty();
  if (starts_slip || (due && (due->name == "PLAYER" || due->placeholder == "PLAYER")))
    append(candidates, players_like(typed, players()));
  if (due && due->names_input) append(candidates, files_like(typed));
  std::erase_if(candidates, [](const std::string& text) {
    return views::for_terminal(text, views::Colour::off) != text;
  });
  std::ranges::sort(candidates);

  if (candidates.empty()) return {before_cursor};
  if (const std::string& only = candidates.front(); candidates.size() == 1)
    return {kept + (only.ends_with('/') ? unfinished_word(only) : desk_word(only).value_or(only) + ' ')};
  const std::string common = common_start(candidates);
  return {common.size() > typed.size() ? kept + unfinished_word(common) : before_cursor,
          listed(std::move(candidates))};
}

}  // namespace steward::cli
