#include "rules/commission/replay.hpp"

#include <span>

#include <fmt/format.h>

#include "rules/commission/pile.hpp"

namespace steward::commission {
namespace {

std::span<const Log::Step> steps_until(const Log& log, const Until& until) {
  auto last = std::ranges::find_if(log.steps, [&](const Log::Step& step) {
    return (until.round && step.round > *until.round) || (until.line && step.line > *until.line);
  });
  if (until.line && last != log.steps.end()) {
    while (last != log.steps.begin() && std::prev(last)->line == 0) --last;
  }
  return {log.steps.begin(), last};
}

// Returns each of `cards` for which the catalog lists no effects, although it should have some. A Person
// without text may have no Talent, but every other card does something.
Pile without_effects(Pile cards, const Catalog& catalog) {
  std::erase_if(cards, [&](CardId id) {
    const Card& card = catalog[id];
    return !card.effects.empty() || (card.is_person() && card.text.empty());
  });
  std::ranges::sort(cards);
  cards.erase(std::ranges::unique(cards).begin(), cards.end());
  return cards;
}

void check_claim(const Log& log, const Table& table) {
  const auto result = result_of(table);
  if (!log.claimed || (result && result->outcome == log.claimed)) return;
  throw refused("wrong-result",
                fmt::format("the log says {}, but after round {} the game is {}", outcomes[*log.claimed],
                            table.round, result ? outcomes[result->outcome] : "not over"),
                "correct `result`, or the moves")
      .at({log.file, log.claimed_on_line});
}

class Replayer {
 public:
  Replayer(const Log& log, const Catalog& catalog)
      : log_(log), done_{Referee(catalog, log.setup, log.deal)} {}

  Replay run(const Until& until) && {
    const auto steps = steps_until(log_, until);
    for (const Log::Step& step : steps) play(step);
    done_.cut_short = steps.size() < log_.steps.size();
    if (!done_.cut_short) check_claim(log_, table());
    note_unapplied();
    return std::move(done_);
  }

 private:
  const Table& table() const { return done_.referee.table(); }

  void play(const Log::Step& step) {
    if (std::holds_alternative<moves::Advance>(step.move.what)) {
      resolve_the_rest();
      if (table().ending && step.round == table().round) return;
      note_unapplied();
    }
    apply(step.move, step.line);
  }

  // Resolves the face-up Troubles that the log left out. The log need only mention the Troubles whose order,
  // targets or draws matter.
  void resolve_the_rest() {
    const Referee& referee = done_.referee;
    while (const auto move = referee.question() ? std::nullopt : referee.next_resolution()) {
      const auto unwritten = [&](const std::string& code, const std::string& message, const Message& fix) {
        const CardId trouble = std::get<moves::Resolve>(move->what).trouble.card;
        return refused(code, message,
                       fmt::format("under `troubles:` of round {}, write `resolve: {}`, and ", table().round,
                                   referee.catalog()[trouble].name) +
                           fix)
            .at({log_.file, last_line_});
      };
      try {
        apply(*move, 0);
      } catch (const Error& error) {
        throw unwritten(error.cause().code, error.cause().message, error.cause().fix);
      }
      if (const auto open = referee.question())
        throw unwritten("choice-needed", open->text, open->how_to_answer());
    }
  }

  void apply(const Move& move, int line) {
    try {
      Story story = done_.referee.apply(move);
      done_.entries.push_back({line, table().round, table().phase, std::move(story)});
    } catch (const Error& error) {
      const bool earlier = line == 0 || error.cause().code == "choice-needed";
      throw error.at({log_.file, earlier ? last_line_ : line});
    }
    if (line > 0) last_line_ = line;
  }

  void note_unapplied() {
    Pile cards = table().open_cards();
    move_all(done_.unapplied, cards);
    done_.unapplied = without_effects(std::move(cards), done_.referee.catalog());
  }

  const Log& log_;
  Replay done_;
  int last_line_ = 0;
};

}  // namespace

Replay replay(const Log& log, const Catalog& catalog, const Until& until) {
  return Replayer(log, catalog).run(until);
}

}  // namespace steward::commission
