#include "app/revival/advice.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "analysis/revival/autoplay.hpp"
#include "analysis/revival/building.hpp"
#include "analysis/revival/competitive_search.hpp"
#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/prose.hpp"

namespace steward::app {

using namespace revival;
using analysis::Pool;

namespace {

Pool pool_of(const std::optional<OwnedCards>& owned, const Analysis& setting, Subject& subject) {
  return {subject.terms, DeckRules(setting.rules),
          owned ? std::optional(owned->known_cards(setting.catalog, subject.remarks)) : std::nullopt};
}

analysis::UsualOpposition opposition_for(const Deck& own, const Subject& subject, const Pool& pool,
                                         Seed seed) {
  if (!subject.rivals.empty()) return {{subject.terms, subject.rivals}};
  return analysis::usual_opposition(pool, subject.locations, own, seed);
}

Deck kept_cards(const Subject& subject, const std::optional<OwnedCards>& owned) {
  Deck kept{subject.terms.format};
  for (const CardId card : subject.cards)
    (subject.terms[card].type == CardType::field_event ? kept.field_events : kept.cards).push_back(card);
  const Diagnostics lacking =
      owned ? owned->lacking_for(list_of(kept, *subject.terms.catalog)) : Diagnostics();
  if (lacking.empty()) return in_order(kept);
  throw refused("not-owned", "you do not own all the cards to keep",
                "count them in the collection, or keep fewer", lacking);
}

// Returns any legal deck that contains the kept cards, however weak. Throws an Error if there is none.
Deck any_deck(const Pool& pool, const Deck& kept, const Subject& subject) {
  Deck nearest = pool.completed(kept, {});
  if (pool.is_legal(nearest)) return nearest;
  Diagnostics why = subject.remarks;
  for (const Diagnostic& fault : pool.faults_of(nearest)) {
    if (fault.severity == Severity::error) why.add(fault);
  }
  const bool blames_kept = pool.makes_a_legal_deck();
  throw refused("no-legal-deck",
                fmt::format("these cards make no legal {} deck{}; above is what the nearest one gets wrong",
                            format_titles[kept.format], blames_kept ? " around those to keep" : ""),
                blames_kept ? "keep fewer cards, or others" : "add what is lacking to your cards", why);
}

// `opposition` is what the deck's own Locations are measured on, and `handed` what its other cards are.
views::BuiltDeck explained(const Deck& deck, const Subject& subject, const Pool& pool,
                           const analysis::Opposition& opposition, const std::vector<CardId>& handed) {
  const analysis::Assessor assessor(subject.terms, handed);
  return {
      .terms = subject.terms,
      .deck = deck,
      .kept = subject.cards,
      .assessment = assessor.assess(deck),
      .dead = assessor.dead_cards(deck, pool.rules()),
      .opponents = opposition.figures_on(analysis::locations_of(subject.terms, Holding(subject.terms, deck))),
      .remarks = subject.remarks};
}

}  // namespace

views::DeckAdvice advise(const Question& question, const std::optional<OwnedCards>& owned,
                         std::size_t most_swaps, const Analysis& setting, const Simulation& simulation) {
  Subject subject = subject_of(question, setting);
  const Deck& deck = subject.decks.front();
  const Pool pool = pool_of(owned, setting, subject);
  const analysis::Assessor assessor(subject.terms, subject.locations);
  views::DeckAdvice advice{.file = question.lists.front().name,
                           .terms = subject.terms,
                           .locations = subject.locations,
                           .assessment = assessor.assess(deck),
                           .dead = assessor.dead_cards(deck, pool.rules()),
                           .swaps_sought = most_swaps > 0,
                           .remarks = subject.remarks};
  if (advice.swaps_sought) {
    advice.swaps =
        best_swaps(deck, assessor, pool, opposition_for(deck, subject, pool, simulation.seed).opposition,
                   most_swaps, setting.workers);
  }
  Deck changed = deck;
  for (const analysis::Swap& swap : advice.swaps) changed = swapped(changed, swap).value();
  advice.after_swaps = assessor.assess(changed).overall;
  if (subject.rivals.empty()) return advice;

  const analysis::Opposition rivals(subject.terms, subject.rivals);
  advice.chances =
      chances_against(counted(std::ssize(subject.rivals), "deck"), subject.terms, simulation.seed);
  advice.chances->rows.push_back({"now", "As it is", rivals.outcomes(deck, simulation, setting.workers)});
  if (!advice.swaps.empty())
    advice.chances->rows.push_back(
        {"after_swaps", "With every swap", rivals.outcomes(changed, simulation, setting.workers)});
  return advice;
}

views::BuiltDeck build_deck(const Question& question, const std::optional<OwnedCards>& owned,
                            const Analysis& setting, Seed seed) {
  constexpr std::size_t matches_to_estimate = 2000;
  Subject subject = subject_of(question, setting);
  const Pool pool = pool_of(owned, setting, subject);
  const Deck kept = kept_cards(subject, owned);
  const Deck any = any_deck(pool, kept, subject);
  const auto with_odds = [&](views::BuiltDeck built, std::string opponents, analysis::Outcomes outcomes) {
    built.seed = seed;
    built.chances = chances_against(std::move(opponents), subject.terms, seed);
    built.chances->rows.push_back({"deck", "", outcomes});
    return built;
  };
  const auto against_rivals = [&](const views::BuiltDeck& built) {
    const analysis::Opposition rivals(subject.terms, subject.rivals);
    return with_odds(built, counted(std::ssize(subject.rivals), "deck"),
                     rivals.outcomes(built.deck, {matches_to_estimate, seed}, {setting.workers.threads}));
  };

  if (subject.terms.format == Format::basic) {
    const auto [opposition, is_best_opposition] = opposition_for(any, subject, pool, seed);
    if (!subject.rivals.empty()) {
      const Deck deck = build_against(pool, kept, opposition, seed, setting.workers).deck;
      return against_rivals(explained(deck, subject, pool, opposition, opposition.locations()));
    }
    const auto [deck, proved] = build_for_locations(pool, kept, subject.locations, opposition);
    views::BuiltDeck built = explained(deck, subject, pool, opposition, subject.locations);
    built.proved = proved && is_best_opposition;
    return built;
  }

  // Rivals join the field, but do not narrow the Locations that the rest of it brings.
  const auto expected =
      question.locations && !question.locations->empty() ? subject.locations : std::vector<CardId>();
  const analysis::Contender found =
      build_competitive(pool, kept, expected, subject.rivals, seed, setting.workers);
  const analysis::Opposition usual = usual_opposition(pool, expected, any, seed).opposition;
  views::BuiltDeck built = explained(found.deck, subject, pool, usual, usual.locations());
  built.answer = {found.answer, found.against_answer};
  return subject.rivals.empty() ? with_odds(built, "the best answer found", found.against_answer)
                                : against_rivals(built);
}

views::DeckPlan plan_deck(const Question& question, const Analysis& setting) {
  const Subject subject = subject_of(question, setting);
  const Deck& deck = subject.decks.front();
  return {question.lists.front().name, subject.terms, deck,
          plan_match(deck, analysis::Assessor(subject.terms, subject.locations)), subject.remarks};
}

}  // namespace steward::app
