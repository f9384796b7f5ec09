#pragma once

#include "rules/core/card_schema.hpp"

namespace steward::revival {

const GameSchema& card_schema();

}  // namespace steward::revival
