#include "views/print/bracket_layout.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace steward::views {
namespace {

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
    // Each part is cut into bands of as many columns as a page holds.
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
      if (planned == 0 && (spot.match == nullptr || !spot.match->player2)) continue;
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

  // A match stands midway between those that feed it.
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

}  // namespace

BracketLayout lay_out(const bracket::Outline& outline) {
  return Layouter(outline).run();
}

}  // namespace steward::views
