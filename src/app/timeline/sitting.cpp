#include "app/timeline/sitting.hpp"

#include <fmt/core.h>

#include "analysis/timeline/odds.hpp"
#include "app/records/logs.hpp"
#include "base/error.hpp"
#include "formats/lines.hpp"
#include "formats/text_file.hpp"
#include "views/diagnostics.hpp"
#include "views/json.hpp"

namespace steward::app {

using formats::Request;

std::string Sitting::run_line(std::string_view line, const Place& place) {
  const std::vector<timeline::Move> before = state_.moves;
  std::string answer;
  const std::vector<std::string_view> commands = formats::split_commands(line);
  for (std::size_t i = 0; i < commands.size() && !has_quit_; ++i) {
    try {
      const formats::TimelineCommand command = formats::read_timeline_command(commands[i], state_.game);
      if (const auto* move = std::get_if<timeline::Move>(&command)) {
        play(*move);
      } else if (const std::string reply = grant(std::get<Request>(command)); !reply.empty()) {
        answer += state_.replies.emplace_back(reply);
      }
    } catch (const Error& error) {
      Diagnostics refusal;
      refusal.add(error.at(place).cause());
      if (i + 1 < commands.size()) refusal.note("not-played", place, "the rest of the line was not played");
      state_.refusals.add(refusal);
      answer += views::diagnostics_text(refusal, {});
      break;
    }
  }
  if (state_.moves == before) return answer;
  return views::table_text(state_.game, state_.deal.sight) + views::notice_text(state_.game) + answer;
}

void Sitting::run_file(const std::string& path) {
  const formats::TextFile file = formats::read_text(path);
  formats::for_each_line(file.text,
                         [&](std::string_view line, int number) { run_line(line, file.at(number)); });
}

void Sitting::play(const timeline::Move& move) {
  state_.game.apply(move);
  state_.moves.push_back(move);
  if (!plan_.empty() && plan_.front() == move) {
    plan_.pop_front();
  } else {
    plan_.clear();
  }
}

std::string Sitting::grant(Request request) {
  switch (request) {
    case Request::hint: return hint();
    case Request::show: return views::table_text(state_.game, state_.deal.sight);
    case Request::help: return views::timeline_help();
    case Request::undo: undo(); break;
    case Request::quit: has_quit_ = true; break;
  }
  return "";
}

void Sitting::undo() {
  if (state_.moves.empty()) throw refused("nothing-to-undo", "there is no move to undo", "make one first");
  state_.moves.pop_back();
  state_.game = state_.deal.game();
  for (const timeline::Move& move : state_.moves) state_.game.apply(move);
  plan_.clear();
  ++state_.undos;
}

std::string Sitting::hint() {
  const timeline::Game& game = state_.game;
  ++state_.hints;
  analysis::Solvability verdict = analysis::Solvability::solved;
  if (plan_.empty()) {
    const analysis::TimelineSolution solution = analysis::solve(game, analysis::survey_budget);
    plan_.assign(solution.moves.begin(), solution.moves.end());
    verdict = solution.verdict;
  }
  if (!plan_.empty()) return views::hint_text(game, verdict, plan_.front());
  std::optional<timeline::Move> move = game.is_dead_end() ? std::nullopt : game.useful_move();
  for (const timeline::Move& other : {timeline::draw(), timeline::redeal}) {
    if (!move && game.is_legal(other)) move = other;
  }
  return views::hint_text(game, verdict, move);
}

void Sitting::record(const Workspace& workspace, const std::string& name, bool invented) {
  const timeline::Layout& layout = state_.game.layout();
  const views::Receipt receipt = record_game(workspace, events::EventGame::timeline,
                                             {.names = {name},
                                              .result = events::TableResult{{layout.cards_placed()}},
                                              .cards = layout.cards_placed() + layout.cards_left(),
                                              .deal = {.seed = state_.deal.seed,
                                                       .invented = invented,
                                                       .rules = views::rules_text(state_.deal.deck),
                                                       .stacks = to_string(state_.game.variant().stacks),
                                                       .moves = static_cast<int>(state_.moves.size()),
                                                       .hints = state_.hints,
                                                       .undos = state_.undos}},
                                             // Consent is given in advance: a game played on the screen is
                                             // never a tournament table's result, and it could not be played
                                             // again if a question stopped the command.
                                             {.consent = Consent::to_everything()});
  state_.recorded = fmt::format("game {} in {}", receipt.details->at("game").get<int>(), receipt.event);
}

}  // namespace steward::app
