#include <set>

#include <fmt/format.h>

#include "rules/commission/cards.hpp"
#include "support/errors.hpp"

namespace steward::commission {
namespace {

using testing::mentions;

// "CODE: message / fix" for each fault of one card.
std::string faults(const std::string& fields) {
  Diagnostics found;
  testing::commission_cards("- {name: X, " + fields + "}", found);
  std::string text;
  for (const Diagnostic& fault : found) text += fault.code + ": " + fault.message + " / " + fault.fix.text();
  return text;
}

TEST(CommissionEffects, AFaultyPhraseIsToldWhereItGoesWrong) {
  const std::vector<std::pair<std::string, std::string>> cases{{"sprit +1", "did you mean spirit"},
                                                               {"spirit 1", "with its sign"},
                                                               {"spirit +100", "-99 to 99"},
                                                               {"kill 0", "1 to 99"},
                                                               {"on prey spirit +1", "did you mean pray"},
                                                               {"draw 2", "ends where a deck belongs"},
                                                               {"ready 1 up to", "a number"},
                                                               {"kill 1 keyword", "a keyword"},
                                                               {"kill 1 gentle", "nothing more"},
                                                               {"\"\"", "an effect"}};
  for (const auto& [phrase, part] : cases) {
    const std::string found = faults("type: activity, effects: [" + phrase + "]");
    EXPECT_TRUE(mentions(found, "unknown-effect"));
    EXPECT_TRUE(mentions(found, part));
  }
  EXPECT_EQ(faults("type: activity, effects: ['Ready  2 GENTILE up to 3 in any Church']"), "");
}

TEST(CommissionEffects, AnEffectThatWouldNeverBeAppliedIsAnError) {
  const std::string person =
      "type: person, faith: 1, wisdom: 1, resistance: 1, recovery_cost: 1, ethnicity: jewish";
  const std::vector<std::pair<std::string, std::string>> cases{
      {person, "spirit +1"},
      {person, "on outreach faith +1 in any church"},
      {"type: activity", "exhaust to spirit +1"},
      {"type: activity", "challenge spirit +1"},
      {"type: activity", "once spirit +1"},
      {"type: activity", "stop"},
      {"type: activity", "attach"},
      {"type: activity", "resistance -1 per leader"},
      {"type: trouble", "immediate faith -1"},
      {"type: trouble", "kill bearer"},
      {"type: location", "spirit +1 in every church"}};
  for (const auto& [fields, phrase] : cases)
    EXPECT_TRUE(mentions(faults(fmt::format("{}, effects: [{}]", fields, phrase)), "misplaced-effect"))
        << phrase;
}

TEST(CommissionSample, UsesTheWholeVocabulary) {
  const Catalog& sample = testing::commission_sample();
  std::set<Verb> used;
  std::set<Trigger> triggers;
  std::set<std::optional<Action>> actions;
  std::set<Who> targets;
  std::set<Reach> reaches;
  std::set<CardType> decks;
  std::set<Side> faces;
  for (const CardId id : sample.ids()) {
    for (const Effect& effect : sample[id].effects) {
      used.insert(effect.verb);
      triggers.insert(effect.trigger);
      reaches.insert(effect.reach);
      targets.insert(effect.who.value_or(Who::anyone));
      if (effect.trigger == Trigger::action) actions.insert(effect.on);
      if (effect.verb == Verb::draw) decks.insert(effect.deck);
      if (effect.side) faces.insert(*effect.side);
    }
  }
  EXPECT_EQ(used.size(), verbs.words.size());
  EXPECT_EQ(targets.size(), whos.words.size());
  EXPECT_EQ(actions.size(), action_verbs.words.size() + 1);
  EXPECT_EQ(triggers.size(), 7);
  EXPECT_EQ(reaches.size(), 3);
  EXPECT_EQ(decks.size(), 3);
  EXPECT_EQ(faces.size(), 2);
}

}  // namespace
}  // namespace steward::commission
