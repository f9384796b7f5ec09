#pragma once

#include <functional>
#include <string>
#include <vector>

#include "base/suggestion.hpp"

namespace steward {

using Spell = std::function<std::string(const Suggestion&)>;

// A sentence that may hold suggestions: "bring them back with " + suggest("player reinstate", {7}).
class Message {
 public:
  Message();
  Message(std::string text);
  Message(const char* text);
  Message(Suggestion suggestion);
  // Out of line, as nearly every source file would otherwise compile them.
  Message(const Message& other);
  Message(Message&& other) noexcept;
  Message& operator=(const Message& other);
  Message& operator=(Message&& other) noexcept;
  ~Message();

  Message& operator+=(const Message& more);
  // Points each suggested command at this event.
  void aim_at(const std::string& event);

  bool has_command() const;
  // The suggestions that the user can pick and run as they stand.
  std::vector<Suggestion> ways_out() const;
  bool empty() const { return text_.empty() && suggestions_.empty(); }
  // Whole commands stand between backticks. Without `spell`, only their names do.
  std::string text(const Spell& spell = {}) const;

  bool operator==(const Message& other) const;

 private:
  std::string text_;
  std::vector<std::pair<std::size_t, Suggestion>> suggestions_;  // each with its offset in the text
};

Message operator+(Message message, const Message& more);

}  // namespace steward
