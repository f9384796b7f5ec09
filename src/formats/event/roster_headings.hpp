// Works out from its words what a heading of a sign-up sheet asks for, as in
// "What is your child's first name?"
#pragma once

#include <string_view>

namespace steward::formats {

struct Meaning {
  enum class Kind {
    nothing,
    aside,         // recognised, but never read: "Timestamp", "Email"
    others_name,   // the name of someone else, such as a parent or a school
    unclear_name,  // a name, but it is unclear whose: "Name of the one who is coming"
    name,
    first_name,
    last_name,
    group,
    division,
    age_group,
    age,
    birth_date,
    status,     // whose cells may say "Cancelled"
    attending,  // whose cells may also say "No"
    cancelled,  // whose cells may also say "Yes"
    table,
    seed,
    deck,
  };

  // Among headings of one kind, the one with the highest `rank` is used. These are the ranks of names:
  static constexpr int bare = 2;             // "Name"; one less for "Display name"
  static constexpr int child_word_rank = 4;  // "Camper"
  static constexpr int childs = 6;           // "Camper's name"; one less for "Camper's nickname"
  // For the other kinds, a heading that is exactly a keyword, such as "Division", has at least this rank.
  static constexpr int exact = 10;

  Kind kind = Kind::nothing;
  int rank = 0;
  int child = 0;  // Which of several children it asks about, as in "Child 2" or "Second child"; else 0.

  bool is_name() const { return kind == Kind::name || kind == Kind::first_name; }
};

Meaning meaning_of(std::string_view heading);

}  // namespace steward::formats
