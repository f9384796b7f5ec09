// Text for the user that can contain suggested commands, which are formatted only when it is shown.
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
  // These are defined out of line, as nearly every source file would otherwise compile them.
  Message(const Message& other);
  Message(Message&& other) noexcept;
  Message& operator=(const Message& other);
  Message& operator=(Message&& other) noexcept;
  ~Message();

  Message& operator+=(const Message& more);
  // Sets the event that each suggested command applies to.
  void set_event(const std::string& event);

  bool has_command() const;
  // Returns the suggestions that are answers to a question, which the user can pick and run as they are.
  std::vector<Suggestion> ways_out() const;
  bool empty() const { return text_.empty() && suggestions_.empty(); }
  // Returns the text, with each suggestion formatted by `spell` and each whole command put between backticks.
  // Without `spell`, only the commands' names are written.
  std::string text(const Spell& spell = {}) const;

  bool operator==(const Message& other) const;

 private:
  std::string text_;
  std::vector<std::pair<std::size_t, Suggestion>> suggestions_;  // each with its offset in the text
};

Message operator+(Message message, const Message& more);

}  // namespace steward
