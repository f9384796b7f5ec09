#include <algorithm>
#include <cmath>
#include <cstddef>
#include <limits>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "base/limits.hpp"
#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "tournament/event/wording.hpp"
#include "tournament/schedule/stage.hpp"
#include "views/event/awards.hpp"
#include "views/event/players.hpp"
#include "views/json.hpp"
#include "views/print/bracket.hpp"
#include "views/print/event_pages.hpp"
#include "views/terminal.hpp"

namespace steward::views {
namespace {

using namespace tournament;

// Estimates the height of the page, from the sizes in templates/paper.css. All of them are in millimetres.
class PageSize {
 public:
  void add_box(double width, double height) { boxes_.emplace_back(width, height); }
  void add_name(const std::string& name) {
    constexpr int on_one_line = 19;
    const int lines = 1 + (display_width(name) - 1) / on_one_line;
    names_ += lines;
  }

  // Returns the largest zoom at which everything fits one page, or else the smallest that is still easy to
  // read.
  double zoom() const {
    constexpr double page_height = 250;
    constexpr int least_percent = 50;
    int percent = 140;
    while (percent > least_percent && height_at(percent / 100.0) > page_height) percent -= 2;
    return percent / 100.0;
  }

 private:
  double height_at(double zoom) const {
    constexpr double titles = 38;
    constexpr double gap = 6;
    constexpr double name_width = 38;
    constexpr double name_height = 4.6;
    const double width = 186 / zoom;
    double height = titles + name_height * std::ceil(names_ / std::floor(width / name_width));
    double line_width = 0;
    double line_height = 0;
    for (const auto& [own_width, own_height] : boxes_) {
      if (own_width > width) return std::numeric_limits<double>::infinity();
      if (line_width + own_width > width) {
        height += std::exchange(line_height, 0);
        line_width = 0;
      }
      line_width += own_width + gap;
      line_height = std::max(line_height, own_height + gap);
    }
    return (height + line_height) * zoom;
  }

  std::vector<std::pair<double, double>> boxes_;
  double names_ = 0;
};

class ResultsPage {
 public:
  explicit ResultsPage(const Standings& standings) : standings_(standings), event_(standings.event) {}

  Pages make() && {
    for (const Standings::Section& section : standings_.sections) add_winners(section);
    if (lists_.empty()) return {};
    if (has_cup(event_) &&
        std::ranges::all_of(standings_.sections, [](const auto& one) { return one.teams.empty(); }))
      add_cup();
    for (const Standings::Section& section : standings_.sections) add_bracket(section.division);
    sort_by_name(event_, others_);
    for (const PlayerId player : others_) size_.add_name(event_[player].name);
    return {fill("results",
                 {{"event", event_.name},
                  {"occasion", fmt::format("{}, {}", event_.game_traits().title, days_of(event_))},
                  {"notes", notes_},
                  {"zoom", size_.zoom()},
                  {"lists", lists_},
                  {"brackets", brackets_},
                  {"has_others", !others_.empty()},
                  {"others", array_of(others_, [&](PlayerId player) { return event_[player].name; })}})};
  }

 private:
  static Json line(const Holder& holder) {
    constexpr int one_line = 24;
    return {{"place", capitalised(place_text(holder))},
            {"name", holder.name},
            {"size", size_class(holder.name, one_line)},
            {"detail", holder.caption()},
            {"is_first", holder.rank == 1}};
  }

  void add_list(const std::string& heading, const std::vector<Holder>& holders) {
    constexpr double width = 89;
    constexpr double heading_height = 9;
    constexpr double line_height = 10;
    size_.add_box(width, heading_height + line_height * static_cast<double>(holders.size()));
    lists_.push_back({{"heading", heading}, {"lines", array_of(holders, line)}});
  }

  void add_winners(const Standings::Section& section) {
    constexpr const char* by_judge = "Where the places differ from the bracket, a judge has decided so.";
    const std::vector<Holder> winners = winners_of(event_, section);
    std::set<std::string_view> named;
    for (const Holder& winner : winners) named.insert(winner.name);
    const std::string division = event_.has_divisions() ? event_[section.division].name : "";
    for (const Standing& row : section.rows) {
      const Player& player = event_[row.player];
      if (event_.is_disqualified(row.player) && is_eliminating(event_[section.division]) &&
          std::ranges::count(notes_, by_judge) == 0)
        notes_.emplace_back(by_judge);
      if (can_be_honoured(event_, row) && !named.contains(player.name)) others_.push_back(row.player);
    }
    if (winners.empty()) return;
    const bool is_over = is_final(event_, section);
    if (!is_over)
      notes_.push_back(
          fmt::format("Provisional: as of {}.", round_name(event_, section.division, section.round)));
    if (simulated_results(event_, section) > 0)
      notes_.emplace_back("Some results were simulated, not played.");
    add_list(division.empty() ? (is_over ? "Winners" : "Leaders") : division, winners);
  }

  void add_cup() {
    constexpr int most_named = 8;
    add_list("Church cup", holders_of(group_table(standings_, std::nullopt), most_named));
  }

  void add_bracket(DivisionId division) {
    constexpr double column_width = 44;
    constexpr double row_height = 15;
    constexpr double heading_height = 9;
    // With several divisions or many names, the page has room only for the last three rounds.
    constexpr std::size_t many_names = 100;
    const BracketRoom room{4, limits::players,
                           standings_.sections.size() > 1 || others_.size() > many_names ? 3 : 4};
    for (const BracketPicture& picture : bracket_pictures(event_, division, room)) {
      size_.add_box(column_width * picture.columns, heading_height + row_height * picture.rows);
      brackets_.push_back(
          {{"heading", event_.has_divisions() ? event_[division].name + " bracket" : "The bracket"},
           {"picture", picture.html.markup}});
    }
  }

  const Standings& standings_;
  const Event& event_;
  Json lists_ = Json::array();
  Json brackets_ = Json::array();
  std::vector<PlayerId> others_;
  std::vector<std::string> notes_;
  PageSize size_;
};

}  // namespace

Pages results_page(const Standings& standings) {
  return ResultsPage(standings).make();
}

}  // namespace steward::views
