#include "views/revival/practice.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "analysis/revival/tactics.hpp"
#include "base/lists.hpp"
#include "base/prose.hpp"
#include "rules/revival/foul_text.hpp"
#include "views/revival/working.hpp"
#include "views/table.hpp"
#include "views/terminal.hpp"

namespace steward::views {

using namespace revival;
using analysis::View;

namespace {

std::string lesson_of(Step step, Format format) {
  switch (step) {
    case Step::field_event: break;
    case Step::location:
      return "Hand a Location to your opponent. You will play on the one that you are handed.";
    case Step::character: return "Play a Character. Its value starts your top row.";
    case Step::partner: return "Play a Partner that fits your Location. It doubles your top row.";
    case Step::action: return "Play an Action. Its value starts your bottom row.";
    case Step::change_of_plans: return "You may replace your opponent's Action with a low one of yours.";
    case Step::power_ups:
      return "Play the Power-Ups that your Action lists, one by one. Each adds to your bottom row.";
    case Step::resources:
      return std::string(
                 "Your two rows add up to your Impact. Spend it on the Resources that your Location lists, "
                 "one by one.") +
             (format == Format::competitive ? " What you play is discarded." : "");
    case Step::disasters:
      return fmt::format("You may pay {} Impact for a Disaster, which wipes out Resources of its type.",
                         disaster_cost);
    case Step::retrieval: return "Your Gold Character lets you take back one card for the next game.";
  }
  return "";
}

std::string names_of_cards(const Terms& terms, const std::vector<CardId>& cards) {
  return and_list(mapped(cards, [&](CardId card) { return terms[card].name; }));
}

// Returns the top row of this Character, with the Partner at hand that makes it highest.
std::string top_row_promise(const View& view, Move character) {
  const auto row_with = [&](std::optional<CardId> partner) {
    return top_row(view.terms(), view.board(), character, partner);
  };
  const std::vector<CardId> partners = playable_later(view, Step::partner);
  if (partners.empty()) return "top row " + working(row_with(std::nullopt));
  const CardId best =
      std::ranges::max(partners, {}, [&](CardId partner) { return row_with(partner).total(); });
  return fmt::format("top row {}, with {}", working(row_with(best)), view.terms()[best].name);
}

std::string disaster_effect(const View& view, Move disaster) {
  const Moves& theirs = view.theirs().resources;
  const Picks wiped = wiped_by(view.terms(), {disaster}, theirs);
  std::vector<CardId> cards;
  for (std::size_t i = 0; i < theirs.size(); ++i) {
    if (wiped[i]) cards.push_back(theirs[i].card);
  }
  return "wipes out " + (cards.empty() ? "nothing" : names_of_cards(view.terms(), cards));
}

// Returns what a move would do, such as "top row 4 × 2 = 8".
std::string effect_of(const View& view, Move move) {
  const Terms& terms = view.terms();
  const Board& board = view.board();
  switch (view.step()) {
    case Step::location:
      return fmt::format("its Resources cost {} in all", analysis::cost_of_all(terms, board, move.card));
    case Step::character: return top_row_promise(view, move);
    case Step::partner: return "top row " + working(top_row(terms, board, view.mine().character, move.card));
    case Step::action:
      return fmt::format("value {}, and a bottom row of {} with your Power-Ups", terms[move.card].value,
                         own_bottom_row(view, move.card));
    case Step::change_of_plans:
      return fmt::format("their bottom row goes from about {} to about {}",
                         their_bottom_row(view, *view.theirs().action), their_bottom_row(view, *move.with));
    case Step::power_ups:
      return fmt::format("adds {}", tally(terms, board, view.seat()).bottom.each_power_up);
    case Step::resources: return fmt::format("costs {}", cost_of(terms, board, move.resource()));
    case Step::disasters: return disaster_effect(view, move);
    case Step::field_event:
    case Step::retrieval: break;
  }
  return std::string(card_type_titles[terms[move.card].type]);
}

std::string reason_for_moves(const View& view, const analysis::Hint& hint) {
  const Terms& terms = view.terms();
  const bool saves_cards = !std::ranges::is_permutation(hint.best, hint.greedy);
  if (hint.best.empty())
    return saves_cards
               ? "Playing more is unlikely to change who wins this game, so keep your cards for later."
               : "Nothing that you can play here would help you.";
  const std::string effect = capitalised(effect_of(view, hint.best.front()));
  const auto unless_saving = [&](std::string_view reason) {
    return saves_cards ? "By the computer's estimate this is best for the whole match, counting the cards "
                         "that it saves."
                       : reason;
  };
  switch (view.step()) {
    case Step::location:
      return effect + ", which is the most, so your opponent will find it hard to buy many.";
    case Step::resources:
      return fmt::format(
          "{}, of the {} Impact that you have. {}", purchase_working(terms, view.board(), hint.best),
          unspent(terms, view.board(), view.seat()),
          unless_saving(terms.winner_by == WinnerBy::count
                            ? "That is the most Resources that you can buy, and the most Resources win."
                            : "That is the most value that you can buy, and the most value wins."));
    case Step::power_ups:
      return "Power-Ups cost nothing and are never discarded, so play every one that you can.";
    case Step::retrieval:
      return "Of the cards that you have discarded, it is the likeliest to help in the next game.";
    case Step::change_of_plans:
    case Step::disasters: return effect + ", so your opponent ends with less.";
    default: return fmt::format("{}. {}", effect, unless_saving("No other choice gives more."));
  }
}

std::string field_effect_text(const FieldEffect& effect) {
  using enum FieldEffect::Kind;
  switch (effect.kind) {
    case impact: return fmt::format("Each player's Impact changes by {:+}.", effect.amount);
    case cost:
      return fmt::format("The cost of each {} Resource changes by {:+}.", effect.resource_type,
                         effect.amount);
    case bar: return fmt::format("No {} may be played.", card_type_titles[effect.barred]);
    case character: return fmt::format("Each Character's value changes by {:+}.", effect.amount);
    case action: return fmt::format("Each Action's value changes by {:+}.", effect.amount);
    case power_up: break;
  }
  return fmt::format("Each Power-Up's value changes by {:+}.", effect.amount);
}

}  // namespace

std::string field_event_text(const Card& event) {
  return wrap(event.effects.empty() ? "It changes nothing here, as the catalog gives it no `effects`."
                                    : join(mapped(event.effects, field_effect_text), " ")) +
         '\n';
}

std::string lesson_text(const View& view) {
  const Step step = view.step();
  const bool can_play = !view.legal_moves().empty();
  // The steps of every game are named even when the player must sit them out.
  if (!can_play && step != Step::partner && step != Step::resources) return "";
  const std::string lesson =
      can_play                ? lesson_of(step, view.terms().format)
      : step == Step::partner ? "You have no Partner that you may play here, so your top row is not doubled."
                              : "You have no Resource that is listed here and that you can pay for.";
  return '\n' + wrap(ink(Ink::bold, capitalised(std::string(step_titles[step])) + '.') + ' ' + lesson) + '\n';
}

std::string choices_text(const View& view) {
  Table table({right(""), {}, {}});
  for (const Move move : view.legal_moves())
    table.add({table.rows().size() + 1, describe(view.terms(), move), effect_of(view, move)});
  const bool has_begun = !view.board().laid(view.step(), view.seat()).empty();
  if (!view.must_move()) table.add({table.rows().size() + 1, has_begun ? "No more" : "None"});
  const std::string purse =
      view.step() == Step::resources || view.step() == Step::disasters
          ? fmt::format("You have {} Impact left.\n", unspent(view.terms(), view.board(), view.seat()))
          : "";
  return purse + laid_out(table);
}

std::string hint_text(const View& view, const analysis::Hint& hint) {
  const Moves legal = view.legal_moves();
  const auto choice = hint.best.empty() ? legal.end() : std::ranges::find(legal, hint.best.front());
  return wrap(fmt::format("Hint: choose {}, {}. {}", choice - legal.begin() + 1,
                          choice == legal.end() ? "to play nothing more" : describe(view.terms(), *choice),
                          reason_for_moves(view, hint))) +
         '\n';
}

std::string practice_help() {
  return "Type the number of a choice. `hint` gives advice, and `quit` stops.\n";
}

}  // namespace steward::views
