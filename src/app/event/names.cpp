#include "app/event/names.hpp"

#include <algorithm>
#include <functional>
#include <optional>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "base/short_names.hpp"
#include "store/attachments.hpp"
#include "store/events.hpp"
#include "store/people.hpp"
#include "tournament/event/groups.hpp"
#include "tournament/event/teams.hpp"
#include "tournament/event/wording.hpp"
#include "tournament/operations/roster.hpp"
#include "views/json.hpp"

namespace steward::app {
namespace {

using namespace tournament;

// A change to one event, as a part of a command that may change several.
struct Edit {
  store::Database& database;
  store::EventId id;
  Event& event;
  Attachments& attachments;
  Remembered& remembered;
};

// Applies `step` to each of these events, as one command in the history. Returns the names of those that
// changed.
std::vector<std::string> edit_each(store::Database& database, const std::vector<store::EventId>& events,
                                   const std::function<store::Description(const Edit&)>& step) {
  const store::CommandNumber command = store::next_command(database);
  std::vector<std::string> changed;
  for (const store::EventId id : events) {
    const Event before = store::load_event(database, id);
    Event event = before;
    Attachments attachments;
    Remembered remembered;
    const store::Description description = step({database, id, event, attachments, remembered});
    if (event == before) continue;
    require_same_teams(event, before.players);
    store::Change change(database, id, command);
    store::save_event(change, before, event);
    store::save_attachments(change, event, attachments);
    store::save_remembered(change, remembered);
    change.describe(description);
    changed.push_back(event.name);
  }
  return changed;
}

Edit edit_of(Session& session) {
  return {session.database(), session.id(), session.event(), session.attachments(), session.remembered()};
}

views::Receipt receipt_for_each(const std::string& done, const std::vector<std::string>& events) {
  if (events.empty()) return {.lines = {"There was nothing to change."}};
  return {.event = events.size() == 1 ? events.front() : "",
          .changed = true,
          .lines = {fmt::format("{} in {}.", done, and_list(events))},
          .details = views::json_part({{"events", events}})};
}

enum class Child { same, another };

// Keeps a player's old name as a sign-up of the entry `now`, so that a list which still has that name finds
// them.
void keep_old_name(const Edit& edit, const Player& old, PlayerId now, Child child) {
  std::vector<SignUp> all = store::load_sign_ups(edit.database, edit.id);
  const auto has_old_name = [&](const SignUp& one) {
    return one.player == old.id && person_key(one.name) == person_key(mention_of(edit.event, old).untagged());
  };
  if (std::ranges::none_of(all, has_old_name) && person_key(old.name) != person_key(edit.event[now].name))
    all.push_back(as_signed_up(old));
  for (std::size_t i = 0; i < all.size(); ++i) {
    if (all[i].player != old.id) continue;
    all[i].player = now;
    all[i].is_alias = child == Child::same && (all[i].is_alias || has_old_name(all[i]));
    edit.remembered.sign_ups[i] = all[i];
  }
}

void join_entries(const Edit& edit, PlayerId from, PlayerId into) {
  const Player old = edit.event[from];
  const PlayerId kept = join_players(edit.event, from, into);
  edit.event[kept].identity.link = Link::sure;
  keep_old_name(edit, old, kept, Child::same);
  const auto deck = store::load_deck(edit.database, edit.id, kept == into ? from : into);
  if (deck && !store::load_deck(edit.database, edit.id, kept)) edit.attachments.decks[kept] = *deck;
}

store::Description renaming(const Player& player, const std::string& name) {
  return {fmt::format("Renamed player {} to {}", number(player.id), name), player.name};
}

std::optional<PlayerId> entry_of_person(const Event& event, PersonId person) {
  const auto found =
      std::ranges::find(event.players, person, [](const Player& one) { return one.identity.person; });
  return found == event.players.end() ? std::nullopt : std::optional(found->id);
}

// Renames a person in these events.
views::Receipt rename_person(store::Database& database, const People& people, PersonId person,
                             const std::vector<store::EventId>& events, const std::string& typed) {
  std::string name = checked_name(typed, "a player's name");
  const std::vector<PersonId> holders = people.named(name);
  const PersonId into =
      holders.empty() || std::ranges::count(holders, person) > 0 ? person : people.find(name);
  if (into != person && plain_key(split_tag(name).first) == plain_key(people.latest(into).name))
    name = split_tag(name).first;
  const bool are_namesakes = into != person && people.latest(person).name == name;
  const auto changed = edit_each(database, events, [&](const Edit& edit) {
    const Player old = edit.event[entry_of_person(edit.event, person).value()];
    const bool is_tagged =
        mention_of(edit.event, old).untagged() != old.name && split_tag(name).second.empty();
    const std::string own = is_tagged ? fmt::format("{} ({})", name, split_tag(old.name).second) : name;
    if (const auto other = entry_of_person(edit.event, into); into != person && other) {
      join_entries(edit, old.id, *other);
    } else {
      Registrar(edit.event).rename(old.id, own);
      edit.event[old.id].identity = {into, into == person ? old.identity.link : Link::sure};
      keep_old_name(edit, old, old.id, Child::same);
    }
    return renaming(old, own);
  });
  database.commit();
  return receipt_for_each(are_namesakes
                              ? fmt::format("Joined {} to {}", people.label(person), people.label(into))
                              : fmt::format("Renamed {} to {}", people.label(person), name),
                          changed);
}

// Returns the unfinished logs that this person is in, or none if they are in an unfinished tournament too.
std::vector<store::EventId> logs_with(store::Database& database, PersonId person) {
  const std::vector<store::EventId> own = store::events_of(database, person);
  EventEntries events = store::list_events(database);
  std::erase_if(events, [&](const store::EventEntry& event) {
    return event.finished || !std::ranges::binary_search(own, event.id);
  });
  return std::ranges::all_of(events, &store::EventEntry::is_log) ? mapped(events, &store::EventEntry::id)
                                                                 : std::vector<store::EventId>();
}

// Decides whose entry a renamed one is now, and returns what the organiser should know about that.
Notices identify_again(const Edit& edit, const Player& old) {
  People people = store::load_people(edit.database);
  Player& player = edit.event[old.id];
  std::vector<PersonId> holders = people.named(player.name);
  const bool is_own = std::ranges::count(holders, old.identity.person) > 0;
  const bool is_same = is_own || is_respelling(old.name, player.name);
  std::erase_if(holders, [&](PersonId holder) { return entry_of_person(edit.event, holder).has_value(); });
  keep_old_name(edit, old, old.id, is_same ? Child::same : Child::another);
  if (!is_own && holders.size() == 1) {
    player.identity = {holders.front()};
  } else if (!is_same || old.identity.link == Link::forgotten) {
    player.identity = {people.new_person()};
  }
  if (old.identity.link == Link::forgotten ||
      store::events_of(edit.database, old.identity.person).size() == 1)
    return {};
  const Suggestion everywhere =
      suggest("player rename", {people.label(old.identity.person), player.name}).with("all-events");
  if (player.identity.person != old.identity.person)
    return {fmt::format("This is now another child than the {} of other events. If it is the same, run ",
                        old.name) +
            suggest("undo") + " and then " + everywhere + "."};
  return {
      fmt::format("This is still the {} of other events. For another child, put a number after the name, as "
                  "in \"{} (2)\".",
                  old.name, split_tag(player.name).first)};
}

// Returns the groups' names as `known` spells them. Throws an Error for one that it lacks.
std::vector<std::string> known_groups(const std::vector<std::string>& typed,
                                      const std::vector<std::string>& known, const std::string& where) {
  return mapped(typed, [&](const std::string& name) {
    for (const auto key : {person_key, plain_key}) {
      if (const auto found = std::ranges::find(known, key(name), key); found != known.end()) return *found;
    }
    NearestName nearest(name);
    for (const std::string& group : known) nearest.consider(group);
    throw bad_input("unknown-group", fmt::format("{} has no group {}", where, in_quotes(name)),
                    nearest.best() ? fmt::format("did you mean {}?", in_quotes(*nearest.best()))
                                   : suggest("group list") + " shows them");
  });
}

struct Merger {
  std::vector<std::string> from;
  std::string into;
  bool is_new_name = false;
};

Merger merger_of(const std::vector<std::string>& from, const std::string& into,
                 const std::vector<std::string>& known, const std::string& where) {
  Merger merger{known_groups(from, known, where), checked_name(into, "a group's name")};
  const auto target = std::ranges::find(known, person_key(into), person_key);
  merger.is_new_name = target == known.end() || std::ranges::count(merger.from, *target) > 0;
  if (!merger.is_new_name) merger.into = *target;
  return merger;
}

enum class Extent { this_event, all_events };

store::Description merge_in(const Edit& edit, const Merger& merger, Extent extent) {
  const std::vector<PlayerId> moved = tournament::merge_groups(edit.event, merger.from, merger.into);
  for (const std::string& name : moved.empty() ? std::vector<std::string>() : merger.from)
    edit.remembered.spellings.push_back(
        {name, merger.into, extent == Extent::all_events || !alike_groups({name, merger.into}).empty()});
  return {fmt::format("Merged the group{} {} into {}: {}", merger.from.size() == 1 ? "" : "s",
                      and_list(merger.from), merger.into, names_line(edit.event, moved))};
}

}  // namespace

views::Receipt rename_player(const Scope& scope, const std::string& typed, const std::string& new_name) {
  if (!scope.workspace.event) {
    store::Database database = open_database(scope.workspace, store::Access::write);
    const People people = store::load_people(database);
    if (const std::vector<PersonId> named = people.named(typed); named.size() == 1) {
      if (const auto logs = logs_with(database, named.front()); !logs.empty())
        return rename_person(database, people, named.front(), logs, new_name);
    }
  }
  Session session = Session::to_change_any(scope.workspace);
  Event& event = session.event();
  const Player old = event[find_player(event, typed)];
  const std::string name = checked_name(new_name, "a player's name");
  // In a log, taking the name of another player joins the two.
  if (const auto other = Directory(event).named(name); event.is_log() && other.value_or(old.id) != old.id) {
    join_entries(edit_of(session), old.id, *other);
    return conclude(session, renaming(old, name), {});
  }
  Registrar(event).rename(old.id, name);
  return conclude(session, renaming(old, name),
                  name == old.name ? Notices() : identify_again(edit_of(session), old));
}

views::Receipt rename_everywhere(const Workspace& workspace, const std::string& from, const std::string& to) {
  store::Database database = open_database(workspace, store::Access::write);
  const People people = store::load_people(database);
  const PersonId person = people.find(from);
  return rename_person(database, people, person, store::events_of(database, person), to);
}

views::Receipt merge_groups(const Scope& scope, const std::vector<std::string>& from,
                            const std::string& into) {
  Session session = Session::to_change_any(scope.workspace);
  const Merger merger =
      merger_of(from, into, mapped(groups_of(session.event()), &Group::name), session.event().name);
  Notices notices;
  if (merger.is_new_name && from.size() == 1 && merger.from.front() != merger.into)
    notices.emplace_back(
        fmt::format("No other group was called {}, so this one only has a new name.", merger.into));
  return conclude(session, merge_in(edit_of(session), merger, Extent::this_event), notices);
}

views::Receipt merge_groups_everywhere(const Workspace& workspace, const std::vector<std::string>& from,
                                       const std::string& into) {
  store::Database database = open_database(workspace, store::Access::write);
  const Merger merger = merger_of(from, into, store::all_groups(database), workspace.database);
  const auto changed =
      edit_each(database, mapped(store::list_events(database), &store::EventEntry::id),
                [&](const Edit& edit) { return merge_in(edit, merger, Extent::all_events); });
  database.commit();
  return receipt_for_each(fmt::format("Merged {} into {}", and_list(merger.from), merger.into), changed);
}

}  // namespace steward::app
