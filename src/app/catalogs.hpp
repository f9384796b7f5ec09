// Loads and checks the card catalogs that --catalog names.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/error.hpp"
#include "formats/catalog/shorthand.hpp"
#include "formats/tables/table_file.hpp"
#include "rules/core/card_record.hpp"
#include "rules/history/catalog.hpp"
#include "rules/revival/catalog.hpp"

namespace steward::app {

// The name that selects the built-in catalogs of invented cards. They are never used by default.
inline constexpr const char* sample_catalog = "sample";

// By path, the counts in each spreadsheet that also says how many of each card its owner has.
using OwnedByFile = std::map<std::string, std::vector<formats::OwnedCard>>;

struct CatalogFiles {
  int files = 0;
  std::vector<CardSet> sets;  // one for each game that appears
  Diagnostics diagnostics;
  Diagnostics unreadable;  // the cause, for each file that could not be read at all
  OwnedByFile owned;
  std::optional<Error> doubt_about_owned;
};

class Catalogs {
 public:
  // A standing catalog is set once for all commands, so it need not hold the cards of every game.
  enum class Given { for_this_command, by_the_event, standing };

  explicit Catalogs(std::vector<std::string> paths, Given given = Given::for_this_command)
      : paths_(std::move(paths)), given_(given) {}

  // Sets the day on which a card restriction must be in force in order to count. Default: today.
  void judge_on(std::optional<Date> day) { day_ = day; }
  void use_worksheet(std::optional<std::string> name) { worksheet_ = std::move(name); }

  // Takes the paths that an event remembers, unless this command was given its own. Returns whether it did.
  bool use_those_of_event(const std::vector<std::string>& paths);
  // Returns the paths in a form that holds in any folder.
  std::vector<std::string> full_paths() const;

  // Returns a Catalogs for other files, with the same day and worksheet as this one.
  Catalogs with_paths(std::vector<std::string> paths) const;

  // Reads and checks every file. Faults are reported in the result, not thrown. With `only`, the files of
  // other games are skipped.
  CatalogFiles read(std::optional<Game> only = std::nullopt) const;

  // Returns a game's cards, or nothing if there is no catalog or a standing one has no cards for this game.
  // Throws an Error if the catalog is faulty, or was given for this command and has no cards for this game.
  std::optional<CardSet> cards(Game game);
  // Returns a game's cards, and throws an Error if there is no catalog for the game.
  CardSet required_cards(Game game);
  // Returns a set from entries() as a game uses it: with only the cards that have a type, and only the
  // restrictions that are in force on the day.
  CardSet in_play(CardSet set) const;
  // These return an empty catalog if none was given.
  revival::Catalog revival();
  history::Catalog history();

  // Returns every card as it is written, even one that has no type yet, in one set for each game. The result
  // is never empty: a missing or faulty catalog throws an Error.
  std::vector<CardSet> entries(std::optional<Game> only);

  // Returns whether no catalog was given, or only a standing one that has no file for this game.
  bool is_none_for(Game game) const;
  const std::vector<std::string>& paths() const { return paths_; }
  // Returns the counts in the files that entries() last read.
  const OwnedByFile& owned() const { return owned_; }
  // Throws if one of those files leaves in doubt which cards are owned.
  void require_clear_box(const Consent& consent) const;
  void note_use_of(const CardSet& set) { used_invented_ = used_invented_ || set.invented; }
  // Returns whether any set of cards used so far was invented.
  bool used_invented() const { return used_invented_; }

 private:
  std::vector<std::string> paths_;
  Given given_;
  std::optional<Date> day_;
  std::optional<std::string> worksheet_;
  OwnedByFile owned_;
  std::optional<Error> doubt_about_owned_;
  bool used_invented_ = false;
};

}  // namespace steward::app
