// From --catalog to checked cards.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "formats/tables/table_file.hpp"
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
  std::vector<formats::TablePath>
      with_counts;  // the spreadsheets that say how many of each card their owner has
};

class Catalogs {
 public:
  // A standing catalog is set once for all commands, so it need not hold the cards of every game.
  enum class Given { for_this_command, standing };

  explicit Catalogs(std::vector<std::string> paths, Given given = Given::for_this_command)
      : paths_(std::move(paths)), given_(given) {}

  // Restrictions count if they hold on this day, which is otherwise today.
  void judge_on(std::optional<Date> day) { day_ = day; }
  void use_worksheet(std::optional<std::string> name) { worksheet_ = std::move(name); }

  // Other files, to be read in the same way.
  Catalogs with_paths(std::vector<std::string> paths) const;

  // Reads and checks every file, and throws nothing for a faulty one. With `only`, other games' files are
  // passed over.
  CatalogFiles read(std::optional<Game> only = std::nullopt) const;

  // Empty when there is no catalog, or a standing one has nothing for this game. Throws an Error if it is
  // faulty, or was given for this command and has nothing for this game.
  std::optional<CardSet> cards(Game game);
  // For commands that cannot work without one.
  CardSet required_cards(Game game);
  // One of `entries`, as a game uses it: with the restrictions of the day, and only cards that have a type.
  CardSet in_play(CardSet set) const;
  // An empty catalog when none was given.
  revival::Catalog revival();
  history::Catalog history();

  // Every entry as written, even those that have no type yet, in one set for each game. Never empty.
  std::vector<CardSet> entries(std::optional<Game> only);

  // Whether there is no catalog, as far as this game goes.
  bool is_none_for(Game game) const;
  const std::vector<std::string>& paths() const { return paths_; }
  // Among the files of the cards that were last handed out: see CatalogFiles::with_counts.
  const std::vector<formats::TablePath>& with_counts() const { return with_counts_; }
  void note_use_of(const CardSet& set) { used_invented_ = used_invented_ || set.invented; }
  // Whether anything handed out so far was invented.
  bool used_invented() const { return used_invented_; }

 private:
  std::vector<std::string> paths_;
  Given given_;
  std::optional<Date> day_;
  std::optional<std::string> worksheet_;
  std::vector<formats::TablePath> with_counts_;
  bool used_invented_ = false;
};

}  // namespace steward::app
