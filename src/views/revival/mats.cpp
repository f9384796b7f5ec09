#include "views/revival/mats.hpp"

#include <vector>

#include <fmt/format.h>

#include "base/lists.hpp"
#include "base/prose.hpp"
#include "rules/revival/foul_text.hpp"
#include "views/revival/working.hpp"
#include "views/table.hpp"
#include "views/terminal.hpp"

namespace steward::views {

using namespace revival;

namespace {

// Describes one player's side of a game as text.
class SideText {
 public:
  SideText(const Terms& terms, const Board& board, Seat seat)
      : terms_(terms),
        board_(board),
        result_(result_of(terms, board)),
        mat_(board_.mats[seat]),
        seat_(seat) {}

  std::string text(Step reached) const {
    Table table({{}, {}, {}, {}});
    const Tally& tally = result_.tallies[seat_];
    if (reached == Step::location) {
      const Card& location = terms_[*mat_.location];
      table.add({"", "Partners",
                 join(mapped(location.partners, [&](CardId card) { return terms_[card].name; }), ", ")});
      table.add({"", "Resources",
                 join(mapped(location.resources,
                             [&](CardId card) {
                               return fmt::format("{} {}", terms_[card].name, cost_of(terms_, board_, card));
                             }),
                      ", ")});
    }
    if (reached >= Step::character)
      table.add({"", "Top row", working(tally.top), join(laid({Step::character, Step::partner}), ", ")});
    if (reached >= Step::action) table.add({"", "Bottom row", working(tally.bottom), bottom_cards()});
    if (reached >= Step::action) table.add({"", "Impact", working(tally), adjustments()});
    if (reached >= Step::resources)
      table.add({"", "Resources", haul_text(result_.hauls[seat_]), purchases()});
    if (!mat_.disasters.empty()) {
      table.add({"", "Disasters", fmt::format("{} points", disaster_cost * mat_.disasters.size()),
                 join(laid({Step::disasters}), ", ")});
    }
    if (mat_.retrieved) table.add({"", "Retrieves", "", terms_[*mat_.retrieved].name});
    return laid_out(table);
  }

 private:
  std::vector<std::string> laid(std::initializer_list<Step> in) const {
    std::vector<std::string> names;
    for (const Step step : in) {
      for (const Move move : board_.laid(step, seat_)) names.push_back(describe(terms_, move));
    }
    return names;
  }

  std::string bottom_cards() const {
    std::vector<std::string> names = laid({Step::action, Step::power_ups});
    if (const auto change = board_.mats[opposite(seat_)].change_of_plans) {
      names.front() = fmt::format("{} ({} replaced {})", terms_[*change->with].name,
                                  terms_[change->card].name, names.front());
    }
    return join(names, ", ");
  }

  std::string adjustments() const {
    std::vector<std::string> reasons;
    if (const int amount = result_.tallies[seat_].field_event; amount != 0)
      reasons.push_back(fmt::format("{:+} for {}", amount, terms_[*board_.field_event].name));
    for (const auto& [impact, reason] : mat_.adjustments)
      reasons.push_back(fmt::format("{:+} by the judge: {}", impact, reason));
    return join(reasons, "; ");
  }

  std::string purchases() const {
    std::vector<std::string> kept;
    std::vector<std::string> wiped;
    for (std::size_t i = 0; i < mat_.resources.size(); ++i) {
      const CardId resource = mat_.resources[i].resource();
      const int value = terms_[resource].value;
      const int cost = cost_of(terms_, board_, resource);
      (result_.wiped[seat_][i] ? wiped : kept)
          .push_back(fmt::format("{} {}{}", describe(terms_, mat_.resources[i]), value,
                                 cost == value ? "" : fmt::format(" (cost {})", cost)));
    }
    if (wiped.empty()) return join(kept, ", ");
    return fmt::format("{}{}wiped out: {}", join(kept, ", "), kept.empty() ? "" : "; ", join(wiped, ", "));
  }

  const Terms& terms_;
  const Board& board_;
  GameResult result_;
  const Mat& mat_;
  Seat seat_;
};

}  // namespace

std::string game_title(const Terms& terms, const Board& board, std::size_t index) {
  std::string title = fmt::format("Game {}", index + 1);
  if (board.field_event) title += ", with the Field Event " + terms[*board.field_event].name;
  return ink(Ink::bold, wrap(title)) + '\n';
}

std::string mats_text(const Terms& terms, const Board& board, const BySeat<std::string>& players,
                      Step reached) {
  std::string text;
  for (const Seat seat : seats) {
    text += wrap(fmt::format("{} on {}", players[seat], terms[*board.mats[seat].location].name)) + '\n' +
            SideText(terms, board, seat).text(reached);
  }
  return text;
}

}  // namespace steward::views
