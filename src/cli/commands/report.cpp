#include <algorithm>

#include <fmt/format.h>

#include "app/event/results.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "cli/commands/commands.hpp"
#include "cli/commands/event_options.hpp"
#include "rules/commission/setup.hpp"

namespace steward::cli {
namespace {

using namespace tournament;

constexpr Text table_argument{"TABLE", "", "The table's number"};
constexpr Texts score_argument{
    "SCORE", "",
    "The games won by player 1, then by player 2, then any drawn games, as in 2-1 or 1-1-1. In SAINTS, each "
    "player's points in seat order, or NAME=POINTS. In TIMELINE, the number of cards placed. In games other "
    "than Rise of Revival, type `absent` for an empty seat"};
constexpr Flag won{"--won", "Record a win in The Great Commission or TIMELINE"};
constexpr Flag lost{"--lost", "Record a loss in The Great Commission"};
constexpr Number ended{"--ended", 1, commission::rounds_in_a_game,
                       "In The Great Commission, the round in which the game ended"};
constexpr Number spirit{"--spirit", 0, events::most_spirit,
                        "In The Great Commission, the total Spirit left in all the table's churches"};
constexpr Number world_left{"--world-left", 0, events::most_spirit,
                            "In The Great Commission, the number of World cards left after a loss"};
constexpr Text winner{
    "--winner", "PLAYER",
    "Report by the winner's name, with no table number. Put the winner's games first in the score"};
constexpr Text loser{"--loser", "PLAYER",
                     "With --winner, accept the result only if this player was the opponent"};
constexpr Flag at_time{"--at-time", "Record that time ran out before the match was finished"};
constexpr Text forfeit{"--forfeit", "PLAYER", "Record that this player loses without playing"};
constexpr Flag draw{"--draw", "Record that the players agreed to a draw"};
constexpr Flag both_absent{"--both-absent", "Record that neither player came, which is a loss for both"};
constexpr Path sheet{"--sheet", "FILE",
                     "Work out the result from this match sheet (a file that lists the cards played), and "
                     "save the sheet with it"};
constexpr Path file{"--file", "FILE",
                    "Read many results from a spreadsheet. If any row is wrong, none is recorded"};
constexpr Flag auto_flag{"--auto",
                         "Let the computer play the matches that have no result, using the players' saved "
                         "decks. The results are marked as simulated"};
constexpr Choice kind{"KIND", "", penalty_kinds, "The kind of penalty"};
constexpr Text reason{"--reason", "TEXT", "What happened. Required when giving a penalty"};
constexpr Flag withdraw{"--withdraw", "Withdraw the player's latest penalty of this kind"};

// Returns a usage error with examples for several games, because the game is not known until the event is
// opened.
Error not_a_result(const std::string& message) {
  return bad_input("usage", message,
                   "type " + suggest("report", {3, "2-1"}) + " for a match, " +
                       suggest("report", {3, 12, 9, 4}) + " for SAINTS, or " +
                       suggest("report", {3}).with("won") + "; see " + suggest("report").with("help"));
}

// The table and the score that the positional arguments give. With --winner, a lone argument is the score.
struct Typed {
  std::optional<int> table;
  std::optional<Score> score;
};

Typed typed_in(const Call& call) {
  auto table = call.get(table_argument);
  const std::vector<std::string> words = call.get(score_argument);
  if (words.size() > 1)
    throw call.usage_error(in_quotes(words[1]) +
                           " is one argument too many (a name with spaces needs quotes)");
  auto score = words.empty() ? std::nullopt : std::optional(words.front());
  if (call.has(winner) && !score) table.swap(score);

  const bool wants_score = !call.has_any({forfeit, draw, both_absent, sheet, file, auto_flag});
  if (table && (parse_int(*table) < 1 || call.has(file))) {
    throw bad_input(
        "usage",
        in_quotes(*table) + (call.has(file) ? " does not go with --file" : " is not a table's number"),
        "report by table, " + suggest("report", {blank("TABLE"), blank("SCORE")}) + ", or by name, " +
            suggest("report", {blank("SCORE")}).with("winner", blank("PLAYER")));
  }
  if (!table && !call.has_any({winner, forfeit, file, auto_flag})) throw not_a_result("the table is missing");
  if (wants_score != score.has_value())
    throw not_a_result(wants_score ? "the score is missing" : "this kind of result takes no score");
  return {table ? parse_int(*table) : std::nullopt,
          score ? std::optional(parse_score(*score)) : std::nullopt};
}

MatchResult match_result(const Call& call, const Typed& typed) {
  if (call.has(forfeit)) return MatchResult::forfeit_by(Side::first);
  if (call.has(draw)) return MatchResult::agreed_draw();
  if (call.has(both_absent)) return MatchResult::both_absent();
  return {call.has(winner) ? checked_win(*typed.score).score : *typed.score,
          call.has(at_time) ? Outcome::at_time : Outcome::played};
}

MatchRow match_row(const Call& call, const Typed& typed) {
  MatchRow row{.round = call.get(round_option), .table = typed.table, .result = match_result(call, typed)};
  for (const Text& name : {winner, forfeit, loser}) {
    if (call.has(name)) row.names.push_back(*call.get(name));
  }
  return row;
}

// Returns the arguments that give the points at a table, which may be separated by spaces or commas. The
// table's number is left out.
std::vector<std::string> points_words(const Call& call) {
  std::vector<std::string> words = call.get(score_argument);
  const auto first = call.get(table_argument);
  if (first && first->find('=') != std::string::npos) words.insert(words.begin(), *first);
  std::vector<std::string> parted;
  for (const std::string& word : words) {
    const std::string spaced = tidy(replace_all(word, ",", " "));
    if (word.find('=') != std::string::npos) {
      parted.push_back(word.substr(0, word.size() - (word.ends_with(',') ? 1 : 0)));
    } else if (!spaced.empty()) {
      for (const std::string_view piece : split(spaced, ' ')) parted.emplace_back(piece);
    }
  }
  return parted;
}

// Returns whether the arguments look like a result of SAINTS, TIMELINE or The Great Commission, and not like
// a match score. The event is not consulted.
bool is_table_result(const Call& call) {
  if (call.has_any({won, lost, ended, spirit, world_left})) return true;
  if (call.has_any({winner, forfeit, draw, both_absent, sheet, file, auto_flag, at_time})) return false;
  const std::vector<std::string> words = points_words(call);
  // A match score may be typed in quotes with spaces, as "2 - 1".
  const bool is_spaced_score =
      call.get(score_argument).size() == 1 && !std::ranges::all_of(words, [](const std::string& word) {
        return word.find_first_not_of("0123456789") == std::string::npos;
      });
  return std::ranges::any_of(words,
                             [](const std::string& word) { return word.find('=') != std::string::npos; }) ||
         (!words.empty() && means_absent(words.front())) ||
         (!words.empty() && words.front().find_first_not_of("0123456789.") == std::string::npos &&
          !is_spaced_score);
}

MatchRow table_row(const Call& call) {
  call.at_most_one_of({won, lost, winner, forfeit, draw, both_absent, sheet, file, auto_flag, at_time});
  TableResult result{{},
                     call.has_any({won, lost}) ? std::optional(call.has(won)) : std::nullopt,
                     call.get(ended),
                     call.get(spirit),
                     call.get(world_left)};
  std::vector<std::string> names;
  for (const std::string& word : points_words(call)) {
    const auto equals = word.rfind('=');
    add_score(result, word.substr(equals + 1));
    if (equals != std::string::npos) names.push_back(word.substr(0, equals));
  }
  if (!names.empty() && names.size() < result.points.size())
    throw bad_input("usage", "some scores have a name, and some have none",
                    "give all by name, or all in the order of the seats");
  const std::string first = call.get(table_argument).value_or("");
  const bool names_table = first.find('=') == std::string::npos;
  if (first.empty()) throw not_a_result("the table is missing");
  if (names_table && parse_int(first) < 1) throw not_a_result(in_quotes(first) + " is not a table's number");
  return {.round = call.get(round_option),
          .table = names_table ? parse_int(first) : std::nullopt,
          .names = names,
          .result = result};
}

views::Receipt reported(Call& call) {
  const Overwriting overwriting = overwriting_of(call);
  call.at_most_one_of({winner, forfeit, draw, both_absent, sheet, file, auto_flag});
  if (call.has(chosen_columns) && !call.has(file)) throw call.usage_error("--column goes with --file");
  call.at_most_one_of({at_time, forfeit, draw, both_absent, file, auto_flag});
  call.at_most_one_of({auto_flag, round_option});
  if (call.has(loser) && !call.has(winner)) throw call.usage_error("--loser goes with --winner");
  if (!call.has(sheet))
    call.only_uses(call.has(auto_flag) ? uses::event | uses::seed | uses::match_rules : uses::event);
  if (is_table_result(call)) return app::report_result(scope_of(call), table_row(call), overwriting);
  const Typed typed = typed_in(call);
  const app::Scope scope = scope_of(call);
  const auto round = call.get(round_option);

  if (call.has(auto_flag)) return app::report_simulated(scope, typed.table, Call::progress("Playing"));
  if (call.has(file)) return app::report_file(scope, call.table_path(*call.get(file)), round, overwriting);
  if (call.has(sheet))
    return app::report_sheet(scope, call.catalogs(), *typed.table, round, *call.get(sheet), call.has(at_time),
                             overwriting);
  return app::report_result(scope, match_row(call, typed), overwriting);
}

Exit penalty(Call& call) {
  call.at_most_one_of({reason, withdraw});
  if (call.has(withdraw))
    return call.answer(app::take_back_penalty(scope_of(call), *call.get(player_argument),
                                              call.get(round_option), *call.get(kind)));
  if (!call.has(reason)) throw call.usage_error("--reason is missing");
  return call.answer(app::give_penalty(scope_of(call), *call.get(player_argument), call.get(round_option),
                                       *call.get(kind), *call.get(reason), overwriting_of(call)));
}

}  // namespace

Commands report_commands() {
  return {
      {.name = "report",
       .writes = true,
       .summary = "Record the result of a match or a table",
       .optional = {table_argument, score_argument, winner,      loser,     at_time,        forfeit,
                    draw,           both_absent,    won,         lost,      ended,          spirit,
                    world_left,     sheet,          file,        worksheet, chosen_columns, auto_flag,
                    round_option,   correct_flag,   discard_flag},
       .examples = {"steward report 3 2-1", "steward report --winner Ann 2-0", "steward report --forfeit Ben",
                    "steward report 3 1-2 --round 1 --correct", "steward report 3 12 9 4 7",
                    "steward report 3 absent 9 6 3", "steward report 3 --won --ended 6 --spirit 9"},
       .run = [](Call& call) { return call.answer(reported(call)); },
       .uses = uses::event | uses::catalog | uses::seed | uses::match_rules},
      {.name = "penalty",
       .writes = true,
       .summary = "Give a player a penalty, from a note to disqualification",
       .required = {player_argument, kind},
       .optional = {reason, withdraw, round_option, correct_flag, discard_flag},
       .examples = {"steward penalty Ben game-loss --reason \"deck of 29 cards\""},
       .run = penalty},
  };
}

}  // namespace steward::cli
