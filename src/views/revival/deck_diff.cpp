#include "views/revival/deck_diff.hpp"

#include <fmt/format.h>

#include "views/diagnostics.hpp"
#include "views/json.hpp"
#include "views/terminal.hpp"

namespace steward::views {

std::string render(const DeckDiff& diff, const AsText& style) {
  std::string out;
  std::string in;
  for (const auto& [card, copies] : diff.changes)
    (copies < 0 ? out : in) +=
        ink(copies < 0 ? Ink::red : Ink::green, fmt::format("{:+} {}", copies, card)) + '\n';
  std::string text =
      diagnostics_text(diff.remarks, style) + (diff.changes.empty() ? "The cards are the same.\n" : out + in);
  if (!diff.chances) return text;
  return fmt::format("{}\n{}\n{}", text,
                     figures_text("In a game, on average", {{diff.files.first, diff.averages.first},
                                                            {diff.files.second, diff.averages.second}}),
                     chances_text(*diff.chances));
}

void render(const DeckDiff& diff, const AsJson& out) {
  Json added = Json::array();
  Json removed = Json::array();
  for (const auto& [card, copies] : diff.changes)
    (copies < 0 ? removed : added).push_back({{"name", card}, {"count", std::abs(copies)}});
  const Json average{{"old", figures_json(diff.averages.first)}, {"new", figures_json(diff.averages.second)}};
  out.add({{"decks", std::vector{diff.files.first, diff.files.second}},
           {"added", std::move(added)},
           {"removed", std::move(removed)},
           {"average", diff.chances ? average : Json()},
           {"odds", chances_json(diff.chances)},
           {"diagnostics", diagnostics_json(diff.remarks, out)}});
}

}  // namespace steward::views
