#include "analysis/revival/competitive_search.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "analysis/revival/autoplay.hpp"
#include "analysis/revival/odds_search.hpp"
#include "analysis/revival/recipe.hpp"
#include "base/limits.hpp"
#include "base/lists.hpp"

namespace steward::analysis {

using namespace revival;
using enum CardType;

namespace {

constexpr std::size_t recipes_in_field = 48;
// The rivals together count as this many decks, so that they never crowd out the rest.
constexpr std::size_t weight_of_the_rivals = 24;

// Greedy play is five times as fast as planned play, but a deck that is made for it alone can be beaten by a
// player who gives up one game to win the other two. So it only makes the first draft, and sifts the
// variations.
constexpr Effort drafting{30, {{{12, greedy_player, 12}, {48, greedy_player, 3}, {144, greedy_player, 1}}}};
constexpr Effort refining{14,
                          {{{16, greedy_player, 16}, {32, planning_player, 3}, {192, planning_player, 1}}}};
constexpr std::size_t generations = 3;
// One opponent needs few matches, because little is left to chance but the order of the Locations.
constexpr Effort answering{12, {{{6, greedy_player, 12}, {18, greedy_player, 3}, {36, planning_player, 1}}}};
constexpr Heat final_heat{288, strong_player, 1};
constexpr std::size_t matches_against_an_answer = 200;
constexpr std::size_t all_rounds =
    drafting.rounds + generations * (answering.rounds + refining.rounds) + answering.rounds;

class GrowingField {
 public:
  GrowingField(const Pool& pool, const std::vector<CardId>& expected, const std::vector<Deck>& rivals,
               Seed seed, const Workers& workers)
      : pool_(pool),
        theirs_(opponents_pool(pool)),
        seed_(seed),
        workers_(workers),
        decks_(recipe_decks(theirs_, expected, recipes_in_field, seed)) {
    for (const Deck& rival : rivals)
      decks_.insert(decks_.end(), std::max<std::size_t>(1, weight_of_the_rivals / rivals.size()), rival);
  }

  Contender search(const Deck& kept) {
    if (decks_.empty()) decks_.push_back(pool_.completed(kept, {}));
    const Opposition likely(pool_.terms(), decks_);
    std::vector<Deck> bests{improve(first_deck(pool_, kept, likely), pool_, kept, likely, drafting)};
    std::vector<Deck> answers;
    for (std::size_t generation = 0; generation < generations; ++generation) {
      answers.push_back(answer_to(bests.back()));
      append(decks_, {bests.back(), answers.back()});
      bests.push_back(improve(bests.back(), pool_, kept, {pool_.terms(), decks_}, refining));
    }
    // The last choice leaves out the answers, which would favour the one deck that has none yet.
    const Deck deck = best_decks(bests, likely, final_heat, seed_, workers_.threads).front();
    answers.push_back(answer_to(deck));
    // With strong play, an answer to an earlier deck may do better than the last.
    return std::ranges::min(
        mapped(answers,
               [&](const Deck& answer) {
                 const Simulation simulation{matches_against_an_answer, seed_};
                 return Contender{
                     deck, answer,
                     Opposition(pool_.terms(), {answer}).outcomes(deck, simulation, {workers_.threads})};
               }),
        {}, [](const Contender& one) { return one.against_answer.chance(); });
  }

 private:
  static Deck first_deck(const Pool& pool, const Deck& kept, const Opposition& opposition) {
    const Deck deck =
        recipe_deck(pool, kept, {opposition.locations(), opposition.hardest_first(pool.of({location}))});
    return pool.is_legal(deck) ? deck : pool.completed(kept, {});
  }

  Deck answer_to(const Deck& deck) {
    const Opposition target(pool_.terms(), {deck});
    const Deck nothing{deck.format};
    const auto starts = best_decks({first_deck(theirs_, nothing, target), deck}, target,
                                   answering.heats.back(), seed_, workers_.threads);
    return improve(starts.front(), theirs_, nothing, target, answering);
  }

  Deck improve(const Deck& deck, const Pool& pool, const Deck& kept, const Opposition& opposition,
               const Effort& effort) {
    const std::size_t before = std::exchange(rounds_, rounds_ + effort.rounds);
    const Progress progress = [&](std::size_t done, std::size_t) {
      if (workers_.progress) workers_.progress(before + done, all_rounds);
    };
    return improved(deck, pool, kept, opposition, effort, derive(seed_, before),
                    {workers_.threads, progress});
  }

  const Pool& pool_;
  Pool theirs_;
  Seed seed_;
  const Workers& workers_;
  std::vector<Deck> decks_;  // each as many times as its weight
  std::size_t rounds_ = 0;
};

}  // namespace

Pool opponents_pool(const Pool& own) {
  Pool pool = own.with_at_least(1);
  return pool.makes_a_legal_deck() ? pool : own.with_at_least(limits::copies);
}

std::vector<Deck> recipe_decks(const Pool& pool, std::vector<CardId> expected, std::size_t count, Seed seed) {
  constexpr std::array indifferences{1, 4, 8, 16, 64};
  std::vector<CardId> all = pool.of({location});
  std::ranges::sort(expected);
  Random random(derive(seed, "opposition"));
  std::vector<Deck> decks;
  for (std::size_t i = 0; i < count; ++i) {
    random.shuffle(expected);
    random.shuffle(all);
    // Players differ in which Locations they think of most.
    const std::vector<CardId> favourites(all.begin(), all.begin() + std::ssize(all) / 2);
    random.shuffle(all);
    Deck deck = recipe_deck(
        pool, {pool.terms().format},
        {joined(joined(all, all), favourites), joined(expected, all), random.pick(indifferences)});
    if (pool.is_legal(deck)) decks.push_back(std::move(deck));
  }
  return decks;
}

Contender build_competitive(const Pool& pool, const Deck& kept, const std::vector<CardId>& expected,
                            const std::vector<Deck>& rivals, Seed seed, const Workers& workers) {
  return GrowingField(pool, expected, rivals, seed, workers).search(kept);
}

}  // namespace steward::analysis
