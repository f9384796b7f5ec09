#include "views/print/bracket_layout.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "base/limits.hpp"

namespace steward::views {
namespace {

using namespace tournament;
using bracket::Feed;
using Figure = BracketLayout::Figure;

class Layouter {
 public:
  Layouter(const bracket::Outline& outline, BracketRoom room)
      : outline_(outline), room_(room), graph_(outline.bracket.graph()) {
    layout_.boxes.resize(graph_.size());
  }

  BracketLayout run() && {
    number_boxes();
    for (const int node : drawn_) link(node);
    const auto third_place = take_third_place();
    std::map<Part, std::set<int>> steps = steps_to_draw();
    std::erase_if(drawn_, [&](int node) { return !steps[graph_[node].part].contains(graph_[node].step); });

    // Each part of the bracket is cut into bands of as many columns as a page holds.
    std::map<std::pair<Part, int>, std::vector<int>> bands;
    std::vector<std::pair<Part, int>> band_of(graph_.size());
    for (const int node : drawn_) {
      const std::set<int>& own = steps[graph_[node].part];
      const auto column = static_cast<int>(std::distance(own.begin(), own.find(graph_[node].step)));
      layout_.boxes[node].column = column % room_.columns;
      band_of[node] = {graph_[node].part, column / room_.columns};
      bands[band_of[node]].push_back(node);
    }
    for (const int node : drawn_) {
      const auto next = layout_.boxes[node].winner_to;
      layout_.boxes[node].has_line = next && band_of[*next] == band_of[node];
      if (!next && graph_[node].part == Part::main && third_place) under_[node] = *third_place;
    }
    for (const auto& [band, nodes] : bands) add_band(nodes);
    return std::move(layout_);
  }

 private:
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

  // The match for third place is drawn under the final, and not in a column of its own.
  std::optional<int> take_third_place() {
    const auto found =
        std::ranges::find(drawn_, MatchKind::third_place, [&](int node) { return graph_[node].kind; });
    if (found == drawn_.end()) return std::nullopt;
    const int node = *found;
    drawn_.erase(found);
    return node;
  }

  std::map<Part, std::set<int>> steps_to_draw() const {
    std::map<Part, std::set<int>> steps;
    for (const int node : drawn_) steps[graph_[node].part].insert(graph_[node].step);
    if (!room_.last_steps) return steps;
    steps.erase(Part::consolation);
    for (auto& [part, own] : steps) {
      while (std::ssize(own) > *room_.last_steps) own.erase(own.begin());
    }
    return steps;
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
    if (!under_.contains(node)) return;
    BracketLayout::Box& below = layout_.boxes[tree.nodes.emplace_back(under_[node])];
    below.column = box.column;
    below.row = std::max(box.row + 1, tree.rows - 1);
    tree.rows = below.row + 1;
  }

  void add_band(const std::vector<int>& nodes) {
    bool has_heading = false;
    for (const int root : nodes) {
      if (layout_.boxes[root].has_line) continue;
      Figure tree;
      place(root, tree);
      if (layout_.pages.empty() ||
          rows_used_ + tree.rows + (has_heading ? 0 : rows_for_a_heading) > room_.rows) {
        layout_.pages.emplace_back();
        rows_used_ = 0;
        has_heading = false;
      }
      if (!std::exchange(has_heading, true)) {
        layout_.pages.back().emplace_back();
        rows_used_ += rows_for_a_heading;
      }
      Figure& figure = layout_.pages.back().back();
      for (const int node : tree.nodes) {
        layout_.boxes[figure.nodes.emplace_back(node)].row += figure.rows;
        figure.columns = std::max(figure.columns, layout_.boxes[node].column + 1);
      }
      figure.rows += tree.rows;
      rows_used_ += tree.rows;
    }
  }

  const bracket::Outline& outline_;
  BracketRoom room_;
  const bracket::Graph& graph_;
  BracketLayout layout_;
  std::vector<int> drawn_;
  std::map<int, int> under_;  // for the final, the match for third place
  double rows_used_ = 0;
};

}  // namespace

BracketLayout lay_out(const tournament::bracket::Outline& outline, BracketRoom room) {
  return Layouter(outline, room).run();
}

}  // namespace steward::views
