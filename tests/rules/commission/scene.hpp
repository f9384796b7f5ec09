// Small games dealt by hand, so that a test names every card that turns up.
#pragma once

#include <fmt/format.h>

#include "base/prose.hpp"
#include "formats/commission/log.hpp"
#include "rules/commission/cards.hpp"
#include "support/errors.hpp"

namespace steward::testing {

// Each church has One to Five, whose numbers all equal their names, and a Leader of 3s. R6 has Resistance 6.
inline constexpr const char* scene_cards = R"(
- {name: Lead, type: named-person, faith: 3, wisdom: 3, recovery_cost: 3, ethnicity: jewish, copies: 3}
- {name: One, type: person, faith: 1, wisdom: 1, resistance: 1, recovery_cost: 1, ethnicity: jewish, copies: 30}
- {name: Two, type: person, faith: 2, wisdom: 2, resistance: 2, recovery_cost: 2, ethnicity: gentile, copies: 9}
- {name: Three, type: person, faith: 3, wisdom: 3, resistance: 3, recovery_cost: 3, ethnicity: jewish, copies: 9}
- {name: Four, type: person, faith: 4, wisdom: 4, resistance: 4, recovery_cost: 4, ethnicity: gentile, copies: 9,
   keywords: [elder]}
- {name: Five, type: person, faith: 5, wisdom: 5, resistance: 5, recovery_cost: 5, ethnicity: jewish, copies: 9}
- {name: R6, type: person, faith: 0, wisdom: 0, resistance: 6, recovery_cost: 0, ethnicity: jewish, copies: 9}
- {name: Blank, type: activity, copies: 20}
- {name: Town, type: location, copies: 3}
- {name: Doubt, type: trouble, faith: 3, copies: 9}
- {name: Muddle, type: trouble, wisdom: 3, copies: 9}
- {name: Wonder, type: blessing, kind: miracle, copies: 2}
)";

struct Scene {
  std::string cards;  // more of them
  // The first player's sixth member, Activity and Location.
  std::string member = "One";
  std::string hand = "Blank";
  std::string location = "Town";
  int players = 1;
  std::string options = "learning: true";

  // The catalog lives as long as the result.
  struct Played {
    std::shared_ptr<const commission::Catalog> catalog;
    commission::Replay replay;

    const commission::Table& table() const { return replay.referee.table(); }
    const commission::Church& church(std::size_t seat = 0) const { return table().churches.at(seat); }
    int spirit(std::size_t seat = 0) const { return church(seat).spirit; }
    std::string names(const commission::Pile& pile) const { return join(catalog->names(pile), " "); }

    template <class Row>
    std::string names(const Row& row) const {
      commission::Pile pile;
      for (const auto& item : row) pile.push_back(item.card);
      return names(pile);
    }

    // The members in one state, in the order they lie.
    std::string who_is(commission::Readiness readiness, std::size_t seat = 0) const {
      auto members = church(seat).members;
      std::erase_if(members, [&](const commission::Member& one) { return one.readiness != readiness; });
      return names(members);
    }
  };

  // `rounds` is the inside of a YAML flow list.
  Played play(const std::string& rounds) const {
    const auto catalog = std::make_shared<const commission::Catalog>(commission_catalog(scene_cards + cards));
    std::string log = options + "\nplayers:\n";
    for (int seat = 0; seat < players; ++seat) {
      log += fmt::format(
          "- {{name: {}, leader: Lead, location: {}, hand: {}, members: [One, Two, Three, Four, Five, "
          "{}]}}\n",
          std::array{"Ann", "Ben", "Cy"}.at(seat), seat == 0 ? location : "Town", seat == 0 ? hand : "Blank",
          seat == 0 ? member : "One");
    }
    log += "rounds: [" + rounds + "]\n";
    return {catalog, commission::replay(formats::read_commission_log({"log.yaml", log}, *catalog), *catalog)};
  }

  // The Actions phase of round 1.
  Played act(const std::string& moves) const { return play("{actions: [" + moves + "]}"); }

  // The message and the rule of what is refused.
  std::string refusal(const std::string& rounds) const {
    const Diagnostic error = error_of([&] { play(rounds); });
    return error.message + " / " + error.fix.text();
  }
  std::string act_refusal(const std::string& moves) const { return refusal("{actions: [" + moves + "]}"); }
};

inline const Scene alone;

}  // namespace steward::testing
