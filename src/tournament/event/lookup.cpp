#include "tournament/event/lookup.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"

namespace steward::tournament {
namespace {

// Returns whether `part` occurs at the start of a word of the name: "Ann" in "Mary-Anne", but not in
// "Joanna".
bool starts_a_word(std::string_view part, std::string_view name) {
  const auto spaced = [](std::string_view text) { return ' ' + join(words_in(text), " "); };
  std::string key = spaced_key(part);
  key.pop_back();
  return spaced_key(name).find(key) != std::string::npos ||
         (!words_in(part).empty() && spaced(name).find(spaced(part)) != std::string::npos);
}

// Returns the items whose name contains `typed` as whole words. If there are none and `parts` allows it,
// returns those whose name has `typed` at the start of a word.
template <class Named>
std::vector<const Named*> containing(const std::vector<Named>& items, std::string_view typed,
                                     Directory::Parts parts) {
  std::vector<const Named*> found;
  if (card_key(typed).empty()) return found;
  const std::string words = spaced_key(typed);
  for (const Named& item : items) {
    if (spaced_key(item.name).find(words) != std::string::npos) found.push_back(&item);
  }
  if (!found.empty() || parts == Directory::Parts::whole_words) return found;
  for (const Named& item : items) {
    if (starts_a_word(typed, item.name)) found.push_back(&item);
  }
  return found;
}

Error ambiguous(std::string_view typed, const std::vector<const Player*>& players) {
  const auto choices = mapped(players, [](const Player* player) {
    return fmt::format("{} (#{})", player->name, number(player->id));
  });
  return bad_input(
      "ambiguous-player", fmt::format("{} could be {}", in_quotes(typed), or_list(choices)),
      fmt::format("type more of the name, or the number, as in '#{}'", number(players.front()->id)));
}

// Returns the players whose numbers are in a range such as "11-25", or nothing if the text is no range.
std::optional<std::vector<PlayerId>> players_in_range(const Event& event, std::string_view typed) {
  const std::string plain = replace_all(typed, "–", "-");
  const auto ends = split(plain, '-');
  const auto first = parse_int(ends.front());
  const auto last = parse_int(ends.back());
  if (ends.size() != 2 || !first || !last) return std::nullopt;
  if (*first < 1 || *first > *last || *last > std::ssize(event.players))
    throw bad_input("unknown-player",
                    fmt::format("{} is not a range of the players' numbers", in_quotes(typed)),
                    fmt::format("they run from 1 to {}; write the lower one first", event.players.size()));
  std::vector<PlayerId> players = event.entered();
  std::erase_if(players, [&](PlayerId player) { return number(player) < first || number(player) > last; });
  return players;
}

std::string division_choices(const Event& event) {
  return or_list(mapped(event.divisions, &Division::name));
}

}  // namespace

Directory::Directory(const Event& event, Parts parts) : event_(event), parts_(parts) {
  for (const Player& player : event.players) {
    if (!player.is_removed()) add(player);
  }
}

void Directory::add(const Player& player) {
  by_key_.emplace(person_key(player.own_name()), player.id);
}

void Directory::remove(const Player& player) {
  by_key_.erase(person_key(player.name));
}

std::optional<PlayerId> Directory::named(std::string_view name) const {
  const auto found = by_key_.find(person_key(name));
  return found == by_key_.end() ? std::nullopt : std::optional(found->second);
}

PlayerId Directory::find(std::string_view typed) const {
  const std::string_view word = trim(typed);
  const auto by_name = named(word);
  // The files that steward writes refer to players by name, never by number, so in a file a name wins.
  if (by_name && parts_ == Parts::whole_words) return *by_name;
  const auto digits = parse_int(word.substr(word.starts_with('#') ? 1 : 0));
  if (digits && *digits >= 1 && *digits <= std::ssize(event_.players) &&
      !event_[PlayerId{*digits}].is_removed()) {
    const PlayerId by_number{*digits};
    if (!by_name || by_name == by_number || word.starts_with('#')) return by_number;
    throw ambiguous(typed, {&event_[*by_name], &event_[by_number]});
  }
  if (by_name) return *by_name;

  const auto found = digits ? std::vector<const Player*>() : containing(event_.players, word, parts_);
  if (found.size() == 1) return found.front()->id;
  if (!found.empty()) throw ambiguous(typed, found);

  NearestName whole(word);
  NearestName part(word);
  for (const Player& player : event_.players) {
    whole.consider(player.name);
    for (const std::string_view piece : split(player.name, ' ')) part.consider(piece);
  }
  const auto& guess = whole.best() ? whole.best() : part.best();
  throw bad_input("unknown-player", fmt::format("{} has no player {}", event_.name, in_quotes(typed)),
                  guess && !digits ? fmt::format("did you mean {}?", *guess)
                                   : suggest("player list") + " shows the names and numbers");
}

PlayerId find_player(const Event& event, std::string_view typed) {
  return Directory(event, Directory::Parts::word_starts).find(typed);
}

std::vector<PlayerId> find_players(const Event& event, const std::vector<std::string>& typed) {
  const Directory directory(event, Directory::Parts::word_starts);
  PerPlayer<bool> is_found(event);
  std::vector<PlayerId> players;
  const auto take = [&](PlayerId id) {
    if (!is_found[id]) players.push_back(id);
    is_found[id] = true;
  };
  for (const std::string& one : typed) {
    if (const auto range = players_in_range(event, directory.named(one) ? "" : one)) {
      std::ranges::for_each(*range, take);
    } else {
      take(directory.find(one));
    }
  }
  return players;
}

bool means_bye(std::string_view typed) {
  std::string key = card_key(typed);
  std::erase_if(key, [](char c) { return c == '(' || c == ')' || c == '*'; });
  return key.empty() || key == "bye";
}

DivisionId find_division(const Event& event, std::string_view typed) {
  // Try the exact name first: importing a long file calls this for each row, and making keys is slow.
  auto named = std::ranges::find(event.divisions, typed, &Division::name);
  if (named == event.divisions.end())
    named = std::ranges::find(event.divisions, person_key(typed),
                              [](const Division& one) { return person_key(one.name); });
  if (named != event.divisions.end()) return named->id;
  if (const auto found = containing(event.divisions, typed, Directory::Parts::word_starts); found.size() == 1)
    return found.front()->id;
  Message fix = "use " + division_choices(event);
  // A name with a colon is not suggested, because on the command line a colon starts a division's format.
  if (!event.finished && !trim(typed).empty() && typed.find(':') == std::string_view::npos)
    fix += ", or add the division with " + suggest("event set").with("add-division", std::string(typed));
  throw bad_input("unknown-division",
                  fmt::format("{} does not name one division of {}", in_quotes(typed), event.name), fix);
}

std::optional<DivisionId> division_if_named(const Event& event, const std::optional<std::string>& typed) {
  return typed ? std::optional(find_division(event, *typed)) : std::nullopt;
}

DivisionId division_or_only(const Event& event, const std::optional<std::string>& typed) {
  if (typed) return find_division(event, *typed);
  if (event.divisions.size() == 1) return event.divisions.front().id;
  throw bad_input("no-division", event.name + " has several divisions, and none was named",
                  "add " + option("division") + " with " + division_choices(event));
}

}  // namespace steward::tournament
