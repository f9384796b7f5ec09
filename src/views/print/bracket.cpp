#include "tournament/stages/bracket/bracket.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/prose.hpp"
#include "tournament/event/wording.hpp"
#include "views/json.hpp"
#include "views/print/event_pages.hpp"

namespace steward::views {
namespace {

using namespace tournament;

constexpr int rounds_on_a_page = 4;

// Depth 0 is the first knockout round.
class Tree {
 public:
  Tree(const Event& event, const Division& division)
      : event_(event),
        division_(division),
        rounds_(knockout_rounds(division)),
        depth_(rounds_to_final(division, rounds_.front()) + 1) {}

  Pages pages() const {
    Pages all;
    for (int first = 0; first < depth_; first += rounds_on_a_page) {
      const int last = std::min(first + rounds_on_a_page, depth_) - 1;
      for (int part = 0; part < slots_at(last); ++part) all.push_back(page(first, last, part));
    }
    return all;
  }

 private:
  int slots_at(int depth) const { return 1 << (depth_ - 1 - depth); }
  const Match* match_at(int depth, int slot) const {
    return depth < std::ssize(rounds_) ? rounds_[depth].in_slot(slot) : nullptr;
  }

  Json side(std::optional<PlayerId> player, std::string_view otherwise, std::string games = "",
            bool won = false) const {
    constexpr int two_lines = 24;
    const std::string name = player ? event_[*player].name : std::string(otherwise);
    const auto seed = player ? event_[*player].seed : std::nullopt;
    return Json{{"seed", seed ? std::to_string(*seed) : ""},
                {"name", name},
                {"size", size_class(name, two_lines)},
                {"games", std::move(games)},
                {"won", won}};
  }

  // A match that is not paired yet shows whoever is already known to be coming.
  Json box(int depth, int slot, int fed_from, std::optional<PlayerId> (Match::*coming)() const) const {
    Json sides = Json::array();
    const Match* match = match_at(depth, slot);
    for (const Side which : {Side::first, Side::second}) {
      if (match != nullptr) {
        const std::string games =
            match->is_reported() ? std::to_string(match->result->score_for(which).wins1) : "";
        sides.push_back(
            side(match->at(which), "(bye)", games, match->is_reported() && match->result->winner() == which));
      } else {
        const Match* feeder =
            depth > 0 ? match_at(depth - 1, fed_from + (which == Side::first ? 0 : 1)) : nullptr;
        sides.push_back(side(feeder != nullptr ? (feeder->*coming)() : std::nullopt, ""));
      }
    }
    std::string caption = match != nullptr && match->table ? fmt::format("Table {}", *match->table) : "";
    if (match != nullptr && match->is_simulated()) caption += ", simulated";
    return Json{{"sides", std::move(sides)}, {"table", caption}};
  }

  Html page(int first, int last, int part) const {
    Json columns = Json::array();
    for (int depth = first; depth <= last; ++depth) {
      const int count = 1 << (last - depth);
      Json boxes = Json::array();
      for (int slot = part * count; slot < (part + 1) * count; ++slot)
        boxes.push_back(box(depth, slot, 2 * slot, &Match::winner));
      columns.emplace_back(
          Json{{"heading", capitalised(knockout_title(depth_ - 1 - depth))}, {"matches", std::move(boxes)}});
    }
    const bool has_final = last == depth_ - 1;
    return fill(
        "bracket",
        {{"title", has_final ? "Bracket" : fmt::format("Bracket, part {} of {}", part + 1, slots_at(last))},
         {"subtitle", event_.has_divisions() ? event_.name + ", " + division_.name : event_.name},
         {"columns", std::move(columns)},
         {"third_place",
          has_final && depth_ > 1 && division_.plan.third_place ? box(last, 1, 0, &Match::loser) : Json()},
         {"notes", std::vector<std::string>{
                       "Small numbers are seeds. Winners are in bold, with the games won on the right."}}});
  }

  const Event& event_;
  const Division& division_;
  std::span<const Round> rounds_;
  int depth_;
};

}  // namespace

Pages bracket_pages(const Event& event, DivisionId division) {
  return event[division].in_knockout() ? Tree(event, event[division]).pages() : Pages{};
}

}  // namespace steward::views
