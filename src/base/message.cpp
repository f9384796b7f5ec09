#include "base/message.hpp"

#include <algorithm>

namespace steward {

Message::Message() = default;
Message::Message(std::string text) : text_(std::move(text)) {}
Message::Message(const char* text) : text_(text) {}
Message::Message(Suggestion suggestion) : suggestions_{{0, std::move(suggestion)}} {}
Message::Message(const Message& other) = default;
Message::Message(Message&& other) noexcept = default;
Message& Message::operator=(const Message& other) = default;
Message& Message::operator=(Message&& other) noexcept = default;
Message::~Message() = default;
bool Message::operator==(const Message& other) const = default;

Message& Message::operator+=(const Message& more) {
  for (const auto& [offset, suggestion] : more.suggestions_)
    suggestions_.emplace_back(text_.size() + offset, suggestion);
  text_ += more.text_;
  return *this;
}

void Message::set_event(const std::string& event) {
  for (auto& [offset, suggestion] : suggestions_) suggestion.event = event;
}

bool Message::has_command() const {
  return std::ranges::any_of(suggestions_, [](const auto& one) { return !one.second.command.empty(); });
}

std::vector<Suggestion> Message::ways_out() const {
  std::vector<Suggestion> ways;
  for (const auto& [offset, suggestion] : suggestions_) {
    if (!suggestion.purpose.empty()) ways.push_back(suggestion);
  }
  return ways;
}

std::string Message::text(const Spell& spell) const {
  std::string whole;
  std::size_t done = 0;
  for (const auto& [offset, suggestion] : suggestions_) {
    const char* quote = suggestion.command.empty() ? "" : "`";
    whole.append(text_, done, offset - done).append(quote);
    whole.append(spell ? spell(suggestion) : suggestion.command).append(quote);
    done = offset;
  }
  return whole.append(text_, done);
}

Message operator+(Message message, const Message& more) {
  message += more;
  return message;
}

}  // namespace steward
