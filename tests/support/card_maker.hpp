// Makes up numbered cards with seeded fields.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "base/random.hpp"
#include "rules/core/card_record.hpp"

namespace steward::testing {

class CardMaker {
 protected:
  explicit CardMaker(Seed seed) : random_(seed) {}

  Random& random() { return random_; }
  const CardSet& cards() const { return set_; }

  using Fields = std::vector<CardField>;

  int between(int least, int most) { return least + static_cast<int>(random_.below(most - least + 1)); }
  CardField value(int least, int most) { return {"value", {std::to_string(between(least, most))}}; }
  static CardField kind(int index) {
    return {"resource_type", {std::string(1, static_cast<char>('a' + index))}};
  }
  CardField kind() { return kind(between(0, 6)); }

  CardField some(const char* field, const char* type, int count) {
    std::vector<std::string> names = names_[type];
    random_.shuffle(names);
    names.resize(count);
    return {field, names};
  }

  template <class MakeFields>
  void add(const std::string& type, int count, const MakeFields& fields) {
    for (int i = 0; i < count; ++i) {
      names_[type].push_back(type + ' ' + std::to_string(set_.cards.size()));
      set_.cards.push_back({.name = names_[type].back(), .type = type, .fields = fields()});
    }
  }

 private:
  Random random_;
  CardSet set_;
  std::map<std::string, std::vector<std::string>> names_;
};

}  // namespace steward::testing
