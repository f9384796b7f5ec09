#include "app/revival/practice.hpp"

#include <string>
#include <utility>

#include <fmt/format.h>

#include "analysis/revival/autoplay.hpp"
#include "analysis/revival/competitive_search.hpp"
#include "base/error.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "views/diagnostics.hpp"
#include "views/revival/mats.hpp"
#include "views/revival/practice.hpp"
#include "views/revival/working.hpp"
#include "views/terminal.hpp"

namespace steward::app {

using namespace revival;
using analysis::View;

namespace {

constexpr Seat person = Seat::first;
constexpr Seat computer = Seat::second;

class Practice {
 public:
  Practice(Match match, Seed seed, const Dialogue& dialogue)
      : match_(std::move(match)),
        deal_(analysis::deal(match_, seed)),
        random_(deal_.choices),
        dialogue_(dialogue) {}

  views::ResolvedSheet play() {
    while (!match_.over() && play_step()) {
    }
    return {players_, {match_}, match_.over() || match_.score().settled(), true};
  }

 private:
  // Returns false if the person has stopped.
  bool play_step() {
    const Step step = match_.step();
    if (step == Step::field_event) {
      begin_game();
      return true;
    }
    // Both choose at once, so the computer chooses before it can see the person's cards.
    const Moves theirs = step == Step::location ? Moves{{deal_.locations[computer][match_.games().size()]}}
                                                : best_player()(View(match_, computer), random_);
    if (!let_person_move()) return false;
    for (const Move move : theirs) match_.play(computer, move);
    if (!theirs.empty() || !match_.board().laid(step, person).empty())
      dialogue_.say('\n' + views::mats_text(match_.terms(), match_.board(), players_, step));
    match_.end_step();
    if (step == Step::retrieval) end_game();
    return true;
  }

  analysis::Player best_player() const { return analysis::best_player(match_.terms().format); }

  void begin_game() {
    const std::size_t game = match_.games().size();
    if (game < deal_.field_events.size()) match_.play(person, {deal_.field_events[game]});
    dialogue_.say('\n' + views::game_title(match_.terms(), match_.board(), game));
    if (const auto event = match_.board().field_event)
      dialogue_.say(views::field_event_text(match_.terms()[*event]));
    match_.end_step();
  }

  void end_game() const {
    const GameResult& result = match_.games().back().result;
    dialogue_.say(fmt::format("\n{}\n{}",
                              ink(views::Ink::green, views::verdict_text(result.win, result.hauls, players_)),
                              views::games_text(match_.score(), players_)));
  }

  bool let_person_move() {
    const Match begun = match_;
    const View view(match_, person);
    dialogue_.say(views::lesson_text(view));
    for (Moves legal = view.legal_moves(); !legal.empty(); legal = view.legal_moves()) {
      dialogue_.say(views::choices_text(view));
      const auto choice = ask_choice(std::ssize(legal) + (view.must_move() ? 0 : 1), View(begun, person));
      if (!choice) return false;
      if (*choice > std::ssize(legal)) break;
      match_.play(person, legal[*choice - 1]);
    }
    return true;
  }

  // Returns a number from 1 to `choices`, or nothing if the person stops.
  std::optional<int> ask_choice(std::ptrdiff_t choices, const View& begun) const {
    const View view(match_, person);
    while (const auto line = dialogue_.ask("> ")) {
      const std::string word = card_key(*line);
      if (const auto number = parse_int(*line); number >= 1 && number <= choices) return number;
      if (word == "quit" || word == "q" || word == "exit") break;
      if (word == "hint" || word == "h") {
        dialogue_.say(views::hint_text(view, hint_for(begun, view)));
      } else {
        if (!word.empty() && word != "help")
          dialogue_.say(fmt::format("{} is not a choice from 1 to {}.\n", in_quotes(*line), choices));
        dialogue_.say(views::practice_help());
      }
    }
    return std::nullopt;
  }

  Match match_;
  analysis::Deal deal_;
  Random random_;
  const Dialogue& dialogue_;
  BySeat<std::string> players_{"Player", "Computer"};
};

Deck deck_by_the_recipe(const Subject& subject, const Analysis& setting, Seed seed) {
  const analysis::Pool nothing(subject.terms, DeckRules(setting.rules), analysis::Collection());
  const std::vector<Deck> decks = recipe_decks(opponents_pool(nothing), {}, 1, seed);
  if (!decks.empty()) return decks.front();
  if (!subject.decks.empty()) return subject.decks.front();
  throw refused("no-legal-deck",
                fmt::format("the catalog's cards make no legal {} deck", format_titles[subject.terms.format]),
                "add cards to it, or practise with " + option("catalog", "sample"));
}

}  // namespace

views::ResolvedSheet practise(const BySeat<std::optional<formats::TableFile>>& lists, const Analysis& setting,
                              Seed seed, const Dialogue& dialogue) {
  Question question;
  for (const Seat seat : seats) {
    if (lists[seat]) question.lists.push_back(*lists[seat]);
  }
  const Subject subject = subject_of(question, setting);
  const Terms& terms = subject.terms;
  const Deck own =
      lists[person] ? subject.decks.front() : deck_by_the_recipe(subject, setting, derive(seed, "person"));
  const Deck theirs =
      lists[computer] ? subject.decks.back() : deck_by_the_recipe(subject, setting, derive(seed, "computer"));

  dialogue.say(views::diagnostics_text(subject.remarks, {}));
  dialogue.say(
      views::wrap(fmt::format("A {} match of three games against the computer, with seed {}. Whoever sends "
                              "more Resources wins a game.{}",
                              format_titles[terms.format], number(seed),
                              terms.catalog->invented() ? fmt::format(" {}", views::invented_notice) : "")) +
      '\n' + views::practice_help());
  return Practice(Match(terms, {Holding(terms, own), Holding(terms, theirs)}), seed, dialogue).play();
}

}  // namespace steward::app
