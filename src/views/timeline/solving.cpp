#include "views/timeline/solving.hpp"

#include <fmt/format.h>

#include "base/prose.hpp"
#include "views/columns.hpp"
#include "views/history/flow.hpp"
#include "views/json.hpp"
#include "views/table.hpp"
#include "views/terminal.hpp"

namespace steward::views {
namespace {

using analysis::Solvability;

std::string budget_text(const analysis::SearchBudget& budget) {
  return fmt::format("{} and {} MiB", counted(budget.nodes, "position"), budget.mebibytes);
}

Json budget_json(const analysis::SearchBudget& budget) {
  return {{"nodes", budget.nodes}, {"memory_mib", budget.mebibytes}};
}

std::string verdict_text(const TimelineVerdict& verdict) {
  const analysis::TimelineSolution& solution = verdict.solution;
  if (solution.verdict == Solvability::solved) {
    return ink(Ink::green, "Solved") + fmt::format(" in {}:\n", counted(std::ssize(solution.moves), "move")) +
           wrapped_list("  ", typed_moves(verdict.deal.game(), solution.moves));
  }
  if (solution.verdict == Solvability::unsolvable)
    return ink(Ink::red, "Unsolvable") + ": a complete search found no way to win.\n";
  return wrap(ink(Ink::yellow, "Unknown") +
              fmt::format(": the budget of {} ran out. --nodes and --memory raise it.",
                          budget_text(verdict.budget))) +
         '\n';
}

}  // namespace

std::string render(const TimelineVerdict& verdict, const AsText&) {
  return render(verdict.deal, AsText{}) + '\n' + verdict_text(verdict);
}

void render(const TimelineVerdict& verdict, const AsJson& out) {
  render(verdict.deal, out);
  out.add({{"verdict", analysis::solvabilities[verdict.solution.verdict]},
           {"moves", typed_moves(verdict.deal.game(), verdict.solution.moves)},
           {"nodes", verdict.solution.nodes},
           {"budget", budget_json(verdict.budget)}});
}

std::string render(const TimelineSurvey& survey, const AsText&) {
  const analysis::TimelineOdds& odds = survey.odds;
  Table table({{""}, right(""), right("")});
  table.add({"Solved", std::to_string(odds.solved), percent(odds.share(odds.solved))});
  table.add({"Unsolvable", std::to_string(odds.unsolvable), percent(odds.share(odds.unsolvable))});
  table.add({"Unknown", std::to_string(odds.unknown), percent(odds.share(odds.unknown))});
  const std::string rules = rules_text(survey.deck);
  return wrap(fmt::format("TIMELINE, seed {}: {} of {}{}", number(survey.seed),
                          counted(static_cast<std::int64_t>(odds.deals()), "deal"),
                          counted(std::ssize(survey.deck.variant.cards()), "card"),
                          rules.empty() ? "" : ", " + rules)) +
         "\n\n" + laid_out(table) + '\n' +
         wrap(fmt::format(
             "With every card in sight, {} to {} of deals can be won (95% interval, with unknown deals "
             "counted against each bound). Each deal had a budget of {}.",
             percent(odds.winnable().low), percent(odds.winnable().high), budget_text(survey.budget))) +
         '\n';
}

void render(const TimelineSurvey& survey, const AsJson& out) {
  out.add(objects_of(render(survey, AsTable{})).front());
  out.add({{"budget", budget_json(survey.budget)},
           {"stacks", to_string(survey.deck.variant.stacks)},
           {"rules", rules_json(survey.deck)}});
}

Table render(const TimelineSurvey& survey, AsTable) {
  const analysis::TimelineOdds& odds = survey.odds;
  Table table = Table::with_columns(
      {"seed", "rules", "deals", "solved", "unsolvable", "unknown", "winnable", "low", "high"});
  table.add({survey.seed, rules_text(survey.deck), odds.deals(), odds.solved, odds.unsolvable, odds.unknown,
             odds.share(odds.solved), odds.winnable().low, odds.winnable().high});
  return table;
}

}  // namespace steward::views
