#include "base/suggestion.hpp"

namespace steward {

Operand blank(std::string what) {
  Operand operand(std::move(what));
  operand.is_blank = true;
  return operand;
}

Suggestion Suggestion::with(std::string option, std::optional<Operand> value) const {
  Suggestion longer = *this;
  longer.options.push_back({std::move(option), std::move(value)});
  return longer;
}

Suggestion Suggestion::in_division(const std::optional<std::string>& division) const {
  return division ? with("division", *division) : *this;
}

Suggestion suggest(std::string command, std::vector<Operand> arguments) {
  return {std::move(command), std::move(arguments)};
}

Suggestion option(std::string name, std::optional<Operand> value) {
  return Suggestion().with(std::move(name), std::move(value));
}

}  // namespace steward
