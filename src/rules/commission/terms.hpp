// The basic types of The Great Commission, and their names.
#pragma once

#include <cstdint>
#include <vector>

#include "base/keywords.hpp"

namespace steward::commission {

enum class CardType { person, named_person, activity, trouble, blessing, event, location };
inline constexpr auto card_types =
    keywords<CardType>("person", "named-person", "activity", "trouble", "blessing", "event", "location");
inline constexpr auto card_titles =
    keywords<CardType>("Person", "Named Person", "Activity", "Trouble", "Blessing", "Event", "Location");
inline constexpr auto card_plurals = keywords<CardType>("People", "Named People", "Activities", "Troubles",
                                                        "Blessings", "Events", "Locations");

enum class Ethnicity { jewish, gentile };
inline constexpr auto ethnicities = keywords<Ethnicity>("jewish", "gentile");

enum class BlessingKind { intervention, gifting, miracle };
inline constexpr auto blessing_kinds = keywords<BlessingKind>("intervention", "gifting", "miracle");

enum class Period { early, later };
inline constexpr auto periods = keywords<Period>("early", "later");
inline constexpr auto period_titles = keywords<Period>("Early Days", "Later Years");

enum class Tone { good, bad };
inline constexpr auto tones = keywords<Tone>("good", "bad");

enum class Side { standard, challenge };
inline constexpr auto sides = keywords<Side>("standard", "challenge");
inline constexpr auto side_titles = keywords<Side>("Standard", "Challenge");

enum class Action { outreach, discernment, intercession, prayer, recovery, send };
// The Actions as they are spelt in card effects and logs.
inline constexpr auto action_verbs =
    keywords<Action>("outreach", "discern", "intercede", "pray", "recover", "send");
inline constexpr auto action_titles =
    keywords<Action>("Outreach", "Discernment", "Intercession", "Prayer", "Recovery", "Send");

// The upper limit for any number on a card.
inline constexpr int largest_value = 99;

// Identifies a card within one Catalog. All copies of a card share the id.
enum class CardId : std::uint32_t {};

// A pile of cards, with the top card first.
using Pile = std::vector<CardId>;

}  // namespace steward::commission
