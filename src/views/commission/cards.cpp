#include "views/commission/cards.hpp"

#include <fmt/format.h>

#include "base/prose.hpp"
#include "views/json.hpp"
#include "views/terminal.hpp"

namespace steward::views {

ShownPile shown(const commission::Pile& pile, const commission::Catalog& catalog, FaceDown face_down) {
  ShownPile cards;
  for (const commission::CardId id : pile) {
    const bool visible = face_down == FaceDown::revealed && !is_unseen(id);
    cards.push_back(visible ? std::optional(catalog[id].name) : std::nullopt);
  }
  return cards;
}

std::vector<ShownDeck> shown_decks(const commission::Pile& events, const commission::Pile& world,
                                   const commission::Pile& blessings, const commission::Pile& troubles,
                                   const commission::Catalog& catalog, FaceDown face_down) {
  return {{"events", "Event Deck", shown(events, catalog, face_down)},
          {"world", "World Deck", shown(world, catalog, face_down)},
          {"blessings", "Blessing Deck", shown(blessings, catalog, face_down)},
          {"troubles", "Trouble Deck", shown(troubles, catalog, face_down)}};
}

std::string numbered_line(std::string_view number, std::string_view text) {
  const std::string margin = fmt::format("{:>4} ", number);
  const std::string wrapped = wrap(text, page_width - display_width(margin));
  return margin + replace_all(wrapped, "\n", '\n' + std::string(margin.size(), ' ')) + '\n';
}

std::string pile_text(const ShownPile& pile) {
  std::vector<std::string> parts;
  for (const auto& name : pile) {
    if (name) parts.push_back(*name);
  }
  if (parts.size() < pile.size()) parts.push_back(fmt::format("{} face down", pile.size() - parts.size()));
  return parts.empty() ? "none" : join(parts, ", ");
}

Json pile_json(const ShownPile& pile) {
  return array_of(pile, [](const auto& name) { return Json(name); });
}

}  // namespace steward::views
