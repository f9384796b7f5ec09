// The players of one game of SAINTS with their roles and cards: a whole score sheet, or the start of a log.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/random.hpp"
#include "formats/yaml.hpp"
#include "rules/history/card_reader.hpp"
#include "rules/saints/player.hpp"

namespace steward::formats {

struct SaintsSheet {
  std::optional<Seed> seed;
  int table = 1;
  std::vector<saints::Player> players;
  Diagnostics notes;
};

SaintsSheet read_saints_sheet(const Yaml& root, const history::Catalog& catalog);

// Returns a warning for each artifact whose name looks like a typo for the artifact of its holder's role.
// Without a catalog, such a typo makes it a different artifact, and costs the player a point.
Diagnostics near_misses(const std::vector<saints::Player>& players, const history::Catalog& catalog,
                        const std::function<Place(const history::Card&)>& place_of);

// Reads the cards of one file, and checks that no card is in two places.
class SaintsReader {
 public:
  explicit SaintsReader(const history::Catalog& catalog) : catalog_(catalog), reader_(catalog) {}

  SaintsSheet sheet(const Yaml& root);
  // Reads a list of cards, and records that `holder` has them. Throws an Error for a card that is already
  // held.
  std::vector<history::Card> claim(const Yaml& list, const std::string& holder);

  std::vector<history::Card> cards(const Yaml& list);
  history::Card card(const Yaml& node);
  // Registers the names in the list as artifacts.
  void learn_artifacts(const Yaml& list);

 private:
  struct Claim {
    std::string holder;
    Place place;
  };

  saints::Player player(const Yaml& node);
  history::Role role(const Yaml& node);

  const history::Catalog& catalog_;
  history::CardReader reader_;
  std::map<history::Card, Claim> claims_;
};

}  // namespace steward::formats
