#pragma once

#include "rules/core/card_schema.hpp"

namespace steward::commission {

const GameSchema& card_schema();

}  // namespace steward::commission
