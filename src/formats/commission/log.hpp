// A game of The Great Commission as people write it down. steward-commission-log(5) is the reference.
#pragma once

#include "formats/text_file.hpp"
#include "rules/commission/replay.hpp"

namespace steward::formats {

// A log's own house rules lie between these.
struct RulesAround {
  HouseRules of_event;
  HouseRules given;
};

// Throws an Error, with its line, for a log of the wrong shape, a name that is not in the catalog, or a
// set-up that cannot be dealt. Whether the moves are legal is not its affair.
commission::Log read_commission_log(const TextFile& file, const commission::Catalog& catalog,
                                    const RulesAround& rules = {});

}  // namespace steward::formats
