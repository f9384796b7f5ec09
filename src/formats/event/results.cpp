#include "formats/event/results.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "base/all_or_none.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "formats/event/exported_event.hpp"
#include "formats/event/seat_rows.hpp"
#include "formats/tables/columns.hpp"
#include "tournament/operations/log.hpp"

namespace steward::formats {
namespace {

using namespace tournament;

std::vector<std::string_view> second_player_headings() {
  return {"player b",      "player two", "second player", "p2",   "name 2",
          "player 2 name", "away",       "opponent",      "loser"};
}

std::vector<Column> columns_for(RowsOf purpose) {
  using enum Column::Need;
  const auto players = purpose == RowsOf::pairings ? required : optional;
  return {{"round",
           {"round number", "round no", "rnd", "rd"},
           purpose == RowsOf::past_event ? required : optional},
          {"table", {"table number", "table no", "board"}, optional},
          {"division", {"age group", "section"}, optional},
          {"player1",
           {"player a", "player one", "first player", "p1", "name 1", "player 1 name", "home", "player"},
           players},
          {"player2", second_player_headings(), players},
          {"wins1",
           {"wins a", "games 1", "score 1", "player 1 wins", "p1 wins", "games won 1", "wins"},
           optional},
          {"wins2",
           {"wins b", "games 2", "score 2", "player 2 wins", "p2 wins", "games won 2", "losses"},
           optional},
          {"draws", {"draw", "drawn", "ties", "tied", "games drawn", "drawn games"}, optional},
          {"score", {"result", "match score", "games"}, optional},
          {"winner", {"won by"}, optional},
          {"outcome", {}, optional},
          {"source", {}, optional},
          {"stage", {}, optional},
          {"kind", {}, optional},
          {"pool", {}, optional},
          {"system", {}, optional},
          {"planned_rounds", {}, optional},
          {"cycles", {}, optional},
          {"cut", {}, optional},
          {"cut_system", {}, optional},
          {"third_place", {}, optional},
          {"consolation", {}, optional},
          {"bracket", {}, optional},
          {"position", {}, optional},
          {"status1", {}, optional},
          {"status2", {}, optional},
          {"format", {}, optional},
          {"pools", {}, optional},
          {"slot", {}, optional},
          {"number1", {}, optional},
          {"number2", {}, optional},
          {"rules", {}, optional},
          {"date", {}, optional},
          {"group1", {}, optional},
          {"group2", {}, optional}};
}

bool looks_like_date(std::string_view text) {
  static constexpr std::array<std::string_view, 3> months{"jan", "feb", "mar"};
  const std::string key = card_key(text);
  const auto parts = split(text, '-');
  const auto padded_or_long = [](std::string_view part) {
    return trim(part).size() >= 2 && parse_int(trim(part));
  };
  return std::ranges::any_of(months,
                             [&](std::string_view month) { return key.find(month) != std::string::npos; }) ||
         std::ranges::count(text, '/') == 2 || std::ranges::count(text, '.') == 2 ||
         std::ranges::count_if(parts, padded_or_long) >= 2 || (parts.size() == 1 && parse_int(text) > 30'000);
}

class RowReader {
 public:
  RowReader(const Spreadsheet& sheet, const SpreadsheetRow& row, events::BestOf best_of)
      : sheet_(sheet), row_(row), best_of_(best_of) {}

  MatchRow read() const {
    const bool is_log = is_of_a_log(sheet_, row_);
    const bool only_names = is_entry(sheet_, row_);
    const std::string_view first = text("player1").empty() ? "winner" : "player1";
    MatchRow match{.place = place(first),
                   .round = numbered("round", is_log ? limits::games_in_a_log : limits::rounds),
                   .table = numbered("table", most_tables),
                   .result = result(),
                   .division = text("division"),
                   .pool = text("pool"),
                   .stage = is_log ? System::log : word("stage", match_systems),
                   .kind = only_names ? std::nullopt : word("kind", match_kinds),
                   .is_entry = only_names};
    const bool has_second = !means_bye(text("player2"));
    // The word for a bye may be in either player's column.
    const bool has_first = !text(first).empty() && !(has_second && means_bye(text(first)));
    if (has_first) add_player(match, first, "status1", "number1", "group1");
    if (has_second) add_player(match, "player2", "status2", "number2", "group2");
    if (has_second && !has_first && match.result) match.result->detail = match.result->as_match().mirrored();
    match.is_bye = sheet_.has("player2") && match.names.size() == 1 && !match.table;
    if (is_export(sheet_)) {
      match.plan = is_log ? log_plan(events::EventGame::revival) : plan();
      match.date = day_of_game(sheet_, row_);
      match.slot = sheet_.number(row_, "slot", 0, 8 * limits::players);
      match.part = word("bracket", part_names);
      match.position = sheet_.number(row_, "position", 1, limits::players);
    }
    if (!text("winner").empty()) apply_winner(match);
    return match;
  }

 private:
  const std::string& text(std::string_view column) const { return sheet_.text(row_, column); }

  Place place(std::string_view column) const { return sheet_.place(row_, column); }

  void add_player(MatchRow& match, std::string_view name, std::string_view status, std::string_view number,
                  std::string_view group) const {
    match.names.push_back(text(name));
    // Only a workbook has a place for each cell.
    if (!match.place.worksheet.empty()) match.name_places.push_back(place(name));
    if (is_export(sheet_)) {
      match.players.push_back(
          {word(status, presences), sheet_.number(row_, number, 1, limits::players), text(group)});
    } else if (sheet_.has("group1") || sheet_.has("group2")) {
      match.players.push_back({.group = text(group)});
    }
  }

  // Returns the number in a cell, which may have a label: "3", "Round 3" or "R3".
  std::optional<int> numbered(std::string_view column, int most) const {
    const std::string& cell = text(column);
    const std::size_t digits = std::min(cell.find_first_of("0123456789"), cell.size());
    const std::string label = card_key(cell.substr(0, digits));
    const auto number = parse_whole_number(cell.substr(digits));
    if (!label.empty() && column.starts_with(label) && number >= 1 && number <= most) return number;
    return sheet_.number(row_, column, 1, most);
  }

  template <class Enum, std::size_t Size>
  std::optional<Enum> word(std::string_view column, const Keywords<Enum, Size>& choices) const {
    if (text(column).empty()) return std::nullopt;
    return blaming(place(column), [&] { return choices.parse(text(column), column); });
  }

  std::optional<Plan> plan() const {
    const auto system = word("system", match_systems);
    if (!system) return std::nullopt;
    const auto is_on = [&](std::string_view column) { return parse_bool(text(column)).value_or(false); };
    const PlanChange change{.format = word("format", revival::format_names),
                            .system = system,
                            .rounds = sheet_.number(row_, "planned_rounds", 1, limits::rounds),
                            .cut = sheet_.number(row_, "cut", 2, limits::players),
                            .third_place = is_on("third_place"),
                            .cut_system = word("cut_system", cut_systems),
                            .consolation = is_on("consolation")};
    Plan plan = blaming(place("system"), [&] { return change.applied_to({}); });
    plan.cycles = sheet_.number(row_, "cycles", 1, limits::rounds).value_or(1);
    plan.pools = sheet_.number(row_, "pools", 2, most_pools);
    return plan;
  }

  std::optional<MatchResult> score() const {
    constexpr int any = 999;
    const auto wins1 = sheet_.number(row_, "wins1", 0, any);
    const auto wins2 = sheet_.number(row_, "wins2", 0, any);
    const auto draws = sheet_.number(row_, "draws", 0, any);
    auto written = means_bye(text("score")) ? std::nullopt : std::optional(parse_result(text("score")));
    if (!wins1 && !wins2 && (written || !draws)) {
      if (written && draws && written->score.draws == 0)
        return MatchResult{{written->score.wins1, written->score.wins2, *draws}};
      return written;
    }
    if ((!wins1 || !wins2) && !means_bye(text("player2"))) {
      throw bad_input("bad-score", fmt::format("{} is empty", wins1 ? "wins2" : "wins1"),
                      "write 0 if no game was won")
          .at(place(wins1 ? "wins2" : "wins1"));
    }
    MatchResult counted{{wins1.value_or(0), wins2.value_or(0), draws.value_or(0)}};
    if (written && written->score != counted.score) {
      throw bad_input(
          "bad-score",
          fmt::format("the score is {}, but the wins say {}", text("score"), to_string(counted.score)),
          "correct one of them");
    }
    return counted;
  }

  std::optional<Result> result() const {
    const Place cell = place(text("score").empty() ? "wins1" : "score");
    std::optional<MatchResult> result = blaming(cell, [&] { return score(); });
    const auto outcome = word("outcome", outcomes);
    if (outcome == Outcome::both_absent || outcome == Outcome::agreed_draw) {
      if (result && result->score != Score{}) {
        throw bad_input("bad-score",
                        fmt::format("the outcome is {}, but games were played", outcomes[*outcome]),
                        "remove the outcome or the score");
      }
      result = MatchResult{};
    }
    if (!result) return std::nullopt;
    result->outcome = outcome.value_or(result->outcome);
    const Source source = word("source", sources) == Source::simulated ? Source::simulated : Source::typed;
    // The score of a bye or a forfeit need not fit the length of a match, as the event decides how those are
    // scored.
    const bool is_awarded = result->outcome == Outcome::forfeit ||
                            (sheet_.has("player2") && means_bye(text("player2")) && text("table").empty());
    if (!fits({*result, source}, best_of_) && !(is_awarded && is_possible(result->score)))
      blaming(cell, [&] { checked(result->score, best_of_); });
    if (result->outcome == Outcome::forfeit && !result->winner())
      throw bad_input("bad-score", "a forfeit has a winner", "write 2-0 or 0-2");
    return Result(*result, source);
  }

  void apply_winner(MatchRow& match) const {
    const std::string& winner = text("winner");
    if (!match.result) {
      if (match.names.size() < 2 && sheet_.has("player2")) return;
      throw bad_input("bad-score", fmt::format("{} won, but there is no score", winner),
                      "add it, as in 2-0 or 2-1");
    }
    MatchResult& result = match.result->as_match();
    if (text("player1").empty()) {
      checked_win(result.score);
      return;
    }
    std::optional<Side> side;
    for (int seat = 0; seat < std::ssize(match.names); ++seat) {
      if (person_key(winner) == person_key(match.names[seat])) side = Side{seat};
    }
    if (match.stage && traits_of(*match.stage).eliminates && result.is_draw()) result.tiebreak = side;
    if (result.winner() == side && (side || card_key(winner) == "draw")) return;
    throw bad_input(
        "bad-score",
        fmt::format("the winner is {}, which {} {} {} contradicts", in_quotes(winner), match.names.front(),
                    to_string(result.score), match.names.size() > 1 ? match.names[1] : "(bye)"),
        "write the score with player 1's games first, and the winner's name as in its own column");
  }

  const Spreadsheet& sheet_;
  const SpreadsheetRow& row_;
  events::BestOf best_of_;
};

std::vector<std::string> lacking(const HasColumn& has, RowsOf purpose) {
  std::vector<std::string> missing;
  const auto require = [&](bool present, const char* what) {
    if (!present) missing.emplace_back(what);
  };
  if (purpose == RowsOf::pairings) return missing;
  const bool named = has("player1") || has("winner");
  if (purpose == RowsOf::past_event) {
    require(named, "player1");
    require(has("player2"), "player2");
  } else {
    require(named || has("table"), "the table or the players");
  }
  require(has("score") || (has("wins1") && has("wins2")), "the score, or for wins1 and wins2");
  return missing;
}

MatchRows read_matches(const TableFile& file, RowsOf purpose, const HouseRules& rules) {
  const Spreadsheet sheet = read_spreadsheet(
      file, {columns_for(purpose), [&](const HasColumn& has) { return lacking(has, purpose); }});
  if (sheet.rows().empty())
    throw bad_input("no-rows", "there are no rows below the header", "add a row for each match")
        .at(file.at());

  MatchRows read{.notes = sheet.notes(file), .rules = rules_in(sheet, purpose).with(rules)};
  const events::BestOf best_of = events::Scoring(read.rules).best_of;
  read.rows.reserve(sheet.rows().size());
  std::size_t seats = 0;
  all_or_none(sheet.rows(), [&](const SpreadsheetRow& row) {
    const MatchRow& match = read.rows.emplace_back(RowReader(sheet, row, best_of).read());
    if (!match.is_entry) seats += match.is_bye ? 1 : 2;
    if (seats > limits::seats) throw too_many_results();
  });
  return read;
}

}  // namespace

Error too_many_results() {
  return bad_input("limit",
                   fmt::format("there are more results than an event can hold, with {} players and {} rounds",
                               limits::players, limits::rounds),
                   "check that it is the right file");
}

MatchResult parse_result(std::string_view text) {
  static constexpr std::array<std::string_view, 4> draws{"draw", "agreed draw", "id", "tie"};
  if (find_word(draws, text)) return MatchResult::agreed_draw();
  if (outcomes.find(text) == Outcome::both_absent) return MatchResult::both_absent();
  if (looks_like_date(text)) {
    throw bad_input(
        "bad-score",
        fmt::format("{} is a date; a spreadsheet makes one out of a score like 2-1", in_quotes(text)),
        "format the column as text and type the scores again, or use the columns wins1, wins2 and draws");
  }
  return {parse_score(text)};
}

MatchRows read_match_rows(const TableFile& file, RowsOf purpose, events::EventGame game,
                          const HouseRules& rules) {
  if (is_json(file)) {
    throw bad_input("wrong-file", "this is JSON, not a spreadsheet",
                    "give a .csv or .xlsx file; " + suggest("event import", {blank("FILE")}) +
                        " reads the JSON of a whole event")
        .at(file.at());
  }
  MatchRows read;
  try {
    read = events::traits_of(game).is_head_to_head() ? read_matches(file, purpose, rules)
                                                     : read_seat_rows(file, purpose, game, rules);
  } catch (const Error& error) {
    if (error.cause().code != "missing-column" && error.cause().code != "no-header") throw;
    throw error.with_fixes(
        [](Message& fix) { fix += "; or say which column is which, as in " + option("column", "round=B"); });
  }
  if (purpose != RowsOf::past_event)
    std::erase_if(read.rows, [](const MatchRow& row) { return row.is_entry; });
  return read;
}

events::EventGame game_in(const TableFile& file) {
  if (const auto named = game_named_in(file)) return *named;
  const auto opponents = find_header(file, {{{"player2", second_player_headings()}}});
  if (!has_seat_columns(file) || (opponents && opponents->is_complete())) return events::EventGame::revival;
  throw bad_input("no-game", "this has a row for each seat, but does not say of which game",
                  "add " + option("game") + " with saints, commission or timeline")
      .at(file.at());
}

}  // namespace steward::formats
