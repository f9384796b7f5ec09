#include "app/interview.hpp"

#include <exception>

#include "base/error.hpp"
#include "base/names.hpp"
#include "views/diagnostics.hpp"

namespace steward::app {

namespace {

struct StepBack : std::exception {};
struct Stop : std::exception {};

}  // namespace

void Interview::run(const std::function<void()>& questions) {
  for (;;) {
    try {
      asked_ = 0;
      return questions();
    } catch (const StepBack&) {
      if (!answers_.empty()) answers_.pop_back();
      is_replaying_ = true;
    } catch (const Stop&) {
      return;
    }
  }
}

void Interview::ask(const std::string& prompt, const std::function<void(const std::string&)>& take) {
  if (asked_ < answers_.size()) return take(answers_[asked_++]);
  is_replaying_ = false;
  for (;;) {
    const std::string answer = dialogue_.ask(prompt + ' ').value_or("quit");
    if (card_key(answer) == "quit") throw Stop();
    if (card_key(answer) == "back") throw StepBack();
    try {
      take(answer);
      answers_.push_back(answer);
      ++asked_;
      return;
    } catch (const Error& error) {
      if (!dialogue_.is_live) throw;
      dialogue_.say(render(error, views::AsText{}));
    }
  }
}

void Interview::say(const std::string& text) const {
  if (!is_replaying_) dialogue_.say(text);
}

}  // namespace steward::app
