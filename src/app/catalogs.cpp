#include "app/catalogs.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/prose.hpp"
#include "formats/catalog_yaml.hpp"
#include "formats/folders.hpp"
#include "host/embedded.hpp"
#include "rules/core/card_check.hpp"
#include "rules/games.hpp"

namespace steward::app {
namespace {

void add_file(const formats::TextFile& text, std::optional<Game> only, CatalogFiles& read) {
  Diagnostics found;
  CardSet set = formats::read_catalog_yaml(text, found);
  if (only && set.game != only) return;
  ++read.files;
  read.diagnostics.add(found);
  read.diagnostics.add(text.notes);
  if (const auto same = std::ranges::find(read.sets, set.game, &CardSet::game); same != read.sets.end()) {
    same->add(std::move(set));
  } else {
    read.sets.push_back(std::move(set));
  }
}

Error no_catalog(std::optional<Game> game) {
  return bad_input(
      "no-catalog",
      fmt::format("this command needs a catalog of {}cards", game ? fmt::format("{} ", title_of(*game)) : ""),
      "give your own with --catalog FILE, or try the invented ones with --catalog sample");
}

}  // namespace

CatalogFiles read_catalogs(const std::vector<std::string>& paths, std::optional<Game> only) {
  static constexpr std::array<std::string_view, 2> extensions{".yaml", ".yml"};
  CatalogFiles read;
  std::vector<std::string> files = paths;
  if (std::erase(files, sample_catalog) > 0) {
    for (const auto& [path, content] : host::embedded_under("decks/catalogs"))
      add_file({fmt::format("sample:{}", path.substr(path.rfind('/') + 1)), std::string(content)}, only,
               read);
  }
  const formats::Listing listing = formats::expand_folders(files, extensions);
  read.unreadable = listing.unreadable;
  read.diagnostics.add(listing.passed_over);
  bool some_cards_unseen = !listing.unreadable.empty();
  for (const std::string& path : listing.files) {
    try {
      add_file(formats::read_text(path, limits::catalog_bytes), only, read);
    } catch (const Error& error) {
      ++read.files;
      some_cards_unseen = true;
      (error.kind() == Error::Kind::refused ? read.diagnostics : read.unreadable).add(error.cause());
    }
  }
  std::ranges::sort(read.sets, {}, &CardSet::game);
  for (CardSet& set : read.sets) {
    set.partial = set.partial || some_cards_unseen;
    read.diagnostics.add(check_cards(set, schema_of(set.game)));
  }
  read.diagnostics.sort();
  return read;
}

std::vector<CardSet> Catalogs::entries(std::optional<Game> only) {
  if (paths_.empty()) throw no_catalog(only);
  CatalogFiles read = read_catalogs(paths_, only);
  if (!read.unreadable.empty()) throw Error(Error::Kind::bad_input, *read.unreadable.begin());
  if (read.diagnostics.has_errors()) {
    Diagnostics errors;
    for (const Diagnostic& fault : read.diagnostics) {
      if (fault.severity == Severity::error) errors.add(fault);
    }
    throw refused("faulty-catalog", "the catalog has " + counted(errors.count(Severity::error), "error"),
                  "mend it, then try again", errors);
  }
  if (read.sets.empty()) {
    throw bad_input("no-catalog",
                    fmt::format("{} holds no cards for {}", and_list(paths_), title_of(only.value())),
                    fmt::format("give a catalog with `game: {}`{}", games[*only],
                                given_ == Given::standing ? "" : ", or leave out --catalog"));
  }
  for (const CardSet& set : read.sets) note_use_of(set);
  return std::move(read.sets);
}

bool Catalogs::is_none_for(Game game) const {
  return paths_.empty() || (given_ == Given::standing && read_catalogs(paths_, game).files == 0);
}

std::optional<CardSet> Catalogs::cards(Game game) {
  return is_none_for(game) ? std::nullopt : std::optional(required_cards(game));
}

CardSet Catalogs::required_cards(Game game) {
  CardSet set = std::move(entries(game).front());
  // No game can use a card whose type nobody has entered.
  if (std::erase_if(set.cards, [](const CardRecord& card) { return card.type.empty(); }) > 0)
    set.partial = true;
  return set;
}

revival::Catalog Catalogs::revival() {
  const auto set = cards(Game::revival);
  return set ? revival::Catalog(*set) : revival::Catalog();
}

history::Catalog Catalogs::history() {
  const auto set = cards(Game::church_history);
  return set ? history::Catalog(*set) : history::Catalog();
}

}  // namespace steward::app
