#include "formats/event/roster_builder.hpp"

#include <algorithm>
#include <array>
#include <climits>
#include <unordered_map>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/keywords.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "base/unicode.hpp"

namespace steward::formats {
namespace {

// Returns whether the text labels a total, such as "Total", "Total paid" or "Number of players: 12".
bool is_total(std::string_view text) {
  static constexpr std::array<std::string_view, 5> totals{"total", "totals", "subtotal", "headcount",
                                                          "number"};
  static constexpr std::array<std::string_view, 14> others{
      "grand",   "sub",      "of",   "in",      "paid",      "due",     "count",
      "players", "children", "kids", "campers", "attendees", "entries", "registered"};
  bool has_total = false;
  for (const std::string& word : words_in(text)) {
    const bool totals_up = std::ranges::count(totals, word) > 0;
    if (!totals_up && std::ranges::count(others, word) == 0 && !parse_int(word)) return false;
    has_total = has_total || (totals_up && (word != "number" || text.find(" of ") != std::string_view::npos));
  }
  return has_total;
}

bool is_unfilled(std::string_view text) {
  static constexpr auto fillers = std::to_array<std::string_view>(
      {"available", "empty", "na", "none", "open", "openslot", "spare", "tba", "tbc", "tbd", "vacant"});
  const std::vector<std::string> words = words_in(text);
  static constexpr auto denials = std::to_array<std::string_view>({"just", "no", "none", "not", "only"});
  // "No second child" is a sentence, and "No Min" a name.
  const bool is_denial = words.size() > 1 && std::ranges::count(denials, words[0]) > 0 &&
                         left_out_by(text) == LeftOut::no &&
                         (words[1] == "applicable" || text.find(' ' + words[1]) != std::string_view::npos);
  return is_denial || text.starts_with("```") || (words.empty() && unicode::is_ascii(text)) ||
         (std::ranges::count(fillers, plain_key(text)) > 0 && person_key(text) != "na");
}

}  // namespace

LeftOut left_out_by(std::string_view text) {
  static constexpr auto waiting = std::to_array<std::string_view>(
      {"waitinglist", "waitlist", "waitlisted", "onwaitinglist", "reserve", "reserves", "reservelist"});
  static constexpr auto cancelled = std::to_array<std::string_view>(
      {"cancelled", "canceled", "cancellation", "cancellations", "withdrawn", "withdrew", "notattending",
       "notcoming", "cantcome", "droppedout", "declined", "refunded", "deleted"});
  const std::string key = plain_key(text);
  if (std::ranges::count(waiting, key) > 0) return LeftOut::waiting;
  const bool has_reason = key.starts_with("cancelledby") || key.starts_with("canceledby");
  return has_reason || std::ranges::count(cancelled, key) > 0 ? LeftOut::cancelled : LeftOut::no;
}

bool RosterBuilder::passes_over(std::string_view text, const Place& place) {
  if (!is_total(text)) return is_unfilled(trim(text));
  roster_.notes.note("total", place, "this is taken as a sum, not as a player");
  return true;
}

void RosterBuilder::add(RosterLine line, const NameText& text, LeftOut left_out) {
  if (left_out == LeftOut::no) left_out = left_out_by(text.rest);
  const bool is_split = options_.splits_names && !text.several.empty();
  if (!text.rest.empty() && !is_split)
    roster_.notes.note("private", line.place, "only the name was imported, and not the words beside it");
  if (!text.several.empty() && !is_split && left_out == LeftOut::no) {
    roster_.doubts.push_back(
        question("several-names",
                 in_quotes(text.name) + (text.rest.empty() ? " could be one player or several"
                                                           : " may be followed by another child"),
                 {{"enter each child of such a line", option("split-names")},
                  go_on("enter each such line as one player")})
            .at(line.place));
  }
  if (const auto ages = parse_ages(text.rest); ages && !line.age) line.age = ages->least;
  if (is_split && line.age && line.details.division && !options_.bands.empty()) {
    line.details.division.reset();
    line.age_fault =
        bad_input("bad-age", "this row has one age for several children", "give each child a row")
            .at(line.place);
  }
  for (const std::string& name : is_split ? text.several : std::vector{text.name}) {
    line.name = checked_name(text.is_exact ? name : with_capitals(name), "a player's name");
    line.has_cancelled = left_out == LeftOut::cancelled || left_out == LeftOut::struck;
    if (left_out != LeftOut::no)
      left_out_.try_emplace(left_out, line.place, std::vector<std::string>())
          .first->second.second.push_back(line.name);
    if (left_out != LeftOut::no && !line.has_cancelled) continue;
    roster_.lines.push_back(line);
    tags_.push_back(is_split ? "" : text.tag);
  }
}

// Brackets mostly hold an age or a remark. They are kept only where they tell namesakes apart.
void RosterBuilder::keep_tags() {
  constexpr int usual_namesakes = 3;
  std::unordered_map<std::string, int> uses;
  for (const RosterLine& line : roster_.lines) ++uses[person_key(line.name)];
  for (std::size_t i = 0; i < tags_.size(); ++i) {
    const std::string& tag = tags_[i];
    if (tag.empty()) continue;
    std::string& name = roster_.lines[i].name;
    const int namesakes = uses[person_key(name)];
    const bool is_label = tag.find_first_of("0123456789") == std::string::npos &&
                          std::ranges::all_of(split(tag, ' '), [](std::string_view word) {
                            return word == capitalised(std::string(word));
                          });
    const std::string tagged = fmt::format("{} ({})", name, tag);
    if (parse_int(tag).value_or(INT_MAX) <= std::max(usual_namesakes, namesakes) ||
        (namesakes > 1 && is_label) || options_.is_known(tagged))
      name = tagged;
  }
}

Roster RosterBuilder::finish() && {
  static constexpr auto reasons =
      keywords<LeftOut>("", "cancelled", "struck through", "in hidden rows", "on the waiting list");
  keep_tags();
  for (const auto& [reason, found] : left_out_)
    roster_.notes.note("left-out", found.first,
                       fmt::format("left out as {}: {}", reasons[reason], and_list(found.second)));
  return std::move(roster_);
}

}  // namespace steward::formats
