#include "views/commission/cards.hpp"

#include <fmt/core.h>

#include "rules/core/prose.hpp"

namespace steward::views {

ShownPile shown(const commission::Pile& pile, const commission::Catalog& catalog, FaceDown face_down) {
  ShownPile cards;
  for (const commission::CardId id : pile) {
    const bool visible = face_down == FaceDown::revealed && !is_unseen(id);
    cards.push_back(visible ? std::optional(catalog[id].name) : std::nullopt);
  }
  return cards;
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
  return Json::array_of(pile, [](const auto& name) { return Json(name); });
}

}  // namespace steward::views
