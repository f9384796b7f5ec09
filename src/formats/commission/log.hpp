// A game of The Great Commission as people write it down. steward-commission-log(5) is the reference.
#pragma once

#include "formats/text_file.hpp"
#include "rules/commission/replay.hpp"

namespace steward::formats {

// House rules from outside the log. The log's own rules override `of_event`, and `given` overrides both.
struct OuterRules {
  HouseRules of_event;
  HouseRules given;
};

// Reads a log. Throws an Error, with its line, for a malformed log, a name that is not in the catalog, or a
// set-up that cannot be dealt. It does not check whether the moves are legal.
commission::Log read_commission_log(const TextFile& file, const commission::Catalog& catalog,
                                    const OuterRules& rules = {});

}  // namespace steward::formats
