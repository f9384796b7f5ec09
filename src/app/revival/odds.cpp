#include "app/revival/odds.hpp"

#include <map>

#include "base/error.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "formats/decks/deck_list.hpp"

namespace steward::app {

using namespace revival;

namespace {

void add_card_changes(const Question& question, const Catalog& catalog, views::DeckDiff& diff) {
  std::map<std::string, views::DeckDiff::Change> by_name;
  for (const formats::TableFile& file : question.lists) {
    const int sign = &file == &question.lists.front() ? -1 : 1;
    Diagnostics found;
    for (const ListedCard& card : formats::read_deck_list(file, catalog, found).cards) {
      const auto type = card.said.only();
      const std::string name =
          !card.name.empty() ? card.name : (type ? plural_title(*type) : "cards") + " without names";
      by_name.try_emplace(card_key(name), views::DeckDiff::Change{name}).first->second.copies +=
          sign * card.copies;
    }
    if (found.has_errors()) diff.remarks.add(found);
  }
  for (const auto& [key, change] : by_name) {
    if (change.copies != 0) diff.changes.push_back(change);
  }
}

void add_odds(const Question& question, const Analysis& setting, const Simulation& simulation,
              views::DeckDiff& diff) {
  const Subject subject = subject_of(question, setting);
  const bool has_rivals = !subject.rivals.empty();
  const analysis::Opposition opposition(subject.terms,
                                        has_rivals ? subject.rivals : std::vector{subject.decks.front()});
  const analysis::Assessor assessor(subject.terms, subject.locations);
  diff.averages = {assessor.assess(subject.decks.front()).overall,
                   assessor.assess(subject.decks.back()).overall};
  diff.chances = chances_against(has_rivals ? counted(std::ssize(subject.rivals), "deck") : diff.files.first,
                                 subject.terms, simulation.seed);
  if (has_rivals)
    diff.chances->rows.push_back(
        {"old", diff.files.first, opposition.outcomes(subject.decks.front(), simulation, setting.workers)});
  diff.chances->rows.push_back(
      {"new", diff.files.second, opposition.outcomes(subject.decks.back(), simulation, setting.workers)});
  diff.remarks.add(subject.remarks);
}

}  // namespace

views::MatchOdds match_odds(const BySeat<formats::TableFile>& lists, const Analysis& setting,
                            const Simulation& simulation) {
  const Subject subject = subject_of({{lists.first, lists.second}}, setting);
  const Terms& terms = subject.terms;
  const Match match(terms, {Holding(terms, subject.decks.front()), Holding(terms, subject.decks.back())});
  views::MatchOdds odds{
      .decks = {lists.first.name, lists.second.name}, .format = terms.format, .remarks = subject.remarks};
  if (terms.format == Format::basic) {
    odds.outcomes = analysis::basic_outcomes(match);
    return odds;
  }
  const analysis::Player player = analysis::best_player(terms.format);
  odds.outcomes =
      analysis::simulate(match, {player, player}, simulation.matches, simulation.seed, setting.workers);
  odds.seed = simulation.seed;
  return odds;
}

views::DeckDiff compare_decks(const Question& question, const Analysis& setting,
                              const Simulation& simulation) {
  views::DeckDiff diff{.files = {question.lists.front().name, question.lists.back().name}};
  add_card_changes(question, setting.catalog, diff);
  if (setting.catalog.empty()) {
    diff.remarks.note("no-odds", {}, "with no catalog, the odds were not compared",
                      "give one with --catalog");
    return diff;
  }
  try {
    add_odds(question, setting, simulation, diff);
  } catch (const Error& error) {
    if (!question.rivals.empty() || error.cause().code == "unknown-card") throw;
    for (Diagnostic detail : error.details()) {
      detail.severity = Severity::note;
      diff.remarks.add(std::move(detail));
    }
    diff.remarks.warning("no-odds", error.cause().place,
                         "the odds were not compared: " + error.cause().message, error.cause().fix);
  }
  return diff;
}

}  // namespace steward::app
