// What the fields of single cards cannot show: whether the cards fit together.
#pragma once

#include "rules/core/card_record.hpp"

namespace steward::history {

// Gaps and clashes in stacks, cards outside their stack, and roles that name missing stacks.
void check_stacks(const CardSet& set, Diagnostics& found);

// Cards that no game of SAINTS can use, and stacks and names that would mislead.
void review_cards(const CardSet& set, Diagnostics& found);

}  // namespace steward::history
