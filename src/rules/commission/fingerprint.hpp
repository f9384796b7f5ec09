// A fingerprint is equal for games that began with the same cards under the same rules, whoever played. It is
// stored, so it must be made the same way in every release.
#pragma once

#include <string>
#include <vector>

#include "base/random.hpp"
#include "rules/commission/deal.hpp"
#include "rules/commission/setup.hpp"

namespace steward::commission {

// `cards` names every card of the deal in order, and is empty where there is no catalog.
std::string fingerprint(const Setup& setup, Seed seed, const std::vector<std::string>& cards = {});

// Returns the set-up with the Leaders and Locations that were dealt.
Setup as_dealt(Setup setup, const Deal& deal, const Catalog& catalog);

// Returns the names of the deal's cards, in the order that `fingerprint` takes.
std::vector<std::string> cards_of(const Deal& deal, const Catalog& catalog);

}  // namespace steward::commission
