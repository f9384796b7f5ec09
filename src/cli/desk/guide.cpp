#include "cli/desk/guide.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "cli/console.hpp"
#include "cli/dropped_file.hpp"
#include "cli/words.hpp"
#include "formats/text_file.hpp"
#include "host/system.hpp"
#include "tournament/schedule/proposal.hpp"
#include "views/receipt.hpp"
#include "views/terminal.hpp"

namespace steward::cli {
namespace {

using Answers = std::vector<std::string>;

void ask(const std::string& question, const std::string& hint = "") {
  print('\n' + views::ink(views::Ink::bold, views::wrap(question)) + '\n' +
        (hint.empty() ? "" : views::wrap(hint) + '\n'));
}

std::string time_text(int minutes) {
  if (minutes < 60) return counted(minutes, "minute");
  return counted(minutes / 60, "hour") + (minutes % 60 == 0 ? "" : ' ' + counted(minutes % 60, "minute"));
}

bool runs_quietly(const DeskServices& desk, const Answers& words) {
  const Silence silence;
  return desk.run(words) == Exit::done;
}

std::optional<Answers> ask_for_game(const DeskServices& desk) {
  using enum events::EventGame;
  const std::vector<std::pair<events::EventGame, std::string>> games{
      {revival, ", Basic (30-card decks)"},
      {revival, ", Competitive (40-card decks)"},
      {commission, ""},
      {saints, ""},
      {timeline, ""}};
  const auto picked = choose(desk, "Which game are you playing?", mapped(games, [](const auto& game) {
                               return std::string(events::game_titles[game.first]) + game.second;
                             }));
  if (!picked) return std::nullopt;
  return picked == 1 ? Answers{"--format=competitive"}
                     : Answers{"--game", std::string(events::event_games[games[*picked].first])};
}

// Enters a typed or pasted list as `player import` would. If that fails, the lines are tried one by one, so
// that a bad one does not cost the others.
void enter_list(const DeskServices& desk, const Answers& lines) {
  const host::ScratchFolder scratch;
  const std::string path = formats::inside(scratch.path(), "your list.txt");
  const auto enter = [&](const std::string& text) {
    formats::write_bytes(path, text + '\n');
    return desk.run({"player", "import", path}) == Exit::done;
  };
  if (lines.empty() || enter(join(lines, "\n")) || lines.size() == 1) return;
  print("Trying each line by itself.\n");
  for (const std::string& line : lines) enter(line);
}

// Reads names until an empty line, or takes a dropped file. Each typed name, and each pasted list, is saved
// as it comes. Returns false if the questions are to stop.
bool read_players(const DeskServices& desk) {
  static constexpr std::array<std::string_view, 7> endings{"done", "end",      "finish",   "finished",
                                                           "stop", "thatsall", "thatisall"};
  Answers pasted;
  for (;;) {
    const auto line = desk.read("Name: ");
    const auto file = dropped_file(line.value_or(""));
    const bool is_blank = trim(line.value_or("")).empty();
    const bool is_ending = !line || file || std::ranges::count(endings, plain_key(*line)) > 0;
    if (!is_blank && !is_ending) pasted.push_back(*line);
    // A pasted list may have empty lines of its own.
    if (!is_ending && host::is_input_waiting()) continue;
    enter_list(desk, std::exchange(pasted, {}));
    if (file && desk.run({"player", "import", "--", *file}) != Exit::done) continue;
    if (is_blank || is_ending) return line.has_value();
  }
}

bool ask_for_players(const DeskServices& desk, const std::optional<std::string>& sign_ups) {
  const auto has_enough = [&] { return desk.event().entered().size() >= 2; };
  if (sign_ups) desk.run({"player", "import", "--", *sign_ups});
  while (!has_enough()) {
    ask("Who is playing?",
        "Type one name on each line, paste a list, or drag a sign-up file onto this window. When you have "
        "finished, press Enter on an empty line.");
    const std::size_t before = desk.event().entered().size();
    if (!read_players(desk) || desk.event().entered().size() == before) return false;
    if (!has_enough()) print("A round needs at least two players.\n");
  }
  return true;
}

std::optional<int> ask_for_time(const DeskServices& desk) {
  constexpr int usual_minutes = 120;
  ask("How much time do you have?",
      fmt::format("Type a length of time, such as 90 minutes or 3 hours, or press Enter for {}.",
                  time_text(usual_minutes)));
  for (;;) {
    const auto line = desk.read("Time: ");
    if (!line) return std::nullopt;
    if (const auto minutes = trim(*line).empty() ? usual_minutes : parse_minutes(*line)) return minutes;
    print(in_quotes(*line) + " is not a length of time. Type a number of minutes, such as 90.\n");
  }
}

bool ask_for_format(const DeskServices& desk, int minutes) {
  using tournament::Proposal;
  const tournament::Event event = desk.event();
  const std::vector<Proposal> proposals = proposals_for(event, minutes);
  const auto described = [](const Proposal& proposal) {
    return fmt::format("{}. {}, about {}.", proposal.description, counted(proposal.rounds, "round"),
                       time_text(minutes_for(proposal.plan, proposal.rounds)));
  };
  const auto picked =
      choose(desk,
             fmt::format("How do you want {} to play in {}?",
                         counted(std::ssize(event.entered()), "child", "children"), time_text(minutes)),
             mapped(proposals, described));
  if (!picked) return false;
  const tournament::Plan& plan = proposals[*picked].plan;
  Answers words{"event",    "set",
                "--rounds", std::to_string(plan.rounds.value_or(0)),
                "--cut",    std::to_string(plan.cut.value_or(0))};
  if (plan.is_head_to_head()) append(words, {"--system", std::string(tournament::systems[plan.system])});
  if (plan.third_place) words.emplace_back("--third-place");
  return runs_quietly(desk, words);
}

// Returns the choice that has this number, or else the first that has these words.
std::optional<std::size_t> choice_named(const std::string& typed, const Answers& choices) {
  if (trim(typed).empty()) return 0;
  if (const auto number = parse_int(plain_key(typed)))
    return number >= 1 && number <= std::ssize(choices) ? std::optional<std::size_t>(*number - 1)
                                                        : std::nullopt;
  const auto truth = spaced_key(typed).starts_with(" not ") ? false : parse_bool(trim(typed));
  const std::string wanted = spaced_key(truth ? (*truth ? "yes" : "no") : typed);
  const auto found = std::ranges::find_if(choices, [&](const std::string& choice) {
    return spaced_key(join(words_in(choice), " ")).find(wanted) != std::string::npos;
  });
  if (found != choices.end()) return found - choices.begin();
  return truth == true ? std::optional<std::size_t>(0) : std::nullopt;
}

}  // namespace

std::optional<std::size_t> choose(const DeskServices& desk, const std::string& question,
                                  const Answers& choices) {
  ask(question);
  for (std::size_t i = 0; i < choices.size(); ++i)
    print(views::wrap(fmt::format("  {}. {}", i + 1, choices[i]), views::page_width, "     ") + '\n');
  for (;;) {
    const auto line = desk.read("Type a number, or press Enter for 1: ");
    if (!line) return std::nullopt;
    if (const auto picked = choice_named(*line, choices)) return picked;
    print(in_quotes(*line) + " is not one of the choices.\n");
  }
}

std::optional<int> parse_minutes(std::string_view typed) {
  constexpr int most_bare_hours = 12;
  constexpr int half_an_hour = 30;
  const Answers small_numbers{"one", "two", "three", "four", "five", "six"};
  constexpr int most_minutes = 7 * 24 * 60;
  const Answers words = words_in(typed);
  const auto is_one_of = [](const std::string& word, const Answers& units) {
    return std::ranges::count(units, word) > 0;
  };
  std::vector<int> numbers;
  bool has_hours = false;
  bool has_minutes = false;
  for (const std::string& word : words) {
    const auto spelt = std::ranges::find(small_numbers, word == "an" ? "one" : word);
    const auto number = spelt != small_numbers.end() ? static_cast<int>(spelt - small_numbers.begin()) + 1
                        : word == "half" && !numbers.empty() ? half_an_hour
                                                             : parse_int(word);
    if (number && *number <= most_minutes) {
      numbers.push_back(*number);
    } else if (is_one_of(word, {"h", "hr", "hrs", "hour", "hours"})) {
      has_hours = true;
    } else if (is_one_of(word, {"m", "min", "mins", "minute", "minutes"})) {
      has_minutes = true;
    } else if (!is_one_of(word, {"about", "and", "a"})) {
      return std::nullopt;
    }
  }
  if (numbers.empty() || numbers.size() > 2 || typed.find_first_of("-/") != std::string_view::npos)
    return std::nullopt;
  int minutes = has_hours || numbers.size() == 2 || (!has_minutes && numbers[0] <= most_bare_hours)
                    ? 60 * numbers[0]
                    : numbers[0];
  if (numbers.size() == 2) {
    const bool is_decimal = typed.find_first_of(".,") != std::string_view::npos && !has_minutes;
    minutes += is_decimal ? 60 * numbers[1] / (numbers[1] < 10 ? 10 : 100) : numbers[1];
  }
  return minutes > 0 && minutes <= most_minutes ? std::optional(minutes) : std::nullopt;
}

void set_up_event(const DeskServices& desk, std::optional<std::string> sign_ups) {
  std::optional<Answers> game;
  for (bool is_started = false; !is_started;) {
    ask("What is the event called?", "Type a name such as Spring Cup, and press Enter.");
    const auto name = desk.read("Event: ");
    if (trim(name.value_or("")).empty()) return;
    if (const auto file = dropped_file(*name)) {
      sign_ups = file;
      print("The players will come from that file.\n");
      continue;
    }
    if (!game) game = ask_for_game(desk);
    if (!game) return;
    const DeskLine typed = split_line(*name);
    is_started = runs_quietly(desk, joined(joined({"event", "new"}, *game),
                                           {"--", typed.words.size() == 1 ? typed.words.front() : *name}));
  }
  finish_setting_up(desk, sign_ups);
}

void finish_setting_up(const DeskServices& desk, const std::optional<std::string>& sign_ups) {
  if (!ask_for_players(desk, sign_ups)) return;
  const auto minutes = ask_for_time(desk);
  if (!minutes || !ask_for_format(desk, *minutes)) return;
  if (choose(desk, "Is everyone here?",
             {"Yes. Pair round 1, and open the board for the projector",
              "No. I will add or check in children first"}) != 0 ||
      desk.run({"pair"}) != Exit::done)
    return;
  desk.run({"print", "board", "--watch", "--open"});
  print(views::paragraphs(
      {fmt::format("Drag the board's window to the projector, and press F11 to fill the screen. To time the "
                   "round, type clock {}. For result slips on paper, type print packet --open.",
                   minutes_of_play(desk.event().divisions.front().plan))}));
}

}  // namespace steward::cli
