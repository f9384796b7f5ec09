#include "analysis/commission/odds.hpp"

#include <array>
#include <map>

#include "base/error.hpp"
#include "rules/commission/outreach.hpp"

namespace steward::analysis {
namespace {

using namespace commission;

// Maps each total Resistance to the number of hands of one size that have it.
using Totals = std::map<WorldCard, double>;
using Hands = std::array<Totals, most_revealed + 1>;

double choose(int from, int count) {
  double ways = 1;
  for (int taken = 0; taken < count; ++taken) ways = ways * (from - taken) / (taken + 1);
  return ways;
}

// Adds two totals. The rules ask only whether the printed total is 0, so it is capped at 1 and the rest is
// moved into the modifier. That keeps the number of different totals small.
WorldCard sum(WorldCard a, WorldCard b) {
  const int printed = std::min(a.resistance + b.resistance, 1);
  return {printed, a.resistance + a.modifier + b.resistance + b.modifier - printed};
}

// Returns the hand counts for two groups of cards combined.
Hands merged(const Hands& first, const Hands& second) {
  Hands hands;
  for (int size = 0; size <= most_revealed; ++size) {
    for (int taken = 0; taken <= size; ++taken) {
      for (const auto& [a, ways_a] : first[taken]) {
        for (const auto& [b, ways_b] : second[size - taken]) hands[size][sum(a, b)] += ways_a * ways_b;
      }
    }
  }
  return hands;
}

Hands hands_from(const std::vector<WorldCard>& cards) {
  std::map<WorldCard, int> alike;
  for (const WorldCard card : cards) ++alike[card];
  Hands hands{Totals{{WorldCard{}, 1}}};
  for (const auto& [card, copies] : alike) {
    Hands of_these;
    for (int size = 0; size <= std::min(copies, most_revealed); ++size)
      of_these[size][{size * card.resistance, size * card.modifier}] = choose(copies, size);
    hands = merged(hands, of_these);
  }
  return hands;
}

// Returns the hand counts for the unseen cards. Any subset of them is a uniform sample of the pool, so the
// pool's counts are scaled down.
Hands unseen_hands(int unseen, const std::vector<WorldCard>& pool) {
  Hands hands = hands_from(pool);
  for (int size = 0; size <= most_revealed; ++size) {
    for (auto& [total, ways] : hands[size])
      ways *= choose(unseen, size) / choose(static_cast<int>(pool.size()), size);
  }
  return hands;
}

}  // namespace

OutreachQuestion outreach_question_for(const Table& table, const Catalog& catalog, const Attempt& attempt) {
  OutreachQuestion question{.faith = attempt.faith(), .modifier = attempt.resistance_modifier()};
  const auto weigh = [&](CardId id) {
    catalog.require_complete(id);
    return WorldCard{catalog[id].resistance, attempt.resistance_modifier(id)};
  };
  for (const CardId id : table.world) {
    if (id == unseen(CardType::person)) {
      ++question.unseen;
    } else {
      question.known.push_back(weigh(id));
    }
  }
  if (question.unseen == 0) return question;
  for (const CardId id : table.box) {
    if (catalog[id].type == CardType::person && !is_unseen(id)) question.pool.push_back(weigh(id));
  }
  if (catalog.partial() || std::ssize(question.pool) < question.unseen) {
    throw refused("unknown-world",
                  "the World Deck holds unseen People, and the catalog does not list them all",
                  "complete the catalog, or type the Resistance numbers instead of giving a log");
  }
  return question;
}

std::vector<OutreachOdds> outreach_odds(const OutreachQuestion& question) {
  const Hands hands = merged(hands_from(question.known), unseen_hands(question.unseen, question.pool));
  std::vector<OutreachOdds> odds;
  for (int reveal = 1; reveal <= std::min(most_revealed, question.deck_size()); ++reveal) {
    double all = 0;
    double successes = 0;
    double troubles = 0;
    for (const auto& [total, ways] : hands[reveal]) {
      all += ways;
      const int resistance = modified_resistance(total.resistance, total.modifier + question.modifier);
      if (!outreach_succeeds(question.faith, resistance)) continue;
      successes += ways;
      troubles += ways * trouble_check(resistance);
    }
    odds.push_back({reveal, successes / all, troubles / all});
  }
  return odds;
}

}  // namespace steward::analysis
