#include "analysis/revival/view.hpp"

namespace steward::analysis {

using namespace revival;

Moves View::legal_moves_after(const Moves& moves) const {
  Match rehearsal = match_;
  for (const Move move : moves) rehearsal.play(seat_, move);
  return rehearsal.legal_moves(seat_);
}

}  // namespace steward::analysis
