// What a heading of a sign-up sheet asks for, judged by its words: "What is your child's first name?"
#pragma once

#include <string_view>

namespace steward::formats {

struct Meaning {
  enum class Kind {
    nothing,
    aside,         // known, and never read: "Timestamp", "Email"
    others_name,   // a parent's, a church's
    unclear_name,  // "Name of the one who is coming"
    name,
    first_name,
    last_name,
    group,
    division,
    age_group,
    age,
    table,
    seed,
    deck,
  };

  // Among headings of one kind, the highest is taken. For names:
  static constexpr int bare = 2;        // "Name"; one less for "Display name"
  static constexpr int lone_child = 4;  // "Camper"
  static constexpr int childs = 6;      // "Camper's name"; one less for "Camper's nickname"
  // For the rest, a heading that is just the word has at least:
  static constexpr int exact = 10;

  Kind kind = Kind::nothing;
  int rank = 0;

  bool is_name() const { return kind == Kind::name || kind == Kind::first_name; }
};

Meaning meaning_of(std::string_view heading);

}  // namespace steward::formats
