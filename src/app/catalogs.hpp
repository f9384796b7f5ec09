// From --catalog to checked cards.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rules/core/card_record.hpp"
#include "rules/history/catalog.hpp"
#include "rules/revival/catalog.hpp"

namespace steward::app {

// The name of the built-in, invented catalogs. They are never assumed.
inline constexpr const char* sample_catalog = "sample";

struct CatalogFiles {
  int files = 0;
  std::vector<CardSet> sets;  // one for each game that appears
  Diagnostics diagnostics;
  Diagnostics unreadable;  // why, for each file that could not be read at all
};

// Reads and checks files, folders and "sample". With `only`, other games' files are passed over.
CatalogFiles read_catalogs(const std::vector<std::string>& paths, std::optional<Game> only = std::nullopt);

class Catalogs {
 public:
  // A standing catalog is set once for all commands, so it need not hold the cards of every game.
  enum class Given { for_this_command, standing };

  explicit Catalogs(std::vector<std::string> paths, Given given = Given::for_this_command)
      : paths_(std::move(paths)), given_(given) {}

  // Empty when there is no catalog, or a standing one has nothing for this game. Throws an Error if it is
  // faulty, or was given for this command and has nothing for this game.
  std::optional<CardSet> cards(Game game);
  // For commands that cannot work without one.
  CardSet required_cards(Game game);
  // An empty catalog when none was given.
  revival::Catalog revival();
  history::Catalog history();

  // Every entry as written, even those that have no type yet, in one set for each game. Never empty.
  std::vector<CardSet> entries(std::optional<Game> only);

  // Whether there is no catalog, as far as this game goes.
  bool is_none_for(Game game) const;
  const std::vector<std::string>& paths() const { return paths_; }
  void note_use_of(const CardSet& set) { used_invented_ = used_invented_ || set.invented; }
  // Whether anything handed out so far was invented.
  bool used_invented() const { return used_invented_; }

 private:
  std::vector<std::string> paths_;
  Given given_;
  bool used_invented_ = false;
};

}  // namespace steward::app
