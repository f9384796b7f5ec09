#include "formats/event/roster_columns.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/format.h>

#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "formats/contacts.hpp"
#include "formats/event/ages.hpp"
#include "formats/event/roster_headings.hpp"
#include "formats/tables/columns.hpp"

namespace steward::formats {
namespace {

using Kind = Meaning::Kind;
using Positions = std::vector<std::size_t>;

bool is_personal(std::string_view cell) {
  return has_contact(cell) || parse_ages(cell);
}

// Returns a column's letter and heading, for a message. A heading that looks like personal data is left out,
// because the supposed header may be someone's answers.
std::string column_label(const Grid::Row& header, std::size_t column) {
  const std::string heading = tidy(header[column]);
  return column_letters(column) + (is_personal(heading) ? "" : ' ' + in_quotes(heading));
}

Error unclear_column_error(const HeadedGrid& grid, RosterField field, const std::string& why,
                           const Positions& likely = {}) {
  const Grid::Row& header = grid.headings();
  std::vector<std::string> labels;
  for (std::size_t column = 0; column < header.width(); ++column) {
    if (!trim(header[column]).empty()) labels.push_back(column_label(header, column));
  }
  const auto choice = [&](const std::string& column) {
    return option("column", fmt::format("{}={}", roster_fields[field], column));
  };
  Message fix = "add ";
  for (const std::size_t& column : likely)
    fix += (&column == &likely.front() ? "" : " or ") + choice(column_letters(column));
  if (likely.empty()) fix += choice("LETTER") + " with that column's letter";
  if (field == RosterField::name && likely.empty())
    fix +=
        ", twice for a first and a last name; if this line is a player, put a header such as name,group "
        "above it";
  return bad_input("unclear-column", fmt::format("{}; the headings are {}", why, join(labels, ", ")), fix)
      .at(grid.grid->at(header));
}

Error several(const HeadedGrid& grid, RosterField field, const Positions& columns) {
  return unclear_column_error(grid, field,
                              fmt::format("the {} could be in column {}", roster_fields[field],
                                          or_list(mapped(columns, column_letters))),
                              columns);
}

class Chooser {
 public:
  Chooser(const HeadedGrid& grid, const std::vector<ColumnChoice>& choices)
      : grid_(grid), choices_(choices), meanings_(mapped(grid.headings().cells(), meaning_of)) {
    for (std::size_t column = 0; column < meanings_.size(); ++column) refine_meaning(column);
    for (const ColumnChoice& choice : choices) {
      if (!choice.heading.empty()) meanings_[position_of(choice)] = {};
    }
  }

  RosterColumns choose(WithAges ages) const {
    using enum RosterField;
    RosterColumns columns{is_chosen(name) ? chosen_names() : names()};
    const auto age_column =
        ages == WithAges::yes ? find(age, {Kind::age, Kind::age_group, Kind::birth_date}) : std::nullopt;
    if (ages == WithAges::yes && !age_column && !is_sibling_)
      throw unclear_column_error(grid_, age, "no column is clearly the age");
    const auto division_column = ages == WithAges::yes ? find(division, {Kind::division})
                                                       : find(division, {Kind::division, Kind::age_group});
    columns.division_is_optional =
        division_column && !is_chosen(division) && meanings_[*division_column].rank < Meaning::exact;
    append(columns.picks, {{"group", find(group, {Kind::group})},
                           {"division", division_column},
                           {"age", age_column},
                           {"table", find(table, {Kind::table})},
                           {"seed", find(seed, {Kind::seed})},
                           {"deck", find(deck, {Kind::deck})}});
    return columns;
  }

  // Returns a chooser for each child that a row has room for.
  std::vector<Chooser> for_each_child() const {
    const std::vector<int> owners = column_owners();
    std::set<int> children;
    for (std::size_t column = 0; column < owners.size(); ++column) {
      if (meanings_[column].is_name() && owners[column] > 0) children.insert(owners[column]);
    }
    if (children.size() < 2 || is_chosen(RosterField::name)) return {*this};
    std::vector<Chooser> all;
    for (const int child : children) {
      Chooser& own = all.emplace_back(*this);
      own.is_sibling_ = all.size() > 1;
      std::set<Kind> own_kinds;
      for (std::size_t column = 0; column < owners.size(); ++column) {
        if (owners[column] == child) own_kinds.insert(meanings_[column].kind);
      }
      for (std::size_t column = 0; column < owners.size(); ++column) {
        const Kind kind = meanings_[column].kind;
        const bool is_of_family = kind == Kind::group || kind == Kind::last_name || kind == Kind::others_name;
        const bool is_shared =
            owners[column] == 0 && !own_kinds.contains(kind) && (is_of_family || !own.is_sibling_);
        if (owners[column] != child && !is_shared)
          own.meanings_[column] = {meanings_[column].is_name() ? Kind::others_name : Kind::nothing};
      }
    }
    return all;
  }

 private:
  // Returns the number of the child whom each column is about, or 0 if it may be about them all. A heading
  // that has no number, but is repeated, belongs to the child whose name came last.
  std::vector<int> column_owners() const {
    const Cells keys = mapped(grid_.headings().cells(), heading_key);
    std::map<std::string, int> uses;
    for (const std::string& key : keys) ++uses[key];
    std::map<std::string, int> seen;
    std::vector<int> owners;
    int current = 0;
    for (std::size_t column = 0; column < keys.size(); ++column) {
      const Meaning& meaning = meanings_[column];
      const bool is_repeated = uses[keys[column]] > 1;
      const bool starts_child = meaning.is_name() && meaning.rank > 0 &&
                                (meaning.child > 0 || meaning.rank >= Meaning::child_word_rank);
      if (starts_child) current = meaning.child > 0 ? meaning.child : ++seen[keys[column]];
      if (meaning.kind == Kind::others_name) current = 0;
      const bool is_numbered =
          meaning.child > 0 && meaning.kind != Kind::others_name && (starts_child || !meaning.is_name());
      owners.push_back(is_numbered ? meaning.child : starts_child || is_repeated ? current : 0);
    }
    return owners;
  }

  // Returns whether most of the column's non-empty cells pass `test`.
  template <class Test>
  bool mostly(std::size_t column, const Test& test) const {
    int balance = 0;
    for (const Grid::Row& row : std::span(grid_.grid->rows).subspan(grid_.header + 1)) {
      if (!trim(row[column]).empty()) balance += test(trim(row[column])) ? 1 : -1;
    }
    return balance > 0;
  }

  // Returns whether the column holds the name of the person who filled in the form. That is the case for the
  // "Name" column that the form adds by itself, and for "Your name" beside questions about "your child".
  bool is_respondents(std::size_t column) const {
    const Cells headings = grid_.headings().cells();
    const auto is_asked = [&](std::string_view words) {
      return std::ranges::any_of(headings, [&](const std::string& one) {
        return heading_key(one).find(words) != std::string::npos;
      });
    };
    const std::string key = heading_key(headings[column]);
    if (key == "name" && column > 0 && heading_key(headings[column - 1]) == "email")
      return is_asked("starttime") && is_asked("completiontime");
    return key.find("your") != std::string::npos && is_asked("yourchild");
  }

  // Corrects the meaning of a column's heading, using the other headings and the cells below it.
  void refine_meaning(std::size_t column) {
    Meaning& meaning = meanings_[column];
    const auto is_yes_or_no = [](std::string_view cell) { return parse_bool(cell) && !parse_int(cell); };
    const auto is_no_name = [&](std::string_view cell) {
      return is_yes_or_no(cell) || cell.find_first_of("0123456789") != std::string_view::npos;
    };
    const bool is_part = meaning.is_name() || meaning.kind == Kind::last_name;
    if (is_part && meaning.rank <= Meaning::bare && is_respondents(column)) meaning = {Kind::others_name};
    if (meaning.is_name() && meaning.rank == Meaning::child_word_rank && mostly(column, is_no_name))
      meaning.rank = 0;
    // A yes-or-no question such as "Do you attend church?" does not name a group.
    if (meaning.kind == Kind::group && meaning.rank < Meaning::exact && mostly(column, is_yes_or_no))
      meaning = {};
  }

  bool is_chosen(RosterField field) const {
    return std::ranges::count(choices_, field, &ColumnChoice::field) > 0;
  }

  std::size_t position_of(const ColumnChoice& choice) const {
    const Positions found = columns_called(grid_.headings(), choice.heading);
    if (found.size() == 1) return found.front();
    throw found.empty()
        ? unclear_column_error(grid_, choice.field, "no column is called " + in_quotes(choice.heading))
        : several(grid_, choice.field, found);
  }

  Positions best_of(Kind kind) const {
    Positions best;
    for (std::size_t column = 0; column < meanings_.size(); ++column) {
      if (meanings_[column].kind != kind) continue;
      if (!best.empty() && meanings_[column].rank > rank_of(best)) best.clear();
      if (best.empty() || meanings_[column].rank == rank_of(best)) best.push_back(column);
    }
    return best;
  }

  int rank_of(const Positions& columns) const {
    return columns.empty() ? -1 : meanings_[columns.front()].rank;
  }

  std::optional<std::size_t> only(RosterField field, const Positions& columns) const {
    if (columns.size() > 1) throw several(grid_, field, columns);
    return columns.empty() ? std::nullopt : std::optional(columns.front());
  }

  std::optional<std::size_t> find(RosterField field, std::initializer_list<Kind> kinds) const {
    // A chosen column is the first child's, unless it holds the family's group.
    if (const auto choice = std::ranges::find(choices_, field, &ColumnChoice::field);
        choice != choices_.end() && (!is_sibling_ || field == RosterField::group || choice->heading.empty()))
      return choice->heading.empty() ? std::nullopt : std::optional(position_of(*choice));
    for (const Kind kind : kinds) {
      if (const auto column = only(field, best_of(kind))) return column;
    }
    return std::nullopt;
  }

  std::vector<Spreadsheet::Pick> chosen_names() const {
    Positions columns;
    for (const ColumnChoice& choice : choices_) {
      if (choice.field == RosterField::name) columns.push_back(position_of(choice));
    }
    return {{"name"},
            {"first name", columns.front()},
            {"last name", columns.size() > 1 ? std::optional(columns.back()) : std::nullopt}};
  }

  std::vector<Spreadsheet::Pick> names() const {
    Positions whole = best_of(Kind::name);
    Positions first = best_of(Kind::first_name);
    Positions last = best_of(Kind::last_name);
    const int rank = std::max(rank_of(whole), rank_of(first));
    if (rank < 0) throw no_name_column(grid_);
    if (rank_of(whole) < rank) whole.clear();
    if (rank_of(first) < rank) first.clear();
    if (const Positions unclear = best_of(Kind::unclear_name);
        rank < Meaning::child_word_rank && rank_of(unclear) > Meaning::child_word_rank)
      throw several(grid_, RosterField::name, joined(joined(whole, first), unclear));
    // A plain "Last name" column belongs to the name column before it, which may be a parent's.
    const auto is_anothers = [&](std::size_t column) {
      if (column == 0 || std::ranges::count(joined(whole, first), column - 1) > 0) return false;
      return meanings_[column - 1].is_name() || meanings_[column - 1].kind == Kind::others_name;
    };
    if (rank_of(last) < rank || last.size() > 1) std::erase_if(last, is_anothers);
    return {{"name", only(RosterField::name, whole)},
            {"first name", only(RosterField::name, first)},
            {"last name", only(RosterField::name, last)}};
  }

  const HeadedGrid& grid_;
  const std::vector<ColumnChoice>& choices_;
  std::vector<Meaning> meanings_;
  bool is_sibling_ = false;
};

Fit fit_of(const Grid::Row& row, const std::vector<ColumnChoice>& choices) {
  const std::vector<Meaning> meanings = mapped(row.cells(), meaning_of);
  const auto count = [&](const auto& test) {
    return static_cast<int>(std::ranges::count_if(meanings, test));
  };
  int known = count([](Meaning meaning) {
    return meaning.kind != Kind::nothing && meaning.kind != Kind::attending &&
           meaning.kind != Kind::cancelled;
  });
  // In a row of someone's answers, "Child" is a kind of ticket, not a heading. Likewise the row "First, Tom"
  // is a person's name, so "First" counts only beside another known heading.
  const bool has_answers = std::ranges::any_of(row.cells(), is_personal);
  // "Player 7" is a name too, so it is a heading only beside "Player 8".
  const bool counts_children =
      count([](Meaning meaning) { return meaning.is_name() && meaning.child > 0; }) > 1;
  bool has_name = count([&](Meaning meaning) {
                    return meaning.is_name() && (meaning.rank != Meaning::child_word_rank ||
                                                 (!has_answers && (meaning.child == 0 || counts_children)));
                  }) > 0 &&
                  (known > 1 || std::ranges::count(row.cells(), "first", heading_key) == 0);
  for (const ColumnChoice& choice : choices) {
    const Positions found = columns_called(row, choice.heading);
    if (found.empty() || card_key(column_letters(found.front())) == card_key(choice.heading)) continue;
    known += 1;
    has_name = has_name || choice.field == RosterField::name;
  }
  const bool is_chosen = std::ranges::count(choices, RosterField::name, &ColumnChoice::field) > 0;
  // Any row of several cells scores one point, so that it can be the header as a last resort and an error can
  // list its headings.
  const int fit = 2 * known + (row.count_filled() > 1 ? 1 : 0);
  return {fit, has_name || (is_chosen && row.count_filled() > 1) ? 0 : 1};
}

}  // namespace

std::vector<ColumnChoice> roster_choices(const std::vector<ChosenColumn>& chosen) {
  std::vector<ColumnChoice> choices;
  for (const auto& [field, heading] : chosen) {
    const ColumnChoice choice{roster_fields.parse(field, "a column's field"), heading};
    const bool is_name = choice.field == RosterField::name;
    if (is_name && choice.heading.empty())
      throw bad_input("bad-value", "the name needs a column", "give its heading or its letter, as in name=C");
    if (std::ranges::count(choices, choice.field, &ColumnChoice::field) == (is_name ? 2 : 1))
      throw bad_input("bad-value",
                      fmt::format("too many columns are given for the {}", roster_fields[choice.field]),
                      "give two for the name at most, and one for any other field");
    choices.push_back(choice);
  }
  return choices;
}

std::optional<HeadedGrid> find_roster_header(const TableFile& file,
                                             const std::vector<ColumnChoice>& choices) {
  return file.find_header([&](const Grid::Row& row) { return fit_of(row, choices); });
}

std::vector<RosterColumns> choose_columns(const HeadedGrid& grid, const std::vector<ColumnChoice>& choices,
                                          WithAges ages) {
  return mapped(Chooser(grid, choices).for_each_child(),
                [&](const Chooser& child) { return child.choose(ages); });
}

Error no_name_column(const HeadedGrid& grid) {
  Positions likely;
  for (std::size_t column = 0; column < grid.headings().width(); ++column) {
    if (meaning_of(grid.headings()[column]).kind == Kind::unclear_name) likely.push_back(column);
  }
  return unclear_column_error(grid, RosterField::name, "no column is clearly the player's name", likely);
}

}  // namespace steward::formats
