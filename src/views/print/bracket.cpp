#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "base/prose.hpp"
#include "views/json.hpp"
#include "views/print/bracket_layout.hpp"
#include "views/print/event_pages.hpp"

namespace steward::views {
namespace {

using namespace tournament;
using bracket::Feed;
using bracket::Node;
using bracket::Spot;

// In millimetres. paper.css has the width of a box too.
constexpr double column_width = 48;
constexpr double box_width = 42;
constexpr double row_height = 26;

class Picture {
 public:
  Picture(const Event& event, const Division& division, const bracket::Outline& outline)
      : event_(event),
        division_(division),
        outline_(outline),
        graph_(outline.bracket.graph()),
        layout_(lay_out(outline)) {
    for (const Node& node : graph_) {
      has_losers_side_ = has_losers_side_ || node.part == Part::final;
      if (node.part == Part::main) final_step_ = std::max(final_step_, node.step);
    }
  }

  Pages pages() const {
    Pages all;
    for (const auto& figures : layout_.pages) {
      all.push_back(
          fill("bracket",
               {{"title", layout_.pages.size() == 1
                              ? "Bracket"
                              : fmt::format("Bracket, page {} of {}", all.size() + 1, layout_.pages.size())},
                {"subtitle", event_.has_divisions() ? event_.name + ", " + division_.name : event_.name},
                {"has_first_losers", division_.plan.consolation && !division_.plan.cut},
                {"figures", array_of(figures, [&](const auto& one) { return figure(one); })}}));
    }
    return all;
  }

 private:
  double left(int node) const { return layout_.boxes[node].column * column_width; }
  double middle(int node) const { return (layout_.boxes[node].row + 0.5) * row_height; }
  std::string name_of(int node) const { return fmt::format("match {}", layout_.boxes[node].number); }

  Json figure(const BracketLayout::Figure& figure) const {
    static constexpr auto titles = keywords<Part>("Winners' side", "Losers' side", "Final", "Consolation");
    const Node& any = graph_[figure.nodes.front()];
    const bool has_round_names = any.part == Part::main && any.kind == MatchKind::match && !has_losers_side_;
    std::map<double, std::string> headings;
    std::string lines;
    for (const int node : figure.nodes) {
      if (has_round_names)
        headings[left(node)] = capitalised(bracket::tree_round_name(final_step_ - graph_[node].step));
      if (!layout_.boxes[node].has_line) continue;
      const int next = *layout_.boxes[node].winner_to;
      lines += fmt::format("M{} {}H{}V{}H{}", left(node) + box_width, middle(node),
                           left(next) - (column_width - box_width) / 2, middle(next), left(next));
    }
    if (!has_round_names) headings[0] = any.kind == MatchKind::third_place ? "Third place" : titles[any.part];
    return Json{{"headings", array_of(headings,
                                      [](const auto& one) {
                                        return Json{{"left", one.first}, {"text", one.second}};
                                      })},
                {"height", figure.rows * row_height},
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
    return Json{{"left", left(node)},
                {"top", middle(node)},
                {"name", capitalised(name_of(node))},
                {"where", where},
                {"sides", Json::array({side(node, Side::first), side(node, Side::second)})},
                {"onward", onward(node)}};
  }

  // A match that is not paired yet shows whoever is already known to be coming.
  Json side(int node, Side which) const {
    constexpr int two_lines = 24;
    const Spot& spot = outline_.bracket.spots()[node];
    const int seat = which == Side::first ? 0 : 1;
    const auto player = spot.match != nullptr ? spot.match->at(which) : spot.comers[seat].player;
    if (!player) {
      const auto feed = layout_.boxes[node].feeds[seat];
      if (spot.match != nullptr || spot.comers[seat].after || !feed) return Json{{"hint", "nobody"}};
      return Json{
          {"hint", (feed->from == Feed::From::winner ? "winner of " : "loser of ") + name_of(feed->index)}};
    }
    const bool is_reported = spot.match != nullptr && spot.match->is_reported();
    return Json{{"seed", event_[*player].seed},
                {"player", event_[*player].name},
                {"size", size_class(event_[*player].name, two_lines)},
                {"games", is_reported ? std::to_string(spot.match->result->score_for(which).wins1) : ""},
                {"won", is_reported && spot.match->winner() == player}};
  }

  // Where the players go, unless a line shows it.
  std::string onward(int node) const {
    const BracketLayout::Box& box = layout_.boxes[node];
    if (graph_[node].played == Node::Played::as_replay) return "Only if both have lost once";
    if (graph_[node].part == Part::final) return "";
    std::vector<std::string> ways;
    if (box.winner_to && !box.has_line) ways.push_back("winner to " + name_of(*box.winner_to));
    if (box.loser_to) {
      const bool is_sure =
          graph_[*box.loser_to].part != Part::consolation || outline_.longest.rounds[node] == 1;
      ways.push_back("loser to " + name_of(*box.loser_to) + (is_sure ? "" : "*"));
    } else if (has_losers_side_ && graph_[node].part == Part::losers) {
      ways.emplace_back("loser is out");
    }
    return capitalised(join(ways, "; "));
  }

  const Event& event_;
  const Division& division_;
  const bracket::Outline& outline_;
  const bracket::Graph& graph_;
  BracketLayout layout_;
  bool has_losers_side_ = false;
  int final_step_ = 0;
};

}  // namespace

Pages bracket_pages(const Event& event, DivisionId division) {
  const auto outline = bracket::outline_of(event, division);
  return outline ? Picture(event, event[division], *outline).pages() : Pages{};
}

}  // namespace steward::views
