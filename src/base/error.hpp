// The one exception type that stops a command. It is caught in cli/, where its kind decides the exit code.
#pragma once

#include <exception>
#include <string>
#include <vector>

#include "base/diagnostic.hpp"

namespace steward {

class Error : public std::exception {
 public:
  enum class Kind {
    refused,    // the request was understood, but is not allowed
    bad_input,  // wrong usage, or input that cannot be read
  };

  // `details` lists the individual problems when the message summarises several.
  Error(Kind kind, Diagnostic cause, Diagnostics details = {}, Message advice = {})
      : kind_(kind), cause_(std::move(cause)), details_(std::move(details)), advice_(std::move(advice)) {}

  Kind kind() const { return kind_; }
  const Diagnostic& cause() const { return cause_; }
  const Diagnostics& details() const { return details_; }
  // For an error made by question(), returns the part of the fix that is not one of the selectable answers.
  const Message& advice() const { return advice_; }
  const char* what() const noexcept override { return cause_.message.c_str(); }

  // Returns a copy of this error, located at `place`.
  Error at(Place place) const;
  // Like at(), but keeps the error's place if it already has one.
  Error or_at(Place place) const { return cause_.place.file.empty() ? at(std::move(place)) : *this; }
  // Returns a copy of this error, with `change` applied to every fix in it.
  Error with_fixes(const std::function<void(Message&)>& change) const;
  // Returns whether the input exceeded a limit, such as those in limits.hpp. Code that collects errors and
  // carries on must stop at such an error.
  bool is_limit() const { return cause_.code == "limit"; }

 private:
  Kind kind_;
  Diagnostic cause_;
  Diagnostics details_;
  Message advice_;
};

Error refused(std::string code, std::string message, Message fix, Diagnostics details = {});
Error bad_input(std::string code, std::string message, Message fix, Diagnostics details = {});

// One answer to a question. Its command has no placeholders, so it can be run as it is.
struct WayOut {
  std::string purpose;  // "correct round 1 instead"
  Suggestion command;   // a whole command, or options to add to the one that was typed
};

// Returns the answer that lets the command continue as it was typed, by adding --force.
WayOut go_on(std::string purpose);
bool is_go_on(const Suggestion& way_out);

// Returns the Error that stops a command to ask the user what they meant. A script is shown the possible
// answers (`ways_out`), and a person at a terminal picks one. `advice` describes a solution that takes more
// than one command.
Error question(std::string code, std::string message, std::vector<WayOut> ways_out, Message advice = {});

// The answers that the user has given to a command's questions.
class Consent {
 public:
  // The values of --same and --different, which answer the questions about names.
  std::vector<std::string> same;
  std::vector<std::string> different;
  static Consent to_everything();

  void give(const Error& question) { codes_.push_back(question.cause().code); }
  // Returns whether the question with this code has been answered with "go on".
  bool covers(std::string_view code) const;
  // Throws the question, unless the user has already answered it with "go on".
  void require(const Error& question) const;

 private:
  bool is_to_everything_ = false;
  std::vector<std::string> codes_;
};

// Runs `step` and returns its result. An Error that has no place yet is rethrown with `place`.
template <class Step>
auto blaming(const Place& place, const Step& step) {
  try {
    return step();
  } catch (const Error& error) {
    throw error.or_at(place);
  }
}

}  // namespace steward
