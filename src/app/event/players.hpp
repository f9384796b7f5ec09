// Changes to who plays. Wherever a player is named, a number or an unambiguous part of the name will do.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/catalogs.hpp"
#include "app/event/scope.hpp"
#include "tournament/roster.hpp"

namespace steward::app {

struct DeckFile {
  std::optional<std::string> path;
  std::optional<std::string> waiver;
};

// What happens to someone who arrives during a round.
enum class Arrival { seat_if_possible, from_next_round };

views::Receipt add_players(const Scope& scope, Catalogs& catalogs, const std::vector<std::string>& names,
                           const tournament::Details& details, const DeckFile& deck, Arrival arrival);
// `defaults` fill what the file leaves empty.
views::Receipt import_players(const Scope& scope, Catalogs& catalogs, const std::string& path,
                              const tournament::Details& defaults, const std::optional<std::string>& waiver,
                              Arrival arrival);

views::Receipt replace_deck(const Scope& scope, Catalogs& catalogs, const std::string& player,
                            const DeckFile& deck);
views::Receipt change_player(const Scope& scope, const std::string& player,
                             const tournament::Details& details);
views::Receipt rename_player(const Scope& scope, const std::string& player, const std::string& name);
views::Receipt drop_players(const Scope& scope, const std::vector<std::string>& players);
views::Receipt reinstate_player(const Scope& scope, const std::string& player);
views::Receipt arrange_round(const Scope& scope, const std::string& player, std::optional<int> round,
                             std::optional<tournament::Arrangement> arrangement);

}  // namespace steward::app
