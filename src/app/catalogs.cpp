#include "app/catalogs.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "formats/catalog_yaml.hpp"
#include "host/embedded.hpp"
#include "rules/core/card_check.hpp"
#include "rules/core/error.hpp"
#include "rules/core/prose.hpp"
#include "rules/games.hpp"

namespace steward::app {
namespace {

std::vector<formats::TextFile> catalog_texts(std::vector<std::string> paths) {
  static constexpr std::array<std::string_view, 2> extensions{".yaml", ".yml"};
  std::vector<formats::TextFile> texts;
  if (std::erase(paths, sample_catalog) > 0) {
    for (const auto& [path, content] : host::embedded_under("decks/catalogs")) {
      texts.push_back({fmt::format("sample:{}", path.substr(path.rfind('/') + 1)), std::string(content)});
    }
  }
  for (const std::string& path : formats::expand_folders(paths, extensions)) {
    texts.push_back(formats::read_text(path, limits::catalog_bytes));
  }
  return texts;
}

}  // namespace

CatalogFiles read_catalogs(const std::vector<std::string>& paths, std::optional<Game> only) {
  CatalogFiles read;
  for (const formats::TextFile& text : catalog_texts(paths)) {
    Diagnostics found;
    CardSet set = formats::read_catalog_yaml(text, found);
    if (only && set.game != only) continue;
    ++read.files;
    read.diagnostics.add(found);
    if (const auto same = std::ranges::find(read.sets, set.game, &CardSet::game); same != read.sets.end()) {
      same->add(std::move(set));
    } else {
      read.sets.push_back(std::move(set));
    }
  }
  for (CardSet& set : read.sets) read.diagnostics.add(check_cards(set, schema_of(set.game)));
  read.diagnostics.sort();
  return read;
}

std::optional<CardSet> Catalogs::cards(Game game) {
  if (paths_.empty()) return std::nullopt;
  CatalogFiles read = read_catalogs(paths_, game);
  if (read.diagnostics.has_errors()) {
    throw refused("faulty-catalog",
                  "the catalog has " + counted(read.diagnostics.count(Severity::error), "error"),
                  "mend it, then try again", read.diagnostics);
  }
  if (read.sets.empty()) {
    throw bad_input("no-catalog", fmt::format("{} holds no cards for {}", and_list(paths_), title_of(game)),
                    fmt::format("give a catalog with `game: {}`, or leave out --catalog and STEWARD_CATALOG",
                                games[game]));
  }
  used_invented_ = used_invented_ || read.sets.front().invented;
  return std::move(read.sets.front());
}

CardSet Catalogs::required_cards(Game game) {
  if (auto set = cards(game)) return std::move(*set);
  throw bad_input("no-catalog", fmt::format("this command needs a catalog of {} cards", title_of(game)),
                  "give your own with --catalog FILE, or try the invented ones with --catalog sample");
}

revival::Catalog Catalogs::revival() {
  const auto set = cards(Game::revival);
  return set ? revival::Catalog(*set) : revival::Catalog();
}

}  // namespace steward::app
