#include "rules/timeline/game.hpp"

#include <algorithm>
#include <set>

namespace steward::timeline {
namespace {

using Kind = Spot::Kind;

bool is_within_tableau(const Move& move) {
  return move.from.kind == Kind::column && move.to.kind == Kind::column;
}

// Returns the Tableau with its columns sorted, because their order makes no difference to the position.
std::vector<Pile> position_of(const Layout& layout) {
  std::vector<Pile> columns = layout.tableau;
  std::ranges::sort(columns);
  return columns;
}

Layout after(Layout layout, const Move& move) {
  layout.carry_out(move);
  return layout;
}

}  // namespace

Game::Game(Variant variant, Layout layout) : variant_(std::move(variant)), layout_(std::move(layout)) {
  for (const Pile& pile : layout_.tableau) {
    face_down_.push_back(variant_.open_tableau || pile.empty() ? 0 : pile.size() - 1);
  }
}

std::optional<Game::Fault> Game::fault_of(const Move& move) const {
  if (move == redeal) {
    if (!layout_.stock.empty()) return Fault::stock_not_empty;
    if (layout_.redeals_left == 0) return Fault::no_redeal;
    if (std::ranges::all_of(layout_.wastes, &Pile::empty)) return Fault::no_card;
  } else if (move.is_draw()) {
    if (move.from != the_stock) return Fault::not_from_stock;
    if (layout_.pile(move.to) == nullptr) return Fault::no_such_pile;
    if (layout_.stock.empty()) return Fault::no_card;
  } else {
    return fault_of_card_move(layout_, move);
  }
  if (variant_.draw == Drawing::when_stuck && useful_move()) return Fault::not_stuck;
  return std::nullopt;
}

std::optional<Game::Fault> Game::fault_of_card_move(const Layout& layout, const Move& move) const {
  if (move.from == the_timeline) return Fault::leaves_timeline;
  const Pile* from = layout.pile(move.from);
  const Pile* to = layout.pile(move.to);
  if (from == nullptr || (to == nullptr && move.to != the_timeline)) return Fault::no_such_pile;
  if (from->empty()) return Fault::no_card;
  if (from == to || move.to == the_stock) return Fault::goes_nowhere;

  const Label& card = from->back();
  const auto unless = [](bool allowed, Fault fault) { return allowed ? std::nullopt : std::optional(fault); };
  if (to == nullptr)
    return unless(card.position == layout.row_length(card.stack) + 1, Fault::out_of_sequence);
  if (to->empty()) return unless(Variant::fits_empty_column(card), Fault::not_last_card);
  return unless(variant_.fits(card, to->back()), Fault::wrong_letter);
}

std::vector<Move> Game::card_moves(const Layout& layout) const {
  std::vector<Move> moves;
  const auto consider = [&](const Move& move) {
    if (!fault_of_card_move(layout, move)) moves.push_back(move);
  };
  const std::vector<Spot> sources = layout.sources();
  for (const Spot from : sources) consider({from, the_timeline});
  for (const Spot from : sources) {
    for (std::size_t to = 0; to < layout.tableau.size(); ++to) consider({from, column(to)});
  }
  return moves;
}

std::vector<Move> Game::legal_moves() const {
  std::vector<Move> moves = card_moves(layout_);
  for (std::size_t pile = 0; pile < layout_.wastes.size(); ++pile) {
    if (is_legal(draw(pile))) moves.push_back(draw(pile));
  }
  if (is_legal(redeal)) moves.push_back(redeal);
  return moves;
}

std::optional<Move> Game::useful_move() const {
  for (const Move& move : card_moves(layout_)) {
    if (!is_within_tableau(move) ||
        Variant::is_progress(layout_.pile(move.from)->size(), face_down_[move.from.index],
                             layout_.pile(move.to)->empty()))
      return move;
  }
  return std::nullopt;
}

void Game::apply(const Move& move) {
  if (const auto fault = fault_of(move)) refuse(move, *fault);
  layout_.carry_out(move);
  if (move.from.kind == Kind::column) {
    std::size_t& hidden = face_down_[move.from.index];
    if (hidden > 0 && hidden == layout_.tableau[move.from.index].size()) --hidden;
  }
}

bool Game::is_dead_end() const {
  const bool has_waste = !std::ranges::all_of(layout_.wastes, &Pile::empty);
  if (is_won() || !layout_.stock.empty() || (has_waste && layout_.redeals_left > 0)) return false;

  // The search gives up after this many arrangements of the Tableau, and then does not call the game a dead
  // end.
  constexpr std::size_t most_positions = 5000;
  std::set<std::vector<Pile>> reached{position_of(layout_)};
  for (std::vector<Layout> open{layout_}; !open.empty();) {
    const Layout layout = std::move(open.back());
    open.pop_back();
    for (const Move& move : card_moves(layout)) {
      if (!is_within_tableau(move) || reached.size() > most_positions) return false;
      Layout next = after(layout, move);
      // A move that turns up a card means no dead end, as the answer must not reveal anything about unseen
      // cards.
      const std::size_t left = next.tableau[move.from.index].size();
      if (left > 0 && left == face_down_[move.from.index]) return false;
      if (reached.insert(position_of(next)).second) open.push_back(std::move(next));
    }
  }
  return true;
}

}  // namespace steward::timeline
