#include "formats/event/seat_rows.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "base/all_or_none.hpp"
#include "base/limits.hpp"
#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "formats/tables/columns.hpp"
#include "rules/commission/setup.hpp"
#include "tournament/operations/log.hpp"

namespace steward::formats {
namespace {

using namespace tournament;
using events::EventGame;

Layout layout_for(RowsOf purpose) {
  using enum Column::Need;
  return {{{"player", {"name", "player name"}, purpose == RowsOf::results ? optional : required},
           {"table", {"table number", "table no"}},
           {"round",
            {"round number", "round no", "rnd", "rd"},
            purpose == RowsOf::past_event ? required : optional},
           {"division", {"age group", "section"}, optional},
           {"seat", {}, optional},
           {"points", {"score", "placed", "cards placed"}, optional},
           {"won", {"result", "outcome"}, optional},
           {"ended", {"last round"}, optional},
           {"spirit", {}, optional},
           {"world_left", {"world cards left"}, optional},
           {"game", {}, optional},
           {"stage", {}, optional},
           {"status", {}, optional},
           {"planned_rounds", {}, optional},
           {"table_size", {}, optional},
           {"cut", {}, optional},
           {"kind", {}, optional},
           {"system", {}, optional},
           {"rules", {}, optional},
           {"date", {}, optional},
           {"cards", {}, optional}},
          [purpose](const HasColumn& has) {
            const bool lacks_result = purpose != RowsOf::pairings && !has("points") && !has("won");
            return std::vector<std::string>(lacks_result ? 1 : 0, "points or won");
          }};
}

struct Group {
  Place place;
  std::vector<const Grid::Row*> rows;
};

class TableReader {
 public:
  TableReader(const Spreadsheet& sheet, const Group& group, EventGame game)
      : sheet_(sheet),
        rows_(mapped(group.rows, [&](const Grid::Row* one) { return sheet.read(*one); })),
        game_(game) {
    std::ranges::stable_sort(
        rows_, {}, [&](const SpreadsheetRow& row) { return sheet_.number(row, "seat", 1, limits::players); });
  }

  MatchRow read() const {
    const SpreadsheetRow& first = rows_.front();
    const bool is_final = systems.find(sheet_.text(first, "stage")) == System::final_table;
    const bool is_log = is_of_a_log(sheet_, first);
    MatchRow table{.place = first.place,
                   .round = number("round", 1, is_log ? limits::games_in_a_log : limits::rounds),
                   .table = number("table", 1, most_tables),
                   .result = report(),
                   .division = sheet_.text(first, "division"),
                   .stage = is_log     ? System::log
                            : is_final ? System::final_table
                                       : System::tables,
                   .plan = is_log ? log_plan(game_) : plan(),
                   .is_entry = is_entry(sheet_, first),
                   .date = day_of_game(sheet_, first),
                   .cards = is_export(sheet_) ? number("cards", 1, events::most_game_points) : std::nullopt};
    for (const SpreadsheetRow& row : rows_) {
      if (sheet_.text(row, "player").empty()) continue;
      table.names.push_back(sheet_.text(row, "player"));
      table.name_places.push_back(sheet_.place(row, "player"));
      table.players.push_back({presences.find(sheet_.text(row, "status"))});
    }
    return table;
  }

 private:
  // Returns a value that applies to the whole table. It may be on one of the table's rows or on several, and
  // rows that disagree throw an Error.
  template <class Read>
  auto shared(std::string_view column, const Read& read) const {
    decltype(read(rows_.front())) value;
    for (const SpreadsheetRow& row : rows_) {
      const auto own = read(row);
      if (own && value.value_or(*own) != own)
        throw bad_input("conflicting-rows", fmt::format("the rows of this table differ in {}", column),
                        "it is the same for everyone at a table")
            .at(sheet_.place(row, column));
      if (own) value = own;
    }
    return value;
  }

  std::optional<int> number(std::string_view column, int least, int most) const {
    return shared(column, [&](const SpreadsheetRow& row) { return sheet_.number(row, column, least, most); });
  }

  std::optional<Plan> plan() const {
    const PlanChange change{.rounds = number("planned_rounds", 0, limits::rounds),
                            .cut = number("cut", 2, limits::players),
                            .game = game_,
                            .table_size = number("table_size", 1, limits::players)};
    return change.rounds ? std::optional(change.applied_to({})) : std::nullopt;
  }

  std::optional<bool> has_won(const SpreadsheetRow& row) const {
    const std::string key = card_key(sheet_.text(row, "won"));
    if (key.empty()) return std::nullopt;
    if (key == "won" || key == "win" || key == "lost" || key == "loss") return key.starts_with('w');
    if (const auto truth = parse_bool(key)) return truth;
    throw bad_input("bad-score",
                    in_quotes(sheet_.text(row, "won")) + " does not say whether the game was won",
                    "write won or lost")
        .at(sheet_.place(row, "won"));
  }

  std::optional<TableResult> report() const {
    TableResult report{.ended = number("ended", 1, commission::rounds_in_a_game),
                       .spirit = number("spirit", 0, events::most_spirit),
                       .world_left = number("world_left", 0, events::most_spirit)};
    const SpreadsheetRow* without_points = nullptr;
    for (const SpreadsheetRow& row : rows_) {
      if (means_absent(sheet_.text(row, "points"))) {
        report.empty_seats.push_back(static_cast<int>(&row - rows_.data()));
        if (game_ == EventGame::saints) report.points.push_back(0);
      } else if (const auto points = sheet_.number(row, "points", 0, events::most_game_points)) {
        report.points.push_back(*points);
      } else {
        without_points = &row;
      }
    }
    if (without_points != nullptr && !report.points.empty())
      throw bad_input("bad-score", "the points are empty, but not for all of this table",
                      "write 0 if none were scored, or absent for an empty seat")
          .at(sheet_.place(*without_points, "points"));
    if (game_ != EventGame::saints)
      report.won = shared("won", [&](const SpreadsheetRow& row) {
        return means_absent(sheet_.text(row, "points")) ? std::nullopt : has_won(row);
      });
    if (game_ == EventGame::saints) check_winners(report);
    const bool is_empty = report.points.empty() && report.empty_seats.empty() && !report.won &&
                          !report.ended && !report.spirit && !report.world_left;
    return is_empty ? std::nullopt : std::optional(report);
  }

  void check_winners(const TableResult& report) const {
    for (std::size_t seat = 0; seat < rows_.size(); ++seat) {
      const auto won = has_won(rows_[seat]);
      if (won && (report.points.empty() || won != report.is_won_by(static_cast<int>(seat))))
        throw bad_input("bad-score", "the points contradict the winner",
                        "give everyone's points; the most win")
            .at(sheet_.place(rows_[seat], "won"));
    }
  }

  const Spreadsheet& sheet_;
  std::vector<SpreadsheetRow> rows_;
  EventGame game_;
};

}  // namespace

MatchRows read_seat_rows(const TableFile& file, RowsOf purpose, EventGame game, const HouseRules& rules) {
  if (const auto named = game_named_in(file); named && named != game) {
    throw bad_input("wrong-file",
                    fmt::format("these are games of {}, not of {}", events::game_titles[*named],
                                events::game_titles[game]),
                    "use a file of that game")
        .at(file.at());
  }
  const Spreadsheet sheet = read_spreadsheet(file, layout_for(purpose));
  if (sheet.rows().empty())
    throw bad_input("no-rows", "there are no rows below the header", "add a row for each seat").at(file.at());

  std::map<std::tuple<std::string, std::optional<int>, int>, std::size_t> positions;
  std::vector<Group> groups;
  all_or_none(sheet.rows(), [&](const SpreadsheetRow& row) {
    if (is_entry(sheet, row)) return groups.push_back({row.place, {row.whole}});
    const bool is_log = is_of_a_log(sheet, row);
    const auto table = sheet.number(row, "table", 1, most_tables);
    if (!table && !is_log) throw bad_input("bad-row", "the table is missing", "fill it in on every row");
    const auto round = sheet.number(row, "round", 1, is_log ? limits::games_in_a_log : limits::rounds);
    const auto [position, fresh] = positions.try_emplace(
        {person_key(sheet.text(row, "division")), round, table.value_or(0)}, groups.size());
    if (fresh) groups.push_back({row.place});
    groups[position->second].rows.push_back(row.whole);
  });
  positions.clear();
  MatchRows read{.notes = sheet.notes(file), .rules = rules_in(sheet, purpose).with(rules)};
  read.rows.reserve(groups.size());
  all_or_none(groups,
              [&](const Group& group) { read.rows.push_back(TableReader(sheet, group, game).read()); });
  return read;
}

std::optional<EventGame> game_named_in(const TableFile& file) {
  const Layout layout{{{"game"}, {"seat"}, {"player"}}};
  const auto header = find_header(file, layout);
  if (!header || !header->is_complete()) return std::nullopt;
  const Spreadsheet sheet = spreadsheet_of(*header, layout);
  return sheet.rows().empty() ? std::nullopt
                              : events::event_games.find(sheet.text(sheet.rows().front(), "game"));
}

bool has_seat_columns(const TableFile& file) {
  const auto header = find_header(file, layout_for(RowsOf::past_event));
  return header && header->is_complete();
}

}  // namespace steward::formats
