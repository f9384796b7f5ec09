#pragma once

#include "rules/core/card_schema.hpp"

namespace steward::history {

const GameSchema& card_schema();

}  // namespace steward::history
