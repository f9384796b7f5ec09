#include "tournament/past/slips.hpp"

#include <gtest/gtest.h>

#include "support/events.hpp"

namespace steward::tournament {
namespace {

using namespace steward::testing;

// Returns the question that the rows raise, or "" if there is none.
std::string question_in(std::vector<MatchRow> rows) {
  Answers answers{Consent()};
  try {
    correct_slips(rows, answers);
  } catch (const Error& question) {
    return question.cause().message;
  }
  return "";
}

TEST(Slips, TheRarerSpellingIsAskedAboutInAnyRound) {
  EXPECT_EQ(question_in({played(1, "Abyb", "Ben"), played(2, "Abby", "Ben"), played(3, "Abby", "Ben")}),
            "\"Abyb\" may be Abby");
  EXPECT_EQ(question_in({played(3, "Jose", ""), played(2, "José", "Ben"), played(1, "José", "Ben")}),
            "\"Jose\" may be José");
}

TEST(Slips, AnAnswerCorrectsTheRows) {
  std::vector rows{played(1, "Abby", "Ben"), played(2, "Ben", "Abyb"), played(3, "Abby", "Ben")};
  Consent consent;
  consent.same = {"Abby"};
  Answers answers(consent);
  correct_slips(rows, answers);
  EXPECT_EQ(rows[1].names[1], "Abby");
}

TEST(Slips, PlayersOfOneRoundAreTwoPeople) {
  EXPECT_EQ(question_in({played(1, "Anna", "Ben"), played(2, "Anna", "Ben"), played(2, "Anne", "")}), "");
}

TEST(Slips, ALatecomerWithAnotherNameIsNoSlip) {
  EXPECT_EQ(question_in({played(1, "Abby", "Ben"), played(2, "Chloe", "Ben")}), "");
}

TEST(Slips, PlayersOfTwoDivisionsAreTwoPeople) {
  std::vector rows{played(1, "Anna", "Ben"), played(1, "Chloe", "Dev"), played(2, "Anne", "Dev")};
  rows[0].division = "Juniors";
  rows[1].division = rows[2].division = "Seniors";
  EXPECT_EQ(question_in(rows), "");
}

}  // namespace
}  // namespace steward::tournament
