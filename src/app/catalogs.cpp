#include "app/catalogs.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/session.hpp"
#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/prose.hpp"
#include "base/suggestion.hpp"
#include "formats/catalog/table.hpp"
#include "formats/catalog/yaml.hpp"
#include "formats/folders.hpp"
#include "host/embedded.hpp"
#include "host/system.hpp"
#include "rules/core/card_check.hpp"
#include "rules/games.hpp"

namespace steward::app {
namespace {

// Only YAML files are taken from a folder. Its other files are as likely to be decks, exports or schemas, so
// one of those is read only if it is named itself.
constexpr std::array<std::string_view, 2> yaml_extensions{".yaml", ".yml"};
constexpr std::array<std::string_view, 7> other_extensions{".xlsx", ".ods",     ".csv", ".tsv",
                                                           ".xls",  ".numbers", ".json"};

void add_set(CardSet set, const Diagnostics& found, std::optional<Game> only, CatalogFiles& read) {
  if (only && set.game != only) return;
  ++read.files;
  read.diagnostics.add(found);
  if (const auto same = std::ranges::find(read.sets, set.game, &CardSet::game); same != read.sets.end()) {
    same->add(std::move(set));
  } else {
    read.sets.push_back(std::move(set));
  }
}

void add_yaml(const formats::TextFile& text, std::optional<Game> only, CatalogFiles& read) {
  Diagnostics found;
  CardSet set = formats::read_catalog_yaml(text, found);

  add_set(std::move(set), found, only, read);
}

void add_spreadsheet(const formats::TablePath& source, std::optional<Game> only, CatalogFiles& read) {
  Diagnostics found;
  auto [set, owned, doubt] = formats::read_sheet_of_cards(
      formats::read_table_file(source, limits::catalog_bytes), only.value_or(Game::revival), found);
  if (doubt && set.game == Game::revival) read.doubt_about_owned = doubt;
  if (!owned.empty() && set.game == Game::revival) read.owned[source.path] = std::move(owned);
  add_set(std::move(set), found, only, read);
}

bool is_spreadsheet(const std::string& path) {
  return std::ranges::count(other_extensions, formats::extension_of(path)) > 0 &&
         formats::extension_of(path) != ".json";
}

Error no_catalog(std::optional<Game> game) {
  return bad_input(
      "no-catalog",
      fmt::format("this command needs a catalog of {}cards", game ? fmt::format("{} ", title_of(*game)) : ""),
      "give your own with --catalog FILE, or try the invented ones with --catalog sample");
}

}  // namespace

bool Catalogs::use_those_of_event(const std::vector<std::string>& paths) {
  if (paths.empty() || (given_ == Given::for_this_command && !paths_.empty())) return false;
  paths_ = paths;
  given_ = Given::by_the_event;
  return true;
}

std::vector<std::string> Catalogs::full_paths() const {
  if (std::ranges::count(paths_, "-") > 0) return {};
  return mapped(paths_, [](const std::string& path) {
    return path == sample_catalog ? path : host::absolute_path(path);
  });
}

Catalogs Catalogs::with_paths(std::vector<std::string> paths) const {
  Catalogs other(std::move(paths));
  other.day_ = day_;
  other.worksheet_ = worksheet_;
  return other;
}

CatalogFiles Catalogs::read(std::optional<Game> only) const {
  CatalogFiles read;
  std::vector<std::string> files = paths_;
  if (std::erase(files, sample_catalog) > 0) {
    for (const auto& [path, content] : host::embedded_under("decks/catalogs"))
      add_yaml({fmt::format("sample:{}", path.substr(path.rfind('/') + 1)), std::string(content)}, only,
               read);
  }
  const formats::Listing listing = formats::expand_folders(files, yaml_extensions, other_extensions);
  read.unreadable = listing.unreadable;
  for (const Diagnostic& note : listing.passed_over) {
    if (std::ranges::count(listing.files, note.place.file) == 0) read.diagnostics.add(note);
  }
  bool some_cards_unseen = !listing.unreadable.empty();
  for (const std::string& path : listing.files) {
    try {
      if (is_spreadsheet(path)) {
        add_spreadsheet({path, worksheet_}, only, read);
      } else {
        add_yaml(formats::read_text(path, limits::catalog_bytes), only, read);
      }
    } catch (const Error& error) {
      ++read.files;
      some_cards_unseen = true;
      const bool was_read =
          error.kind() == Error::Kind::refused && error.cause().code != formats::unknown_encoding;
      (was_read ? read.diagnostics : read.unreadable).add(error.cause());
    }
  }
  std::ranges::sort(read.sets, {}, &CardSet::game);
  for (CardSet& set : read.sets) {
    set.partial = set.partial || some_cards_unseen || set.cards.empty();
    if (set.name.empty()) set.name = "Restrictions";
    read.diagnostics.add(check_cards(set, schema_of(set.game)));
  }
  read.diagnostics.sort();
  return read;
}

std::vector<CardSet> Catalogs::entries(std::optional<Game> only) {
  if (paths_.empty()) throw no_catalog(only);
  CatalogFiles read = this->read(only);
  if (!read.unreadable.empty()) {
    Diagnostic cause = *read.unreadable.begin();
    if (given_ == Given::by_the_event)
      cause.fix = "this is the event's catalog: put it back, or give another with " +
                  suggest("event set").with("catalog", blank("FILE"));
    throw Error(Error::Kind::bad_input, cause);
  }
  if (read.diagnostics.has_errors()) {
    Diagnostics errors;
    for (const Diagnostic& fault : read.diagnostics) {
      if (fault.severity == Severity::error) errors.add(fault);
    }
    throw refused("faulty-catalog", "the catalog has " + counted(errors.count(Severity::error), "error"),
                  "correct it, then try again", errors);
  }
  if (read.sets.empty()) {
    throw bad_input("no-catalog",
                    fmt::format("{} holds no cards for {}", and_list(paths_), title_of(only.value())),
                    fmt::format("give a catalog with `game: {}`{}", games[*only],
                                given_ == Given::standing ? "" : ", or leave out --catalog"));
  }
  for (const CardSet& set : read.sets) note_use_of(set);
  owned_ = std::move(read.owned);
  doubt_about_owned_ = std::move(read.doubt_about_owned);
  return std::move(read.sets);
}

void Catalogs::require_clear_box(const Consent& consent) const {
  if (doubt_about_owned_) consent.require(*doubt_about_owned_);
}

bool Catalogs::is_none_for(Game game) const {
  return paths_.empty() || (given_ == Given::standing && read(game).files == 0);
}

std::optional<CardSet> Catalogs::cards(Game game) {
  return is_none_for(game) ? std::nullopt : std::optional(required_cards(game));
}

CardSet Catalogs::required_cards(Game game) {
  return in_play(std::move(entries(game).front()));
}

CardSet Catalogs::in_play(CardSet set) const {
  if (std::erase_if(set.cards, [](const CardRecord& card) { return card.type.empty(); }) > 0)
    set.partial = true;
  std::erase_if(set.restrictions, [day = day_.value_or(today())](const Restriction& restriction) {
    return !restriction.holds_on(day);
  });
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
