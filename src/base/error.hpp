// The one exception that stops a command. It is caught once, in cli/, and its kind is the exit code.
#pragma once

#include <exception>
#include <string>

#include "base/diagnostic.hpp"

namespace steward {

class Error : public std::exception {
 public:
  enum class Kind {
    refused,    // understood, and the answer is no
    bad_input,  // wrong usage, or input that cannot be read
  };

  // `details` lists the single faults when the message sums up several.
  Error(Kind kind, Diagnostic cause, Diagnostics details = {})
      : kind_(kind), cause_(std::move(cause)), details_(std::move(details)) {}

  Kind kind() const { return kind_; }
  const Diagnostic& cause() const { return cause_; }
  const Diagnostics& details() const { return details_; }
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
};

Error refused(std::string code, std::string message, Message fix, Diagnostics details = {});
Error bad_input(std::string code, std::string message, Message fix, Diagnostics details = {});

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
