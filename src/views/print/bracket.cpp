#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "base/prose.hpp"
#include "tournament/stages/bracket/stage.hpp"
#include "views/json.hpp"
#include "views/print/event_pages.hpp"

namespace steward::views {
namespace {

// The positions of a bracket's matches on the printed pages, for any kind of bracket.

struct BracketLayout {
  static constexpr int columns_on_a_page = 4;

  // The box drawn for one node of the bracket. A bye that was known from the start is not drawn, so a feed
  // may come from an earlier round than the previous one.
  struct Box {
    int number = 0;  // in the order of play; 0 if it is not drawn
    std::array<std::optional<tournament::bracket::Feed>, 2> feeds;
    std::optional<int> winner_to;  // the node that the winner goes to
    std::optional<int> loser_to;
    int column = 0;
    double row = 0;
    bool has_line = false;  // a line is drawn to the winner's next match
  };

  // Consecutive trees of matches from one part of the bracket, drawn under one heading.
  struct Figure {
    std::vector<int> nodes;
    int rows = 0;
  };

  std::vector<Box> boxes;  // one for each node
  std::vector<std::vector<Figure>> pages;
};

using namespace tournament;
using bracket::Feed;
using Figure = BracketLayout::Figure;

class Layouter {
 public:
  explicit Layouter(const bracket::Outline& outline) : outline_(outline), graph_(outline.bracket.graph()) {
    layout_.boxes.resize(graph_.size());
  }

  BracketLayout run() && {
    number_boxes();
    // Each part of the bracket is cut into bands of as many columns as a page holds.
    std::map<Group, std::set<int>> steps;
    for (const int node : drawn_) steps[group_of(node)].insert(graph_[node].step);
    std::map<std::pair<Group, int>, std::vector<int>> bands;
    std::vector<std::pair<Group, int>> band_of(graph_.size());
    for (const int node : drawn_) {
      const std::set<int>& own = steps[group_of(node)];
      const auto column = static_cast<int>(std::distance(own.begin(), own.find(graph_[node].step)));
      layout_.boxes[node].column = column % BracketLayout::columns_on_a_page;
      band_of[node] = {group_of(node), column / BracketLayout::columns_on_a_page};
      bands[band_of[node]].push_back(node);
      link(node);
    }
    for (const int node : drawn_) {
      const auto next = layout_.boxes[node].winner_to;
      layout_.boxes[node].has_line = next && band_of[*next] == band_of[node];
    }
    for (const auto& [band, nodes] : bands) add_band(nodes);
    return std::move(layout_);
  }

 private:
  using Group = std::pair<Part, MatchKind>;
  static constexpr double rows_on_a_page = 8.5;
  static constexpr double heading_rows = 0.5;

  Group group_of(int node) const { return {graph_[node].part, graph_[node].kind}; }
  bool is_drawn(int node) const { return layout_.boxes[node].number > 0; }

  void number_boxes() {
    std::vector<std::pair<int, int>> in_play_order;
    for (int node = 0; node < std::ssize(graph_); ++node) {
      const bracket::Spot& spot = outline_.bracket.spots()[node];
      const int planned = outline_.longest.rounds[node];
      if (planned == 0 && (spot.match == nullptr || spot.match->is_bye())) continue;
      in_play_order.emplace_back(planned > 0 ? planned : limits::rounds, node);
      drawn_.push_back(node);
    }
    std::ranges::sort(in_play_order);
    for (int i = 0; i < std::ssize(in_play_order); ++i) layout_.boxes[in_play_order[i].second].number = i + 1;
  }

  std::optional<Feed> drawn_feed(int node, int seat) const {
    const Feed feed = graph_[node].feeds[seat];
    if (feed.from == Feed::From::seed || !outline_.longest.filled[node][seat]) return std::nullopt;
    if (is_drawn(feed.index)) return feed;
    return drawn_feed(feed.index, outline_.longest.filled[feed.index][0] ? 0 : 1);
  }

  void link(int node) {
    for (const int seat : {0, 1}) {
      const auto feed = layout_.boxes[node].feeds[seat] = drawn_feed(node, seat);
      if (!feed) continue;
      BracketLayout::Box& source = layout_.boxes[feed->index];
      (feed->from == Feed::From::winner ? source.winner_to : source.loser_to) = node;
    }
  }

  // Gives a row to a match and to the matches that feed it. A match is drawn midway between its feeders.
  void place(int node, Figure& tree) {
    BracketLayout::Box& box = layout_.boxes[node];
    std::vector<double> rows;
    for (const auto& feed : box.feeds) {
      if (!feed || feed->from != Feed::From::winner || !layout_.boxes[feed->index].has_line) continue;
      place(feed->index, tree);
      rows.push_back(layout_.boxes[feed->index].row);
    }
    box.row = rows.empty() ? tree.rows++ : (rows.front() + rows.back()) / 2;
    tree.nodes.push_back(node);
  }

  void add_band(const std::vector<int>& nodes) {
    bool has_heading = false;
    for (const int root : nodes) {
      if (layout_.boxes[root].has_line) continue;
      Figure tree;
      place(root, tree);
      if (layout_.pages.empty() ||
          rows_used_ + tree.rows + (has_heading ? 0 : heading_rows) > rows_on_a_page) {
        layout_.pages.emplace_back();
        rows_used_ = 0;
        has_heading = false;
      }
      if (!std::exchange(has_heading, true)) {
        layout_.pages.back().emplace_back();
        rows_used_ += heading_rows;
      }
      Figure& figure = layout_.pages.back().back();
      for (const int node : tree.nodes) layout_.boxes[figure.nodes.emplace_back(node)].row += figure.rows;
      figure.rows += tree.rows;
      rows_used_ += tree.rows;
    }
  }

  const bracket::Outline& outline_;
  const bracket::Graph& graph_;
  BracketLayout layout_;
  std::vector<int> drawn_;
  double rows_used_ = 0;
};

BracketLayout lay_out(const bracket::Outline& outline) {
  return Layouter(outline).run();
}

using bracket::Node;
using bracket::Spot;

// These sizes are in millimetres. The width of a box is also set in templates/paper.css.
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
