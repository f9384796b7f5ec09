#include "views/print/bracket.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "base/lists.hpp"
#include "base/prose.hpp"
#include "tournament/stages/bracket/stage.hpp"
#include "views/json.hpp"
#include "views/print/event_pages.hpp"

namespace steward::views {
namespace {

using namespace tournament;
using bracket::Feed;
using bracket::Node;
using bracket::Spot;

// The share of a column that a match's box fills. It is also set in templates/bracket.css.
constexpr double box_width = 0.88;

class Picture {
 public:
  Picture(const Event& event, const bracket::Outline& outline, BracketRoom room)
      : event_(event),

        outline_(outline),
        graph_(outline.bracket.graph()),
        layout_(lay_out(outline, room)) {
    for (const Node& node : graph_) {
      has_losers_side_ = has_losers_side_ || node.part == Part::final;
      if (node.part == Part::main) final_step_ = std::max(final_step_, node.step);
    }
  }

  std::vector<BracketPicture> pictures() const {
    return mapped(layout_.pages, [&](const std::vector<BracketLayout::Figure>& figures) {
      BracketPicture picture{fill(
          "bracket_figures", {{"figures", array_of(figures, [&](const auto& one) { return figure(one); })}})};
      for (const BracketLayout::Figure& one : figures) {
        picture.columns = std::max(picture.columns, one.columns);
        picture.rows += rows_for_a_heading + one.rows;
        picture.is_live =
            picture.is_live || std::ranges::any_of(one.nodes, [&](int node) {
              return is_being_played(node) || outline_.bracket.spots()[node].state == Spot::State::due;
            });
      }
      return picture;
    });
  }

 private:
  int left(int node) const { return layout_.boxes[node].column; }
  double middle(int node) const { return layout_.boxes[node].row + 0.5; }
  bool is_being_played(int node) const {
    const Match* match = outline_.bracket.spots()[node].match;
    return match != nullptr && match->is_open();
  }
  std::string name_of(int node) const { return fmt::format("match {}", layout_.boxes[node].number); }

  Json figure(const BracketLayout::Figure& figure) const {
    static constexpr auto titles = keywords<Part>("Winners' side", "Losers' side", "Final", "Consolation");
    const Node& any = graph_[figure.nodes.front()];
    const bool has_round_names = any.part == Part::main && !has_losers_side_;
    std::map<int, std::string> headings;
    std::string lines;
    for (const int node : figure.nodes) {
      if (has_round_names && graph_[node].kind == MatchKind::match)
        headings[left(node)] = capitalised(bracket::tree_round_name(final_step_ - graph_[node].step));
      if (!layout_.boxes[node].has_line) continue;
      const int next = *layout_.boxes[node].winner_to;
      lines += fmt::format("M{:g} {}H{:g}V{}H{}", left(node) + box_width, middle(node),
                           left(next) - (1 - box_width) / 2, middle(next), left(next));
    }
    if (!has_round_names) headings[0] = titles[any.part];
    return Json{{"headings", array_of(headings,
                                      [](const auto& one) {
                                        return Json{{"left", one.first}, {"text", one.second}};
                                      })},
                {"columns", figure.columns},
                {"rows", figure.rows},
                {"lines", lines},
                {"matches", array_of(figure.nodes, [&](int node) { return box(node); })}};
  }

  Json box(int node) const {
    const Spot& spot = outline_.bracket.spots()[node];
    const Match* match = spot.match;
    const int round =
        spot.round > 0 ? spot.round : outline_.bracket.first_round() - 1 + outline_.longest.rounds[node];
    std::string where = match != nullptr && match->table ? fmt::format("Table {}", *match->table)
                                                         : fmt::format("Round {}", round);
    if (spot.state == Spot::State::passed) where = "Not played";
    if (match != nullptr && match->is_simulated()) where = "Simulated";
    return Json{
        {"left", left(node)},
        {"top", middle(node)},
        {"name", graph_[node].kind == MatchKind::third_place ? "Third place" : capitalised(name_of(node))},
        {"is_for_third", graph_[node].kind == MatchKind::third_place},
        {"is_being_played", is_being_played(node)},
        {"where", where},
        {"sides", Json::array({side(node, Side::first), side(node, Side::second)})},
        {"onward", onward(node)}};
  }

  // Returns one side of a match's box. A match that is not paired yet shows a player who is already known.
  Json side(int node, Side which) const {
    constexpr int two_lines = 24;
    const Spot& spot = outline_.bracket.spots()[node];
    const int seat = which == Side::first ? 0 : 1;
    const auto player = spot.match != nullptr ? spot.match->at(which) : spot.contenders[seat].player;
    if (!player) {
      const auto feed = layout_.boxes[node].feeds[seat];
      if (spot.match != nullptr || spot.contenders[seat].after || !feed) return Json{{"hint", "nobody"}};
      return Json{
          {"hint", (feed->from == Feed::From::winner ? "winner of " : "loser of ") + name_of(feed->index)}};
    }
    const bool is_reported = spot.match != nullptr && spot.match->is_reported();
    return Json{
        {"seed", event_[*player].seed},
        {"player", event_[*player].name},
        {"size", size_class(event_[*player].name, two_lines)},
        {"games", is_reported ? std::to_string(spot.match->result->as_match().score_for(which).wins1) : ""},
        {"won", is_reported && spot.match->winner() == player}};
  }

  // Returns the caption that says where the winner and the loser go next, omitting what a line already shows.
  std::string onward(int node) const {
    const BracketLayout::Box& box = layout_.boxes[node];
    if (graph_[node].played == Node::Played::as_replay) return "Only if both have lost once";
    if (graph_[node].part == Part::final) return "";
    std::vector<std::string> ways;
    if (box.winner_to && !box.has_line) ways.push_back("winner to " + name_of(*box.winner_to));
    if (box.loser_to) {
      const bool is_sure =
          graph_[*box.loser_to].part != Part::consolation || outline_.longest.rounds[node] == 1;
      ways.push_back(graph_[*box.loser_to].kind == MatchKind::third_place
                         ? "loser plays for third place"
                         : "loser to " + name_of(*box.loser_to) + (is_sure ? "" : "*"));
    } else if (has_losers_side_ && graph_[node].part == Part::losers) {
      ways.emplace_back("loser is out");
    }
    return capitalised(join(ways, "; "));
  }

  const Event& event_;

  const bracket::Outline& outline_;
  const bracket::Graph& graph_;
  BracketLayout layout_;
  bool has_losers_side_ = false;
  int final_step_ = 0;
};

}  // namespace

std::vector<BracketPicture> bracket_pictures(const Event& event, DivisionId division, BracketRoom room) {
  const auto outline = bracket::outline_of(event, division);
  return outline ? Picture(event, *outline, room).pictures() : std::vector<BracketPicture>();
}

Pages bracket_pages(const Event& event, DivisionId id) {
  // These are what templates/paper.css fits on a page, in ordinary and in dense type.
  constexpr BracketRoom roomy{4, 8.5};
  constexpr BracketRoom dense{6, 14.7};
  std::vector<BracketPicture> pictures = bracket_pictures(event, id, dense);
  const std::vector<BracketPicture> larger = bracket_pictures(event, id, roomy);
  const bool is_dense = pictures.size() == 1 && larger.size() > 1;
  if (!is_dense) pictures = larger;

  const Division& division = event[id];
  Pages pages;
  for (const BracketPicture& picture : pictures) {
    pages.push_back(fill(
        "bracket", {{"title", pictures.size() == 1
                                  ? "Bracket"
                                  : fmt::format("Bracket, page {} of {}", pages.size() + 1, pictures.size())},
                    {"subtitle", event.has_divisions() ? event.name + ", " + division.name : event.name},
                    {"has_first_losers", division.plan.consolation && !division.plan.cut},
                    {"is_dense", is_dense},
                    {"picture", picture.html.markup}}));
  }
  return pages;
}

}  // namespace steward::views
