#include "rules/history/card_schema.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/format.h>

#include "base/names.hpp"
#include "base/prose.hpp"
#include "rules/core/card_record.hpp"
#include "rules/history/catalog.hpp"
#include "rules/history/label.hpp"
#include "rules/history/saints_numbers.hpp"

namespace steward::history {
namespace {

// The checks that span several cards, such as whether each stack is complete.

struct Story {
  Label label;
  const CardRecord* record = nullptr;
};

struct Stories {
  std::map<Letter, std::vector<Story>> stacks;
  // False if some story card has no valid label. Gaps are then not reported as errors, because that card may
  // be the one that seems to be missing.
  bool all_placed = true;
};

Stories stories_of(const CardSet& set) {
  Stories stories;
  for (const CardRecord& record : set.cards) {
    if (record.type == "role" || record.type == "artifact") continue;
    const auto label = label_of(record);
    if (label) stories.stacks[label->stack].push_back({*label, &record});
    stories.all_placed = stories.all_placed && label;
  }
  return stories;
}

// Returns the size that most of a stack's cards state, so that the error is reported on the card that
// differs.
int agreed_size(const std::vector<Story>& stack) {
  std::map<int, int> votes;
  for (const Story& story : stack) ++votes[story.label.of];
  return std::ranges::max(stack, {}, [&](const Story& story) { return votes[story.label.of]; }).label.of;
}

class StackChecker {
 public:
  StackChecker(const CardSet& set, Diagnostics& found)
      : set_(set), stories_(stories_of(set)), found_(found) {}

  void run() {
    for (const auto& [letter, stack] : stories_.stacks) check_stack(to_string(letter), stack);
    for (const CardRecord& record : set_.cards) {
      if (record.type == "story") check_letter(record);
      if (record.type == "role") check_role(record);
    }
  }

 private:
  void check_letter(const CardRecord& story) {
    if (story.list("stack").size() != 1 || parse_letter(story.text("stack"))) return;
    found_.error("bad-value", story.place_of("stack"),
                 fmt::format("{}: stack is {}", story.name, in_quotes(story.text("stack"))),
                 "use one letter from A to Z");
  }

  void check_stack(const std::string& letter, const std::vector<Story>& stack) {
    const int size = agreed_size(stack);
    const int errors_before = found_.count(Severity::error);
    std::map<int, const CardRecord*> taken;
    for (const auto& [label, record] : stack) {
      const std::string is = fmt::format("{} is {}", record->name, to_string(label));
      if (label.of != size) {
        found_.error("stack-clash", record->place_of("of"),
                     fmt::format("{}, but stack {} is otherwise of {}", is, letter, size),
                     "give every card of a stack the same `of`");
      } else if (label.position > size) {
        found_.error("unplayable-card", record->place_of("position"),
                     fmt::format("{}, which is past the end of its stack, so it can never be played", is),
                     fmt::format("use a position from 1 to {}, or raise `of`", size));
      } else if (const auto [first, fresh] = taken.emplace(label.position, record); !fresh) {
        found_.error(
            "stack-clash", record->place_of("position"),
            fmt::format("{}, as is {} at {}", is, first->second->name, to_string(first->second->place)),
            "correct the stack or the position of one of them");
      }
    }
    // A misplaced card also leaves a gap, which is not reported as a second fault.
    if (found_.count(Severity::error) > errors_before) return;
    std::vector<std::string> missing;
    for (int position = 1; position <= size; ++position) {
      if (!taken.contains(position))
        missing.push_back(to_string({stack.front().label.stack, position, size}));
    }
    if (missing.empty()) return;
    absent("stack-gap", stack.front().record->place,
           fmt::format("stack {} has no {}", letter, or_list(missing)), "it can never be completed");
  }

  void check_role(const CardRecord& role) {
    const Place place = role.place_of("stacks");
    std::set<Letter> listed;
    for (const std::string& text : role.list("stacks")) {
      const std::vector<Letter> letters = parse_letters(text);
      if (letters.empty()) {
        found_.error("bad-value", place, fmt::format("{}: stacks lists {}", role.name, in_quotes(text)),
                     "use letters from A to Z, as in [B, C]");
      }
      for (const Letter letter : letters) {
        const std::string lists = fmt::format("{}: stacks lists {}", role.name, to_string(letter));
        if (!listed.insert(letter).second) {
          found_.error("duplicate-reference", place, lists + " twice", "list each stack once");
        } else if (!stories_.stacks.contains(letter)) {
          absent("unknown-stack", place, lists + ", which has no cards", "the role's bonus can never be won");
        }
      }
    }
  }

  void absent(std::string code, const Place& place, const std::string& what, std::string_view consequence) {
    if (set_.partial)
      return found_.unchecked(place, what + " in this partial catalog", "add what is missing");
    if (!stories_.all_placed) return;
    found_.error(std::move(code), place, fmt::format("{}, so {}", what, consequence),
                 "add what is missing, or mark the catalog `partial: true`");
  }

  const CardSet& set_;
  Stories stories_;
  Diagnostics& found_;
};

void review_story(const Story& story, const CardRecord& first_of_stack, Diagnostics& found) {
  const auto& [label, record] = story;
  if (const auto named = parse_label(record->name); named && named->of != 0 && *named != label) {
    found.warning("misleading-name", record->place,
                  fmt::format("the card named {} is {}", record->name, to_string(label)),
                  "make the name and the fields agree");
  }
  const std::string_view set = record->text("set");
  const std::string_view first_set = first_of_stack.text("set");
  if (!set.empty() && !first_set.empty() && card_key(set) != card_key(first_set)) {
    found.warning("split-stack", record->place_of("set"),
                  fmt::format("{} is in the set {}, but {} of the same stack is in {}", record->name,
                              in_quotes(set), first_of_stack.name, in_quotes(first_set)),
                  "keep a stack in one set; a TIMELINE deal from either set takes the whole stack");
  }
}

// Warns if the catalog has roles or artifacts, but too few cards to set up SAINTS. TIMELINE does not use
// them, so they could never be played.
void review_supply(const CardSet& set, Diagnostics& found) {
  const auto for_saints = std::ranges::find_if(
      set.cards, [](const CardRecord& card) { return card.type == "role" || card.type == "artifact"; });
  if (set.partial || for_saints == set.cards.end()) return;
  const auto roles = std::ranges::count(set.cards, "role", &CardRecord::type);
  const auto cards = std::ssize(set.cards) - roles;
  constexpr int fewest_cards = saints::fewest_players * saints::cards_dealt;
  if (roles >= saints::fewest_players && cards >= fewest_cards) return;
  found.warning(
      "unplayable-card", for_saints->place,
      fmt::format("{} can never be played: SAINTS needs {} roles and {} other cards, and the catalog "
                  "has {} and {}",
                  for_saints->name, saints::fewest_players, fewest_cards, roles, cards),
      "add what is missing, or mark the catalog `partial: true`");
}

// Reports gaps and clashes in stacks, positions beyond the end of a stack, and roles that name missing
// stacks.
void check_stacks(const CardSet& set, Diagnostics& found) {
  StackChecker(set, found).run();
}

// Warns of cards that no game of SAINTS can use, stacks that are split between sets, and misleading names.
void review_cards(const CardSet& set, Diagnostics& found) {
  for (const auto& [letter, stack] : stories_of(set).stacks) {
    for (const Story& story : stack) review_story(story, *stack.front().record, found);
  }
  review_supply(set, found);
}

}  // namespace

const GameSchema& card_schema() {
  using enum FieldSchema::Kind;
  using enum FieldSchema::Need;
  const auto question = [](std::string_view name) {
    return FieldSchema{.name = name, .kind = text, .need = optional, .affects_play = false};
  };
  static const GameSchema schema{
      .types = {{"story",
                 {{"stack", text},
                  {"position", number, required, 1, largest_stack},
                  {"of", number, required, 1, largest_stack}}},
                {"role",
                 {{"stacks", texts, required, 1, 26}, {"artifact", cards, optional, 1, 1, {"artifact"}}}},
                {"artifact", {}}},
      .on_any_card = {question("trivia.green"), question("trivia.yellow"), question("trivia.orange"),
                      question("trivia.red")},
      .check = check_stacks,
      .review = review_cards};
  return schema;
}

}  // namespace steward::history
