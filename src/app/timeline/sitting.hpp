// One interactive game of TIMELINE, from the deal until the player stops.
#pragma once

#include <deque>
#include <string>
#include <string_view>

#include "app/workspace.hpp"
#include "formats/timeline/commands.hpp"
#include "views/timeline/play.hpp"

namespace steward::app {

class Sitting {
 public:
  explicit Sitting(const views::TimelineDeal& deal) : state_{.deal = deal, .game = deal.game()} {}

  // Carries out the commands on one line, up to the first that is refused. Returns the text to show.
  std::string run_line(std::string_view line, const Place& place = {});
  // Runs every line of a file, or of standard input if `path` is "-".
  void run_file(const std::string& path);

  bool has_quit() const { return has_quit_; }
  const views::TimelineSitting& state() const { return state_; }

  void record(const Workspace& workspace, const std::string& name, bool invented);

 private:
  void play(const timeline::Move& move);
  std::string grant(formats::Request request);
  void undo();
  std::string hint();

  views::TimelineSitting state_;
  // The remaining moves of the solution that the last hint came from. Solving afresh for each hint could send
  // the player round in circles.
  std::deque<timeline::Move> plan_;
  bool has_quit_ = false;
};

}  // namespace steward::app
