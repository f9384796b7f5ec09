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

// Without a catalog, a slip in the name of a role's artifact makes it another artifact, and costs a point.
Diagnostics near_misses(const std::vector<saints::Player>& players, const history::Catalog& catalog,
                        const std::function<Place(const history::Card&)>& place_of);

// Reads the cards of one file, and sees that none lies in two places.
class SaintsReader {
 public:
  explicit SaintsReader(const history::Catalog& catalog) : catalog_(catalog), reader_(catalog) {}

  SaintsSheet sheet(const Yaml& root);
  // Cards that lie with `holder`, and nowhere else.
  std::vector<history::Card> claim(const Yaml& list, const std::string& holder);

  std::vector<history::Card> cards(const Yaml& list);
  history::Card card(const Yaml& node);
  // Makes these names known as artifacts.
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
