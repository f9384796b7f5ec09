// The one exception that stops a command. It is caught once, in cli/, and its kind is the exit code.
#pragma once

#include <exception>
#include <string>
#include <vector>

#include "base/diagnostic.hpp"

namespace steward {

class Error : public std::exception {
 public:
  enum class Kind {
    refused,    // understood, and the answer is no
    bad_input,  // wrong usage, or input that cannot be read
  };

  // `details` lists the single faults when the message sums up several.
  Error(Kind kind, Diagnostic cause, Diagnostics details = {}, Message advice = {})
      : kind_(kind), cause_(std::move(cause)), details_(std::move(details)), advice_(std::move(advice)) {}

  Kind kind() const { return kind_; }
  const Diagnostic& cause() const { return cause_; }
  const Diagnostics& details() const { return details_; }
  // Of a question: the part of its fix that is no way out.
  const Message& advice() const { return advice_; }
  const char* what() const noexcept override { return cause_.message.c_str(); }

  // The same error, blamed on a line of a file.
  Error at(Place place) const;
  // The same, unless it already has a place.
  Error or_at(Place place) const { return cause_.place.file.empty() ? at(std::move(place)) : *this; }
  // The same, with `change` applied to every fix in it.
  Error with_fixes(const std::function<void(Message&)>& change) const;
  // Whether an input is past one of limits.hpp. Code that collects errors and carries on must stop at these.
  bool is_limit() const { return cause_.code == "limit"; }

 private:
  Kind kind_;
  Diagnostic cause_;
  Diagnostics details_;
  Message advice_;
};

Error refused(std::string code, std::string message, Message fix, Diagnostics details = {});
Error bad_input(std::string code, std::string message, Message fix, Diagnostics details = {});

// One answer to a question. The command has no blanks, and works as it stands.
struct WayOut {
  std::string purpose;  // "correct round 1 instead"
  Suggestion command;   // a whole command, or options to add to the one that was typed
};

// The answer that lets the command go on as it was typed.
WayOut go_on(std::string purpose);
bool is_go_on(const Suggestion& way_out);

// The refusal of a command that is in doubt. A script is shown the ways out, and a person picks one. `advice`
// is for a way that takes more than one command.
Error question(std::string code, std::string message, std::vector<WayOut> ways_out, Message advice = {});

// The questions to which the user has answered "go on".
class Consent {
 public:
  static Consent to_everything();

  void give(const Error& question) { codes_.push_back(question.cause().code); }
  // Throws the question, unless it has that answer.
  void require(const Error& question) const;

 private:
  bool is_to_everything_ = false;
  std::vector<std::string> codes_;
};

// Runs `step`, and blames `place` for any Error that has no place yet.
template <class Step>
auto blaming(const Place& place, const Step& step) {
  try {
    return step();
  } catch (const Error& error) {
    throw error.or_at(place);
  }
}

}  // namespace steward
