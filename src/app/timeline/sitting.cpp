#include "app/timeline/sitting.hpp"

#include "analysis/timeline/odds.hpp"
#include "app/records/timeline.hpp"
#include "base/error.hpp"
#include "formats/lines.hpp"
#include "formats/text_file.hpp"
#include "views/diagnostics.hpp"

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
  state_.recorded = record_timeline(workspace, {.name = name,
                                                .seed = state_.deal.seed,
                                                .stacks = to_string(state_.game.variant().stacks),
                                                .rules = views::rules_text(state_.deal.deck),
                                                .invented = invented,
                                                .cards = layout.cards_placed() + layout.cards_left(),
                                                .placed = layout.cards_placed(),
                                                .moves = static_cast<int>(state_.moves.size()),
                                                .hints = state_.hints,
                                                .undos = state_.undos,
                                                .won = state_.game.is_won()})
                        .where;
}

}  // namespace steward::app
