#include "cli/commands/timeline_deal.hpp"

#include "app/event/house_rules.hpp"
#include "app/timeline/deals.hpp"
#include "base/lists.hpp"
#include "base/prose.hpp"
#include "cli/commands/rules.hpp"
#include "rules/timeline/checklist.hpp"

namespace steward::cli {
namespace {

constexpr Texts stack_words{
    "STACK", "",
    "Each stack's letter and number of cards, as in B3 C2 D3 E5. Default: the cards in the catalog"};
constexpr Text stacks{"--stacks", "SIZES", "Another way to give the stacks, as in --stacks \"B3 C2 D3 E5\""};
constexpr Text sets{"--sets", "A,B", "Play with only these sets of cards from the catalog. Default: all"};
constexpr Text columns{"--columns", "N",
                       "The number of columns to deal, from 1 to 7. Default: 7, or fewer for a small deck"};
constexpr Text waste_piles{"--waste-piles", "N", "The number of Waste piles, from 1 to 5. Default: 1"};
constexpr Flag open_tableau{"--open-tableau", "Deal every card in the Tableau (the columns) face up"};
constexpr Flag same_letter{"--same-letter", "Also allow a card to be placed on another with the same letter"};

constexpr int usual_tries = 200;
constexpr Flag winnable{"--winnable",
                        "Find a deal that can be won, by trying one --seed number after another"};
constexpr Number tries{"--tries", 1, 1'000'000, "The most deals that --winnable may try. Default: 200"};
constexpr Flag reveal{"--reveal",
                      "Show the face-down cards too, so that you can lay out the deal with real cards"};

// Returns the house rules for the game. Options such as --columns each set the house rule of the same name.
HouseRules rules_of(const Call& call) {
  HouseRules rules = call.rules();
  for (const Text& option : {sets, columns, waste_piles}) {
    if (const auto value = call.get(option)) rules.set(option.name.substr(2), *value);
  }
  for (const Flag& option : {open_tableau, same_letter}) {
    if (call.has(option)) rules.set(option.name.substr(2), "true");
  }
  if (call.has(timeline_player)) return rules_to_record_under(call, events::EventGame::timeline).with(rules);
  return event_in_force(call, events::EventGame::timeline).rules.with(rules);
}

}  // namespace

std::vector<Parameter> timeline_deck_parameters(const std::vector<Parameter>& more) {
  return joined({stack_words, stacks, sets, columns, waste_piles, open_tableau, same_letter}, more);
}

std::vector<Parameter> timeline_deal_parameters(const std::vector<Parameter>& more) {
  return timeline_deck_parameters(joined({winnable, tries, reveal}, more));
}

std::vector<Parameter> timeline_setup_parameters() {
  return {sets, columns, waste_piles, open_tableau};
}

views::TimelineSetup timeline_setup(const Call& call) {
  return {timeline::checklist(rules_of(call))};
}

views::TimelineDeck timeline_deck(Call& call) {
  call.at_most_one_of({stack_words, stacks});
  const auto sizes = call.has(stack_words) ? join(call.get(stack_words), " ") : call.get(stacks);
  return app::timeline_deck(sizes, call.catalogs(), rules_of(call));
}

views::TimelineDeal timeline_deal(Call& call) {
  if (call.has(tries) && !call.has(winnable)) throw call.usage_error("--tries is only for --winnable");
  views::TimelineDeal deal{timeline_deck(call), call.seed()};
  if (call.has(winnable))
    deal = app::winnable_deal(deal.deck, deal.seed, call.get(tries).value_or(usual_tries));
  if (call.has(reveal)) deal.sight = views::Sight::all_cards;
  return deal;
}

}  // namespace steward::cli
