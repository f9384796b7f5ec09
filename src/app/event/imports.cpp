#include "app/event/imports.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <span>
#include <utility>

#include <fmt/format.h>

#include "app/event/season.hpp"
#include "app/revival/decks.hpp"
#include "base/all_or_none.hpp"
#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "base/short_names.hpp"
#include "formats/text_file.hpp"
#include "store/people.hpp"
#include "tournament/event/lookup.hpp"
#include "tournament/operations/chosen_seeds.hpp"
#include "tournament/operations/settings.hpp"

namespace steward::app {
namespace {

using namespace tournament;
using formats::RosterLine;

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

std::vector<std::string> divisions_of(const std::vector<formats::AgeBand>& bands) {
  return mapped(bands, &formats::AgeBand::division);
}

// Returns the options to read a form with: those that are given, and for the rest those that it had the last
// time.
FormOptions options_for(Session& session, const formats::TableFile& sheet, const FormTerms& given,
                        Diagnostics& notes) {
  const formats::FormHeadings headings(sheet);
  FormOptions options{
      headings.shape(),
      mapped(sheet.columns, [](const formats::ChosenColumn& one) { return one.field + '=' + one.heading; }),
      mapped(given.ages, tidy)};
  const std::vector<FormOptions> known = store::load_forms(session.database());
  const auto last =
      std::ranges::find_if(known, [&](const FormOptions& one) { return headings.fit(one.shape); });
  const bool has_options = !options.columns.empty() || !options.ages.empty();
  if (last != known.end() && given.recalls) {
    std::vector<std::string> recalled;
    // The ages are left out for an event that has gone another way, with players or divisions of its own.
    const Event& event = session.event();
    const std::vector<std::string> divisions = divisions_of(formats::parse_age_bands(last->ages));
    const auto exists = [&](const std::string& name) {
      return std::ranges::count(event.divisions, person_key(name),
                                [](const Division& one) { return person_key(one.name); }) > 0;
    };
    const bool is_blank =
        event.players.empty() && event.divisions.front().name == unnamed_division && !event.has_divisions();
    if (options.ages.empty() && (is_blank || std::ranges::any_of(divisions, exists))) {
      for (const std::string& band : options.ages = last->ages) recalled.push_back("--ages " + band);
    }
    for (const std::string& column : last->columns) {
      const std::string field = card_key(split(column, '=').front());
      const auto is_given = [&](const formats::ChosenColumn& one) { return card_key(one.field) == field; };
      if (std::ranges::any_of(sheet.columns, is_given) || (field == "age" && options.ages.empty())) continue;
      recalled.push_back("--column " + options.columns.emplace_back(column));
    }
    if (!recalled.empty())
      notes.note("remembered", sheet.at(), "read as before, with " + join(recalled, " "),
                 "to read it without them, add " + option("afresh"));
  }
  if (!options.shape.empty() && (has_options || (last != known.end() && !given.recalls)))
    session.remembered().form = options;
  return options;
}

// Adds someone from the database to the list, with a tag if the event has another child of that name.
void add_known(Intake& intake, const Directory& directory, RosterLine line, Identity identity) {
  const std::string name = split_tag(line.name).first;
  if (directory.named(line.name) && line.details.group)
    line.name = fmt::format("{} ({})", name, *line.details.group);
  for (int number = 2; directory.named(line.name); ++number) line.name = fmt::format("{} ({})", name, number);
  intake.roster.lines.push_back(std::move(line));
  intake.identities->push_back(identity);
}

std::optional<std::string> group_if_any(const std::string& group) {
  return group.empty() ? std::nullopt : std::optional(group);
}

std::vector<std::string> names_of(std::span<const SeasonEntry> entries) {
  return mapped(entries, &SeasonEntry::name);
}

// Returns those who qualify from one table, best first. A lot orders those who are level, and the organiser
// is asked if that would decide a place.
std::vector<SeasonEntry> qualifiers(const Event& event, SeasonTable table, const PlayOffs& play_offs,
                                    const std::vector<PersonId>& picks, const Consent& consent,
                                    Notices& notices) {
  std::vector<SeasonEntry>& entries = table.entries;
  std::erase_if(entries, [](const SeasonEntry& entry) { return entry.identity.link == Link::forgotten; });
  const auto is_picked = [&](const SeasonEntry& entry) {
    return std::ranges::count(picks, entry.identity.person) > 0;
  };
  const auto standing = [&](const SeasonEntry& entry) { return std::pair(entry.rank, !is_picked(entry)); };
  std::ranges::sort(entries, {}, [&](const SeasonEntry& entry) {
    return std::pair(standing(entry), seeding_lot(event, entry.name));
  });
  const auto last = entries.begin() + std::min<std::ptrdiff_t>(play_offs.places, std::ssize(entries));
  for (auto first = entries.begin(); first < last;) {
    const auto end = std::ranges::upper_bound(entries, standing(*first), {}, standing);
    const std::vector<std::string> level = names_of({first, end});
    if (end > last) {
      constexpr std::size_t most_choices = 8;
      std::vector<WayOut> ways;
      for (std::size_t i = 0; i < std::min(level.size(), most_choices) && !is_picked(*first); ++i)
        ways.push_back({"give a place to " + level[i], option("pick", level[i])});
      ways.push_back(go_on("decide by a random draw"));
      consent.require(question("level-for-a-place",
                               fmt::format("{} are tied in the season, and only {} can be among the first {}",
                                           and_list(level), last - first, play_offs.places),
                               std::move(ways)));
      notices.emplace_back(fmt::format("A random draw left out {}.", and_list(names_of({last, end}))));
    } else if (level.size() > 1) {
      notices.emplace_back(
          fmt::format("{} are tied in the season, so a random draw ordered their seeds.", and_list(level)));
    }
    first = end;
  }
  if (std::any_of(last, entries.end(),
                  [&](const SeasonEntry& entry) { return is_picked(entry) && entry.rank > last[-1].rank; }))
    throw bad_input("usage", "--pick names someone who is not tied for the last place",
                    "enter them with " + suggest("player add", {blank("NAME")}));
  return {entries.begin(), last};
}

}  // namespace

views::Receipt import_players(const Scope& scope, Catalogs& catalogs, const formats::TablePath& source,
                              const FormTerms& form, const EntryTerms& terms) {
  // The sheet is read before the session opens, because standard input may be slow and a session locks the
  // database.
  const formats::TableFile sheet = read_sign_up_sheet(scope, source);
  Session session = Session::to_change(scope.workspace);
  if (!sheet.encoding.empty() && source.path != "-")
    session.event().sheet = {formats::file_name_of(source.path), sheet.encoding};

  Diagnostics notes;
  const FormOptions chosen = options_for(session, sheet, form, notes);
  std::optional<People> people;
  const formats::RosterOptions options{formats::roster_choices(formats::parse_chosen_columns(chosen.columns)),
                                       formats::parse_age_bands(chosen.ages), session.event().date,
                                       form.splits_names, [&](const std::string& name) {
                                         if (!people) people = store::load_people(session.database());
                                         return people->knows(name);
                                       }};
  if (options.bands.empty() &&
      std::ranges::count(options.columns, formats::RosterField::age, &formats::ColumnChoice::field) > 0)
    throw bad_input("usage", "a column of ages is only read for --ages",
                    "add " + option("ages", "Juniors=7-10"));
  Intake intake{.roster = formats::read_roster(sheet, options), .divisions = divisions_of(options.bands)};
  for (const Error& doubt : intake.roster.doubts) scope.consent.require(doubt);
  intake.roster.notes.add(notes);
  all_or_none(intake.roster.lines, [&](const RosterLine& line) {
    if (!line.deck.empty() && !line.has_cancelled && !intake.deck_lists.contains(line.deck))
      intake.deck_lists[line.deck] = read_deck_file(line.deck, line.place);
  });
  return enter(session, scope, catalogs, std::move(intake), terms);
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
  Intake intake{.identities = std::vector<Identity>()};
  if (by_division) intake.divisions = mapped(past.divisions, &Division::name);
  const Directory directory(event);
  const Entered entered = entered_in(event);
  for (const Player& player : past.players) {
    if (player.is_removed() || player.identity.link == Link::forgotten ||
        entered.all.contains(player.identity.person))
      continue;
    const auto division = by_division ? std::optional(past[player.division].name) : std::nullopt;
    add_known(intake, directory,
              {.name = player.name, .details = {division, group_if_any(player.group), player.fixed_table}},
              player.identity);
  }
  return enter(session, scope, catalogs, std::move(intake), terms);
}

views::Receipt import_season_top(const Scope& scope, Catalogs& catalogs, const PlayOffs& play_offs,
                                 EntryTerms terms) {
  Session session = Session::to_change(scope.workspace);
  Event& event = session.event();
  const Season season = season_before(session, play_offs.season);
  if (season.tables.empty())
    throw refused("no-players", "the season has no results yet", suggest("season") + " shows what counts");
  const bool by_division = season.tables.size() > 1 || event.has_divisions();
  if (by_division && !event.has_divisions() && !event.players.empty())
    throw bad_input(
        "no-division", fmt::format("the season has several tables, and {} has no divisions", event.name),
        "add " + option("division") + " with " + or_list(mapped(season.tables, &SeasonTable::division)));
  terms.defaults.division.reset();
  event.in_season = false;
  if (by_division) ensure_divisions(event, mapped(season.tables, &SeasonTable::division));

  const auto picks =
      mapped(play_offs.picks, [&](const std::string& name) { return find_in_season(season, name); });
  Intake intake{.identities = std::vector<Identity>()};
  intake.roster.notes = season.warnings;
  const Directory directory(event);
  std::map<PersonId, std::optional<PlayerId>> entered;
  for (const Player& player : event.players) entered[player.identity.person] = player.id;
  // Someone who has moved up plays in the table of their latest event, and leaves the other place to the
  // next.
  std::map<PersonId, int> latest;
  for (const SeasonEntry& entry : season.entries())
    latest[entry.identity.person] = std::max(latest[entry.identity.person], entry.results.back().event);
  for (SeasonTable table : season.tables) {
    const DivisionId division = by_division ? find_division(event, table.division) : DivisionId{1};
    choose_seeds(event, {division}, {});
    std::erase_if(table.entries, [&](const SeasonEntry& entry) {
      const bool has_moved = entry.results.back().event < latest.at(entry.identity.person);
      if (has_moved && entry.rank <= play_offs.places)
        intake.notices.emplace_back(
            fmt::format("{} has moved on from {}, and takes no place there.", entry.name, table.division));
      return has_moved;
    });
    int seed = 0;
    for (const SeasonEntry& entry :
         qualifiers(event, table, play_offs, picks, scope.consent, intake.notices)) {
      const Details details{event[division].name, group_if_any(entry.group), std::nullopt, ++seed};
      if (const auto player = entered[entry.identity.person]) {
        change_details(event, *player, {.division = details.division, .seed = seed});
      } else {
        add_known(intake, directory, {.name = entry.name, .details = details}, entry.identity);
      }
    }
  }
  for (const SeasonEvent& counted : season.events) {
    if (!counted.finished)
      intake.notices.emplace_back(counted.name + " is unfinished, and counts as far as it is played.");
  }
  intake.notices.emplace_back(event.name +
                              " is seeded from the season's table, and does not count towards the season.");
  return enter(session, scope, catalogs, std::move(intake), terms);
}

}  // namespace steward::app
