#include "tournament/people/answers.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "base/names.hpp"
#include "base/prose.hpp"
#include "base/short_names.hpp"

namespace steward::tournament {
namespace {

// The short answer `--same KNOWN` is offered unless another new name resembles KNOWN too.
Error question_about(const Resemblance& doubt, const std::map<std::string, int>& claims) {
  constexpr std::size_t most_choices = 5;
  std::vector<WayOut> ways;
  for (const std::string& known : doubt.known) {
    if (ways.size() == most_choices) break;
    ways.push_back(
        {"take them as " + known, option("same", claims.at(known) == 1 ? known : doubt.name + '=' + known)});
  }
  ways.push_back({"take them as another child", option("different", doubt.name)});
  return question(similar_names, fmt::format("{} may be {}", in_quotes(doubt.name), or_list(doubt.known)),
                  std::move(ways))
      .at(doubt.place);
}

}  // namespace

Answers Answers::unasked() {
  Answers answers(Consent::to_everything());
  answers.can_be_asked_ = false;
  return answers;
}

bool Answers::says_same(const std::string& known) {
  if (consent_.same.empty() || std::ranges::count(consent_.same, person_key(known), person_key) == 0)
    return false;
  used_.insert(person_key(known));
  return true;
}

std::optional<std::string> Answers::named_for(const std::string& name) {
  for (const std::string& answer : consent_.same) {
    const std::size_t equals = answer.find('=');
    if (equals != std::string::npos && person_key(answer.substr(0, equals)) == person_key(name) &&
        says_same(answer))
      return tidy(answer.substr(equals + 1));
  }
  return std::nullopt;
}

bool Answers::says_different(const std::string& name) const {
  return std::ranges::count(consent_.different, person_key(name), person_key) > 0;
}

void Answers::settle(const std::string& known) {
  for (const std::string& answer : consent_.same) {
    const std::string meant = answer.substr(answer.find('=') + 1);
    if (plain_key(split_tag(meant).first) == plain_key(split_tag(known).first)) says_same(answer);
  }
}

std::vector<std::string> Answers::unused() const {
  std::vector<std::string> rest = consent_.same;
  std::erase_if(rest, [&](const std::string& answer) { return used_.contains(person_key(answer)); });
  return rest;
}

void Answers::require_used() const {
  if (unused().empty()) return;
  const std::string answer = unused().front();
  const std::size_t equals = answer.find('=');
  throw bad_input(
      "unused-answer",
      equals == std::string::npos ? "no new name resembles a known one called " + in_quotes(answer)
                                  : "there is no new name " + in_quotes(answer.substr(0, equals)),
      "check its spelling; for two names that are not alike, write " + option("same", "NEW=KNOWN"));
}

Error who_is_it(const std::vector<Resemblance>& doubts) {
  constexpr std::size_t most_listed = 30;
  std::map<std::string, int> claims;
  for (const Resemblance& doubt : doubts) {
    for (const std::string& known : doubt.known) ++claims[known];
  }
  Diagnostics others;
  for (std::size_t i = 1; i < std::min(doubts.size(), most_listed); ++i)
    others.add(question_about(doubts[i], claims).cause());
  return {Error::Kind::refused, question_about(doubts.front(), claims).cause(), others};
}

}  // namespace steward::tournament
