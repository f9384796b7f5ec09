#include "views/commission/odds.hpp"

#include <fmt/format.h>

#include "base/prose.hpp"
#include "views/columns.hpp"
#include "views/json.hpp"
#include "views/table.hpp"
#include "views/terminal.hpp"

namespace steward::views {
namespace {

using analysis::OutreachOdds;

std::optional<double> troubles_on_success(const OutreachOdds& odds) {
  return odds.success > 0 ? std::optional(odds.troubles / odds.success) : std::nullopt;
}

// Formats a chance as a percentage, without rounding a small chance to 0% or a near certainty to 100%.
std::string chance_text(double chance) {
  if (chance > 0 && chance < 0.001) return "<0.1%";
  return chance < 1 && chance > 0.999 ? ">99.9%" : percent(chance);
}

}  // namespace

std::string render(const CommissionOdds& view, const AsText&) {
  const analysis::OutreachQuestion& question = view.question;
  std::string text =
      fmt::format("Faith {} against {}", question.faith, counted(question.deck_size(), "World card"));
  if (question.modifier != 0) text += fmt::format(", with Resistance {:+}", question.modifier);
  Table table(
      {right("Reveal"), right("Success"), right("Cards won"), right("Troubles"), right("Troubles if won")});
  for (const OutreachOdds& odds : view.odds) {
    const auto if_won = troubles_on_success(odds);
    table.add({std::to_string(odds.reveal), chance_text(odds.success),
               fmt::format("{:.2f}", odds.cards_won()), fmt::format("{:.2f}", odds.troubles),
               if_won ? fmt::format("{:.2f}", *if_won) : "-"});
  }
  text += "\n\n" + laid_out(table) + "\nThe chances are exact. Cards won and Troubles are averages.\n";
  for (const std::string& note : view.notes) text += wrap(note) + '\n';
  return text;
}

void render(const CommissionOdds& view, const AsJson& out) {
  out.add({{"faith", view.question.faith},
           {"modifier", view.question.modifier},
           {"world_left", view.question.deck_size()},
           {"exact", true},
           {"odds", objects_of(render(view, AsTable{}))},
           {"notes", view.notes}});
}

Table render(const CommissionOdds& view, AsTable) {
  return table_of(view.odds, {{"reveal", &OutreachOdds::reveal},
                              {"success", &OutreachOdds::success},
                              {"cards_won", &OutreachOdds::cards_won},
                              {"troubles", &OutreachOdds::troubles},
                              {"troubles_if_won", troubles_on_success}});
}

}  // namespace steward::views
