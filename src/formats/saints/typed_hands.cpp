#include "formats/saints/typed_hands.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "host/paths.hpp"
#include "rules/core/seating.hpp"

namespace steward::formats {
namespace {

class Table {
 public:
  explicit Table(const history::Catalog& catalog) : catalog_(catalog), reader_(catalog) {}

  void add_cards(const std::string& entry) {
    const auto [player, text] = owner_of(entry);
    for (const std::string_view piece : split(text, ',')) {
      if (trim(piece).empty()) continue;
      if (parse_int(trim(piece)))
        throw bad_input("usage", in_quotes(piece) + " is a number, not a card",
                        "type cards, as in B1/3; " + suggest("saints record") +
                            " stores points that are added up already");
      // A mistyped label must not score as an artifact.
      const bool has_digit = piece.find_first_of("0123456789") != std::string_view::npos;
      for (const history::Card& card :
           has_digit || catalog_.find(trim(piece)) != nullptr || !history::parse_labels(piece).empty()
               ? reader_.cards(trim(piece))
               : std::vector{reader_.artifact(trim(piece))})
        give(player, card);
    }
  }

  void add_stacks(const std::string& entry) {
    const auto [player, text] = owner_of(entry);
    for (const auto [letter, size] : history::parse_stacks(text)) {
      for (int position = 1; position <= size; ++position)
        give(player, reader_.card(to_string(history::Label{letter, position, size})));
    }
  }

  void add_role(const std::string& entry) {
    const auto [player, text] = owner_of(entry);
    const auto colon = text.find(':');
    history::Role role{.stacks = history::parse_letters(text.substr(0, colon))};
    if (role.stacks.empty()) role.name = checked_name(text.substr(0, colon), "a role");
    if (colon != std::string::npos) role.artifact = reader_.artifact(trim(text.substr(colon + 1)));
    if (players_[player].role)
      throw bad_input("usage", players_[player].name + " is given two roles", "give one");
    players_[player].role = reader_.role(role);
  }

  std::vector<saints::Player> players() && { return std::move(players_); }

 private:
  std::pair<std::size_t, std::string> owner_of(const std::string& entry) {
    const auto equals = entry.find('=');
    if (equals == std::string::npos && players_.size() > 1)
      throw bad_input("usage", in_quotes(entry) + " does not say whose it is",
                      "put the player's name and = before it, all in quotes");
    if (equals == std::string::npos && players_.size() == 1) return {0, entry};
    const std::string name = equals == std::string::npos
                                 ? default_name(0)
                                 : checked_name(entry.substr(0, equals), "a player's name");
    const auto known = std::ranges::find(
        players_, person_key(name), [](const saints::Player& player) { return person_key(player.name); });
    const std::size_t seat = known - players_.begin();
    if (known == players_.end()) players_.push_back({.name = name});
    return {seat, entry.substr(equals + 1)};
  }

  void give(std::size_t player, const history::Card& card) {
    if (const auto [first, fresh] = holders_.emplace(card, player); !fresh) {
      throw refused("held-twice",
                    fmt::format("{} is held twice: by {}, and by {}", to_string(card),
                                players_[first->second].name, players_[player].name),
                    "a deck has one of each card, so check both");
    }
    players_[player].hand.add(card);
  }

  const history::Catalog& catalog_;
  history::CardReader reader_;
  std::vector<saints::Player> players_;
  std::map<history::Card, std::size_t> holders_;
};

}  // namespace

SaintsSheet read_typed_hands(const TypedHands& typed, const history::Catalog& catalog) {
  Table table(catalog);
  for (const std::string& entry : typed.cards) table.add_cards(entry);
  for (const std::string& entry : typed.stacks) table.add_stacks(entry);
  for (const std::string& entry : typed.roles) table.add_role(entry);
  SaintsSheet sheet{.players = std::move(table).players()};
  if (sheet.players.size() != 1) saints::check_table(sheet.players);
  sheet.notes = near_misses(sheet.players, catalog, [](const history::Card&) { return Place(); });
  return sheet;
}

bool names_a_sheet(const std::string& word) {
  std::error_code absent;
  const bool looks_like_cards =
      word.find_first_of("=,") != std::string::npos || !history::parse_labels(word).empty();
  return !looks_like_cards || std::filesystem::exists(host::as_path(word), absent);
}

}  // namespace steward::formats
