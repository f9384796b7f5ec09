#include "views/event/season.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/lists.hpp"
#include "base/prose.hpp"
#include "views/columns.hpp"
#include "views/diagnostics.hpp"
#include "views/event/standings.hpp"
#include "views/json.hpp"
#include "views/receipt.hpp"
#include "views/table.hpp"
#include "views/terminal.hpp"

namespace steward::views {
namespace {

using namespace tournament;

// More columns than this would not fit across a page.
constexpr int most_event_columns = 10;

Table::Row event_cells(const Season& season, const SeasonEntry& entry) {
  if (std::ssize(season.events) > most_event_columns) {
    return {join(mapped(entry.results,
                        [](const SeasonResult& result) {
                          return fmt::format("{}:{}", result.event + 1, points_text(result));
                        }),
                 " ")};
  }
  Table::Row cells(season.events.size(), "-");
  for (const SeasonResult& result : entry.results) cells[result.event] = points_text(result);
  return cells;
}

Columns<SeasonEntry> season_columns() {
  return {{"rank", &SeasonEntry::rank},
          {"player", &SeasonEntry::name},
          {"points", &SeasonEntry::points},
          {"wins", &SeasonEntry::wins},
          {"losses", &SeasonEntry::losses},
          {"draws", &SeasonEntry::draws},
          {"events", [](const SeasonEntry& entry) { return entry.results.size(); }}};
}

// Returns the columns that a spreadsheet has last, after those of the events.
Columns<SeasonEntry> last_columns() {
  return {{"group", [](const SeasonEntry& entry) { return unless_empty(entry.group); }},
          {"division", &SeasonEntry::division}};
}

bool needs_countback(const SeasonTable& table) {
  return std::ranges::adjacent_find(table.entries, [](const SeasonEntry& a, const SeasonEntry& b) {
           return a.points == b.points && a.rank != b.rank;
         }) != table.entries.end();
}

}  // namespace

std::string points_text(const SeasonResult& result) {
  return result.counted ? std::to_string(result.points) : fmt::format("({})", result.points);
}

std::string season_title(const Season& season) {
  const SeasonTerms& terms = season.terms;
  if (terms.title) return *terms.title + (terms.division ? ", " + *terms.division : "");
  return fmt::format(
      "Season of {}{}{}", counted(std::ssize(season.events), "event"),
      terms.game == SeasonTerms().game ? "" : fmt::format(" of {}", events::game_titles[terms.game]),
      terms.division ? ", " + *terms.division : "");
}

std::string table_title(const Season& season, const std::string& division) {
  return season_title(season) + (season.tables.size() > 1 ? ", " + division : "");
}

std::string season_days(const Season& season) {
  if (season.events.empty()) return "";
  const Date first = season.events.front().date;
  const Date last = season.events.back().date;
  return first == last ? in_words(first) : in_words(first) + " to " + in_words(last);
}

bool is_over(const Season& season) {
  return std::ranges::all_of(season.events, &SeasonEvent::finished);
}

std::vector<std::string> season_notes(const Season& season) {
  std::vector<std::string> notes;
  if (!season.events.empty()) notes.push_back(season.terms.points.description());
  if (const auto best = season.terms.best)
    notes.push_back(
        fmt::format("Each player's best {} count{}.", counted(*best, "event"), best == 1 ? "s" : ""));
  if (season.simulated_left_out > 0)
    notes.push_back(counted(season.simulated_left_out, "simulated result") + " left out.");
  std::vector<std::string> unfinished;
  for (const SeasonEvent& event : season.events) {
    if (!event.finished) unfinished.push_back(event.name);
  }
  if (!unfinished.empty())
    notes.push_back("Unfinished, and counted as far as played: " + and_list(unfinished) + '.');
  return notes;
}

std::vector<std::string> season_table_notes(const Season& season) {
  std::vector<std::string> notes = season_notes(season);
  if (season.terms.best) notes[season.events.empty() ? 0 : 1] += " Points in brackets do not.";
  if (std::ranges::any_of(season.tables, needs_countback))
    notes.emplace_back("Tied players are ordered by the most first places, then seconds, and so on.");
  return notes;
}

Diagnostics season_warnings(const Season& season) {
  Diagnostics warnings = season.warnings;
  for (const auto& [game, count] : season.other_games) {
    if (season.terms.game != SeasonTerms().game && std::ssize(season.events) > 0) break;
    warnings.note("other-game", {},
                  fmt::format("games are never mixed, so this leaves out {} of {}", counted(count, "event"),
                              events::game_titles[game]),
                  "for that season, add " + option("game", std::string(events::event_games[game])));
  }
  return warnings;
}

Table season_table(const Season& season, const SeasonTable& ranking) {
  const events::EventGame game = season.terms.game;
  std::vector<Table::Heading> headings{right("Rank"),
                                       {"Player"},
                                       right("Pts"),
                                       right(game == events::EventGame::revival ? "W-L-D" : "W-L"),
                                       right("Events")};
  if (std::ssize(season.events) > most_event_columns) headings.push_back({"Event:points"});
  for (int event = 1; std::ssize(season.events) <= most_event_columns && event <= std::ssize(season.events);
       ++event)
    headings.push_back(right(fmt::format("#{}", event)));
  Table table(headings);
  for (const SeasonEntry& entry : ranking.entries) {
    table.add(joined({entry.rank, entry.name, entry.points,
                      record_text(game, entry.wins, entry.losses, entry.draws), entry.results.size()},
                     event_cells(season, entry)));
  }
  return table;
}

Table season_key(const Season& season) {
  Table key({right(""), right(""), {""}});
  int number = 0;
  for (const SeasonEvent& event : season.events)
    key.add({fmt::format("#{}", ++number), to_string(event.date),
             event.name + (event.finished ? "" : " (unfinished)")});
  return key;
}

std::string render(const Season& season, const AsText& style) {
  std::string text;
  for (const SeasonTable& table : season.tables.empty() ? std::vector<SeasonTable>(1) : season.tables)
    text += ink(Ink::bold, wrap(table_title(season, table.division))) + '\n' +
            laid_out(season_table(season, table)) + (season.events.empty() ? "" : "\n");
  return text + laid_out(season_key(season)) + paragraphs(season_table_notes(season)) +
         diagnostics_text(season_warnings(season), style);
}

void render(const Season& season, const AsJson& out) {
  const auto result_json = [&](const SeasonResult& result) {
    return Json{{"event", season.events[result.event].name},
                {"points", result.points},
                {"counted", result.counted},
                {"place", result.place}};
  };
  const auto add_results = [&](Json& object, const SeasonEntry& entry) {
    object["results"] = array_of(entry.results, result_json);
  };
  const auto event_json = [](const SeasonEvent& event) {
    return Json{{"name", event.name}, {"date", to_string(event.date)}, {"finished", event.finished}};
  };
  out.add({{"simulated_left_out", season.simulated_left_out},
           {"standings", objects_of(season.entries(), joined(season_columns(), last_columns()), add_results)},
           {"game", events::event_games[season.terms.game]},
           {"event_list", array_of(season.events, event_json)},
           {"diagnostics", diagnostics_json(season_warnings(season), out)}});
}

Table render(const Season& season, AsTable) {
  Columns<SeasonEntry> columns = season_columns();
  for (int event = 0; event < std::ssize(season.events); ++event) {
    columns.push_back({season.events[event].name, [event](const SeasonEntry& entry) {
                         const auto result =
                             std::ranges::lower_bound(entry.results, event, {}, &SeasonResult::event);
                         return result != entry.results.end() && result->event == event
                                    ? std::optional(result->points)
                                    : std::nullopt;
                       }});
  }
  return table_of(season.entries(), joined(columns, last_columns()));
}

}  // namespace steward::views
