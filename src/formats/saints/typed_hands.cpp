#include "formats/saints/typed_hands.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "host/paths.hpp"
#include "rules/core/seating.hpp"

namespace steward::formats {
namespace {

// Without a catalog, any text could be an artifact's name. Returns whether this reads more like a remark.
bool reads_as_a_remark(std::string_view text) {
  static constexpr std::array<std::string_view, 24> of_remarks{
      "thanks", "thank",  "thx",   "please", "sorry", "cheers", "ok", "yes", "no", "none", "nothing", "etc",
      "total",  "points", "score", "wins",   "won",   "lost",   "i",  "we",  "he", "she",  "is",      "has"};
  return (text.front() >= 'a' && text.front() <= 'z') || text.find_first_of("?!") != std::string_view::npos ||
         std::ranges::any_of(words_in(text), [](const std::string& word) {
           return std::ranges::count(of_remarks, word) > 0;
         });
}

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
      if (has_digit || catalog_.find(trim(piece)) != nullptr || !history::parse_labels(piece).empty()) {
        for (const history::Card& card : reader_.cards(trim(piece))) give(player, card);
        continue;
      }
      const history::Card artifact = reader_.artifact(trim(piece));
      give(player, artifact);
      if (reads_as_a_remark(trim(piece))) remarks_.push_back(artifact);
    }
  }

  // Asks for consent to score what reads like a remark, unless a role has it as its artifact.
  void confirm_remarks(const Consent& consent) const {
    std::vector<std::string> doubted;
    for (const history::Card& card : remarks_) {
      if (std::ranges::none_of(players_, [&](const saints::Player& player) {
            return player.role && player.role->artifact == card;
          }))
        doubted.push_back(in_quotes(to_string(card)));
    }
    if (doubted.empty()) return;
    consent.require(question(
        "not-a-card", and_list(doubted) + " would score as an artifact, but may be no card at all",
        {go_on("count it as an artifact")}, "leave it out, or write an artifact's name with a capital"));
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
  std::vector<history::Card> remarks_;
};

}  // namespace

SaintsSheet read_typed_hands(const TypedHands& typed, const history::Catalog& catalog,
                             const Consent& consent) {
  Table table(catalog);
  for (const std::string& entry : typed.cards) table.add_cards(entry);
  for (const std::string& entry : typed.stacks) table.add_stacks(entry);
  for (const std::string& entry : typed.roles) table.add_role(entry);
  table.confirm_remarks(consent);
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
