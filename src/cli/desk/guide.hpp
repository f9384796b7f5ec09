// The questions that set up an event at the desk. Each answer becomes an ordinary command.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cli/command.hpp"
#include "tournament/event/event.hpp"

namespace steward::cli {

// What the questions need from the desk.
struct DeskServices {
  // Shows the prompt and returns the typed line, or nothing if the questions are to stop.
  std::function<std::optional<std::string>(const std::string& prompt)> read;
  std::function<Exit(const std::vector<std::string>& words)> run;
  std::function<tournament::Event()> event;
};

// Asks for an event's name, game, players and time, and then offers to pair round 1 and open the board.
// `sign_ups` is a file of players, if the user already gave one.
void set_up_event(const DeskServices& desk, std::optional<std::string> sign_ups = std::nullopt);

// Asks what set_up_event does, from the players on, for the desk's event.
void finish_setting_up(const DeskServices& desk, const std::optional<std::string>& sign_ups = std::nullopt);

// Lists the choices with numbers, and returns the index of the one that is picked. Enter picks the first.
std::optional<std::size_t> choose(const DeskServices& desk, const std::string& question,
                                  const std::vector<std::string>& choices);

// Returns the minutes in text such as "90", "2 hours", "1.5h" or "1:30". A bare number up to 12 is hours.
std::optional<int> parse_minutes(std::string_view typed);

}  // namespace steward::cli
