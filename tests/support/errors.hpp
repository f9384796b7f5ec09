#pragma once

#include <fstream>

#include <gtest/gtest.h>

#include "base/error.hpp"
#include "host/system.hpp"

namespace steward::testing {

// Lets scripts/test check that every code of a refusal was provoked.
inline void log_code(const Error& error) {
  if (const auto log = host::environment("STEWARD_TEST_CODES"))
    std::ofstream(*log, std::ios::app) << error.cause().code + '\n';
}

// What `action` throws. The test fails if it throws nothing.
template <class Action>
Diagnostic error_of(const Action& action) {
  try {
    action();
  } catch (const Error& error) {
    log_code(error);
    return error.cause();
  }
  ADD_FAILURE() << "expected an error";
  return {};
}

inline ::testing::AssertionResult mentions(const Message& message, std::string_view part) {
  const std::string text = message.text();
  if (text.find(part) != std::string::npos) return ::testing::AssertionSuccess();
  return ::testing::AssertionFailure() << '"' << text << "\" does not mention \"" << part << '"';
}

}  // namespace steward::testing
