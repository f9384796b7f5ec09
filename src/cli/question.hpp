// Puts a refusal's ways out to a person, as numbered choices.
#pragma once

#include <optional>

#include "base/error.hpp"
#include "views/view.hpp"

namespace steward::cli {

// Returns the way out that was picked. Any other answer picks none.
std::optional<Suggestion> ask(const Error& question, const views::Style& style);

}  // namespace steward::cli
