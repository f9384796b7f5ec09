#include "app/event/entries.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/format.h>

#include "app/event/deck_registrar.hpp"
#include "app/event/names.hpp"
#include "app/event/players.hpp"
#include "app/event/stored_decks.hpp"
#include "base/all_or_none.hpp"
#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "formats/decks/deck_list.hpp"
#include "formats/text_file.hpp"
#include "tournament/event/groups.hpp"
#include "tournament/event/suggestions.hpp"
#include "tournament/event/wording.hpp"
#include "tournament/operations/chosen_seeds.hpp"
#include "tournament/operations/settings.hpp"
#include "tournament/schedule/schedule.hpp"
#include "views/event/players.hpp"
#include "views/json.hpp"

namespace steward::app {
namespace {

using namespace tournament;
using formats::Roster;
using formats::RosterLine;
using DeckLists = std::map<std::string, formats::TableFile>;

// Fills in the details that a roster line leaves empty. The division comes from the heading above the line,
// if that names one, or else from `defaults`. The group and the fixed table come from `defaults`.
void fill_in(RosterLine& line, const Event& event, const Details& defaults) {
  Details& details = line.details;
  const auto is_heading = [&](const Division& division) {
    return person_key(division.name) == person_key(line.heading);
  };
  if (!details.division && !line.heading.empty() && std::ranges::any_of(event.divisions, is_heading))
    details.division = line.heading;
  if (!details.division) details.division = defaults.division;
  if (!details.group) details.group = defaults.group;
  if (!details.fixed_table) details.fixed_table = defaults.fixed_table;
}

// Throws one Error for all the divisions that the sheet's division column names and the event lacks.
void refuse_unknown_divisions(const Roster& roster, const Event& event) {
  constexpr std::size_t most_named = 12;
  std::set<std::string> seen;
  std::vector<std::string> unknown;
  Place place = *roster.division_heading;
  for (const RosterLine& line : roster.lines) {
    const auto& name = line.details.division;
    if (!name || unknown.size() > most_named || !seen.insert(person_key(*name)).second) continue;
    try {
      find_division(event, *name);
    } catch (const Error&) {
      if (unknown.empty()) place.line = line.place.line;
      unknown.push_back(*name);
    }
  }
  if (unknown.empty()) return;
  const Message skip = "leave the column unread with " + option("column", "division=");
  if (std::ranges::all_of(unknown,
                          [](const std::string& name) { return formats::parse_ages(name).has_value(); })) {
    throw bad_input("unknown-division", "the column of divisions holds ages",
                    "make divisions of them, as with " + option("ages", "Juniors=7-10") + "; or " + skip)
        .at(place);
  }
  Suggestion add = suggest("event set");
  for (const std::string& name : unknown) add = add.with("add-division", name);
  const bool can_add = unknown.size() <= most_named && join(unknown, "").find(':') == std::string::npos;
  throw bad_input("unknown-division",
                  fmt::format("{} has no division {}", event.name, or_list(mapped(unknown, in_quotes))),
                  "use " + or_list(mapped(event.divisions, &Division::name)) +
                      (can_add ? "; or add what is missing with " + add : Message()) + "; or " + skip)
      .at(place);
}

class Entry {
 public:
  Entry(Session& session, DeckRegistrar& desk, const DeckLists& lists, const EntryTerms& terms)
      : session_(session),
        event_(session.event()),
        desk_(desk),
        lists_(lists),
        terms_(terms),
        registrar_(event_),
        lengths_(mapped(event_.divisions, [&](const Division& division) {
          return division.rounds.empty() ? 0 : planned_rounds(event_, division.id);
        })) {}

  void add_all(const Roster& roster) {
    std::map<std::string, int> lines;
    all_or_none(roster.lines, [&](const RosterLine& line) {
      const auto [first, fresh] = lines.emplace(person_key(line.name), line.place.line);
      if (!fresh) throw named_twice(line, first->second);
      if (const auto known = registrar_.directory().named(line.name); known && !line.place.file.empty()) {
        throw refused(
            "duplicate-player",
            fmt::format("{} is already entered, as player {}", event_[*known].name, number(*known)),
            "add " + option("update") +
                " to take only what is new; if this is someone else, add something that tells them apart");
      }
      add(line);
    });
  }

  void update_all(const Roster& roster) {
    std::vector<SignUp> rows;
    all_or_none(roster.lines, [&](const RosterLine& line) {
      rows.push_back({line.place, checked_name(line.name, "a player's name"),
                      tidy(line.details.group.value_or("")), division_if_named(event_, line.details.division),
                      line.age});
    });
    std::vector<PlayerId> listed;
    std::vector<RosterLine> newcomers;
    for (const Entrant& entrant : entrants_of(event_, rows, corrections_in(session_), warnings_)) {
      RosterLine line = roster.lines[entrant.row];
      line.name = entrant.name;
      line.details.group = entrant.group.empty() ? std::nullopt : std::optional(entrant.group);
      if (!entrant.player) {
        newcomers.push_back(std::move(line));
        continue;
      }
      listed.push_back(*entrant.player);
      blaming(line.place, [&] { update(*entrant.player, line); });
    }
    append(notices_, check_decks_again(session_));
    note_unlisted(listed);
    all_or_none(newcomers, [&](const RosterLine& line) { add(line); });
  }

  views::Receipt conclude(const Roster& roster, const std::string& divisions_made) && {
    seat();
    Diagnostics diagnostics = roster.notes;
    diagnostics.add(warnings_);
    diagnostics.add(desk_.diagnostics());
    for (Diagnostic warning : newcomers_like_others(session_, added_)) {
      if (terms_.run == EntryTerms::Run::dry) warning.fix = "if they are one, mend the name in the file";
      diagnostics.add(std::move(warning));
    }
    views::Receipt receipt = terms_.run == EntryTerms::Run::dry ? preview() : commit();
    if (!divisions_made.empty()) receipt.lines.push_back(divisions_made);
    // These warnings suggest commands that work only once the players are entered, so a dry run gives other
    // advice.
    for (Diagnostic warning : lookalike_groups(event_, joined(added_, changed_))) {
      if (terms_.run == EntryTerms::Run::dry)
        warning.fix = "if they are one, spell them alike in the file, or join them after the import";
      diagnostics.add(std::move(warning));
    }
    receipt.diagnostics = std::move(diagnostics);
    const auto json_of = [&](const std::vector<PlayerId>& players) {
      return views::players_json(event_, players, session_.attachments().decks);
    };
    receipt.details = views::json_part({{"players", json_of(added_)}, {"updated", json_of(changed_)}});
    return receipt;
  }

 private:
  static Error named_twice(const RosterLine& line, int first) {
    const char* tell_apart = "if these are two people, add something that tells them apart";
    if (line.place.file.empty() || first == line.place.line)
      return refused("duplicate-player", tidy(line.name) + " is named twice", tell_apart);
    return refused("duplicate-player",
                   fmt::format("{} is on lines {} and {}", tidy(line.name), first, line.place.line),
                   "add " + option("update") +
                       ", which takes a repeated row once and tells namesakes apart by their group or "
                       "division; or change one name");
  }

  std::string hand_in(PlayerId id, const RosterLine& line) {
    return "deck " + desk_.hand_in(id, lists_.at(line.deck), terms_.waiver);
  }

  void add(const RosterLine& line) {
    const PlayerId id = added_.emplace_back(registrar_.add(line.name, line.details));
    std::vector<std::string> facts;
    if (event_[id].is_awaited()) {
      if (terms_.attendance == Attendance::present) event_[id].attendance = Attendance::present;
      facts.emplace_back(event_[id].has_come() ? "checked in" : "not checked in");
    }
    if (terms_.run == EntryTerms::Run::dry) facts.push_back(details_line(event_, id));
    if (!line.deck.empty()) facts.push_back(hand_in(id, line));
    lines_.push_back(fmt::format("#{} {}{}", number(id), event_[id].name,
                                 facts.empty() ? "" : " (" + join(facts, ", ") + ')'));
  }

  void update(PlayerId id, RosterLine line) {
    const Player before = event_[id];
    const std::string was = before.name + ": " + details_line(event_, id);
    const DivisionId wanted = division_if_named(event_, line.details.division).value_or(before.division);
    if (wanted != before.division && has_played(event_, id)) {
      notices_.emplace_back(fmt::format("{} stays in {}, and does not move to {}, having been paired there.",
                                        before.name, event_[before.division].name, event_[wanted].name));
      line.details.division.reset();
      line.name = before.name;
    }
    if (person_key(line.details.group.value_or("")) == person_key(before.group)) line.details.group.reset();
    change_details(event_, id, line.details);
    if (person_key(line.name) != person_key(before.name)) registrar_.rename(id, line.name);

    const auto kept = line.deck.empty() ? std::nullopt : session_.deck_of(id);
    const bool has_new_deck =
        !line.deck.empty() && (!kept || kept->list != formats::deck_text(lists_.at(line.deck)));
    if (event_[id] == before && !has_new_deck) return;
    if (event_[id].division != before.division && before.active) moved_.push_back(id);
    changed_.push_back(id);
    old_values_.push_back(was);
    lines_.push_back(fmt::format("#{} {} is now: {}{}", number(id), event_[id].name, details_line(event_, id),
                                 has_new_deck ? ", " + hand_in(id, line) : ""));
  }

  void note_unlisted(const std::vector<PlayerId>& listed) {
    PerPlayer<bool> is_listed(event_);
    for (const PlayerId player : listed) is_listed[player] = true;
    std::vector<PlayerId> unlisted;
    for (const Player& player : event_.players) {
      if (player.active && !is_listed[player.id]) unlisted.push_back(player.id);
    }
    if (!unlisted.empty())
      notices_.emplace_back(
          fmt::format("Still entered, although not in the file: {}.", names_line(event_, unlisted)));
  }

  void seat() {
    require_distinct_seeds(event_);
    std::set<DivisionId> seeded;
    for (const PlayerId id : joined(added_, changed_)) {
      if (event_[id].chosen_seed) seeded.insert(event_[id].division);
    }
    append(notices_, unused_seeds(event_, {seeded.begin(), seeded.end()}));
    const std::vector<PlayerId> arrivals = joined(added_, moved_);
    for (const PlayerId id : arrivals) {
      const int round = event_[event_[id].division].rounds_paired();
      if (terms_.arrival == Arrival::from_next_round && round > 0)
        event_[id].arrangements[round] = Arrangement::sits_out;
    }
    append(notices_, admit(event_, arrivals));
    for (const Division& division : event_.divisions) {
      const int length = lengths_[number(division.id) - 1];
      if (length > 0 && planned_rounds(event_, division.id) != length)
        notices_.push_back("The larger field needs more rounds; " +
                           to_set_rounds(event_, division.id, length) + " keeps their number.");
    }
  }

  std::string summary(std::string_view add, std::string_view change) const {
    const std::string added = fmt::format("{} {}", add, counted(std::ssize(added_), "player"));
    return changed_.empty() ? added : fmt::format("{} and {} {}", added, change, changed_.size());
  }

  views::Receipt commit() {
    views::Receipt receipt =
        conclude_list(session_, summary("Added", "changed"), lines_, and_list(old_values_), notices_);
    if (lines_.empty()) receipt.lines = {"Nothing new: everyone in the file is entered as it says."};
    return receipt;
  }

  views::Receipt preview() const {
    std::vector<std::string> lines =
        joined({summary("Would add", "change") + (lines_.empty() ? "." : ":")}, lines_);
    lines.emplace_back("This was a dry run, so nothing was saved.");
    Notices notices = notices_;
    std::erase_if(notices, [](const Message& notice) { return notice.has_command(); });
    return {.event = event_.name, .lines = std::move(lines), .notices = std::move(notices)};
  }

  Session& session_;
  Event& event_;
  DeckRegistrar& desk_;
  const DeckLists& lists_;
  const EntryTerms& terms_;
  Registrar registrar_;
  std::vector<int> lengths_;  // the planned rounds of each division, or 0 if it has not begun
  std::vector<PlayerId> added_;
  std::vector<PlayerId> changed_;
  std::vector<PlayerId> moved_;
  std::vector<std::string> lines_;
  std::vector<std::string> old_values_;
  Notices notices_;
  Diagnostics warnings_;
};

// Adds the wanted divisions that the event lacks. Returns a sentence that lists the divisions, or "" if they
// did not change.
std::string make_divisions(Event& event, const std::vector<std::string>& wanted) {
  const auto names = [&] { return mapped(event.divisions, &Division::name); };
  const std::vector<std::string> before = names();
  ensure_divisions(event, wanted);
  return names() == before ? "" : fmt::format("Divisions: {}.", and_list(names()));
}

void settle_divisions(Roster& roster, const Event& event) {
  if (!roster.division_heading) return;
  if (!roster.division_is_optional || event.has_divisions()) return refuse_unknown_divisions(roster, event);
  for (RosterLine& line : roster.lines) line.details.division.reset();
  roster.notes.warning("unused-column", *roster.division_heading,
                       event.name + " has no divisions, so this column was not used",
                       "to use it, add the divisions, and import again with " + option("update"));
}

// Reads a sign-up sheet. If its encoding is in doubt, the encoding that the event remembers is used, but only
// for a file of the same name: another church's sheet may come from another kind of computer.
formats::TableFile read_sign_up_sheet(const Scope& scope, const formats::TablePath& source) {
  try {
    return formats::read_table_file(source);
  } catch (const Error& error) {
    if (error.cause().fix.ways_out().empty()) throw;
    const SheetEncoding known = Session::to_read(scope.workspace).event().sheet;
    if (known.file_name != formats::file_name_of(source.path)) throw;
    const formats::StatedEncoding remembered(known.encoding);
    return formats::read_table_file(source);
  }
}

views::Receipt enter(Session session, const Scope& scope, Catalogs& catalogs, Roster roster,
                     const DeckLists& lists, const std::vector<std::string>& divisions,
                     const EntryTerms& terms) {
  Event& event = session.event();
  event.require_running();
  const std::string divisions_made = make_divisions(event, divisions);
  settle_divisions(roster, event);
  division_if_named(event, terms.defaults.division);
  for (RosterLine& line : roster.lines) fill_in(line, event, terms.defaults);

  DeckRegistrar desk(session, catalogs, scope.rules);
  Entry entry(session, desk, lists, terms);
  terms.known == EntryTerms::Known::update ? entry.update_all(roster) : entry.add_all(roster);
  return std::move(entry).conclude(roster, divisions_made);
}

}  // namespace

// add_players and import_players read their files before they open the session, because standard input may be
// slow and an open session locks the database.
views::Receipt add_players(const Scope& scope, Catalogs& catalogs, const std::vector<std::string>& names,
                           const std::optional<formats::TablePath>& deck, const EntryTerms& terms) {
  DeckLists lists;
  if (deck) lists[deck->path] = read_deck_file(*deck);
  const auto line_of = [&](const std::string& name) {
    return RosterLine{.name = name, .deck = deck ? deck->path : ""};
  };
  return enter(Session::to_change(scope.workspace), scope, catalogs, {mapped(names, line_of)}, lists, {},
               terms);
}

views::Receipt import_players(const Scope& scope, Catalogs& catalogs, const formats::TablePath& source,
                              const formats::RosterOptions& options, const EntryTerms& terms) {
  const formats::TableFile sheet = read_sign_up_sheet(scope, source);
  Roster roster = formats::read_roster(sheet, options);
  for (const Error& doubt : roster.doubts) scope.consent.require(doubt);
  DeckLists lists;
  all_or_none(roster.lines, [&](const RosterLine& line) {
    if (!line.deck.empty() && !lists.contains(line.deck))
      lists[line.deck] = read_deck_file(line.deck, line.place);
  });
  Session session = Session::to_change(scope.workspace);
  if (!sheet.encoding.empty() && source.path != "-")
    session.event().sheet = {formats::file_name_of(source.path), sheet.encoding};
  return enter(std::move(session), scope, catalogs, std::move(roster), lists,
               mapped(options.bands, &formats::AgeBand::division), terms);
}

views::Receipt import_players_of(const Scope& scope, Catalogs& catalogs, const std::string& earlier,
                                 const EntryTerms& terms) {
  Session session = Session::to_change(scope.workspace);
  const Event& event = session.event();
  const Event past = earlier_event(session, earlier);
  if (past.entered().empty())
    throw refused("no-players", past.name + " has no entered players",
                  suggest("event list") + " shows which events have");
  // The earlier event's divisions are copied too, unless the user named a division or this event already has
  // players and no divisions.
  const bool by_division =
      past.has_divisions() && !terms.defaults.division && (event.has_divisions() || event.players.empty());
  const Directory directory(event);
  Roster roster;
  for (const Player& player : past.players) {
    if (player.is_removed() || directory.named(player.name)) continue;
    roster.lines.push_back(
        {.name = player.name,
         .details = {by_division ? std::optional(past[player.division].name) : std::nullopt,
                     player.group.empty() ? std::nullopt : std::optional(player.group), player.fixed_table}});
  }
  EntryTerms own = terms;
  own.known = EntryTerms::Known::refuse;
  return enter(std::move(session), scope, catalogs, std::move(roster), {},
               by_division ? mapped(past.divisions, &Division::name) : std::vector<std::string>(), own);
}

}  // namespace steward::app
