// Builds a catalog from deck lists. A list gives a card's name and perhaps its type, and nothing else is
// guessed from it.
#include <algorithm>
#include <unordered_map>

#include <fmt/format.h>

#include "app/catalog/tools.hpp"
#include "app/revival/deck_files.hpp"
#include "base/error.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "formats/catalog/yaml.hpp"
#include "formats/decks/deck_list.hpp"
#include "rules/core/card_check.hpp"
#include "rules/revival/card_schema.hpp"

namespace steward::app {
namespace {

class Learner {
 public:
  explicit Learner(CardSet known) : set_(std::move(known)), known_(set_.cards.size()) {
    for (std::size_t i = 0; i < known_; ++i) positions_.emplace(card_key(set_.cards[i].name), i);
  }

  void read(const formats::TableFile& file, const revival::Catalog& catalog) {
    const revival::DeckList list = formats::read_deck_list(file, catalog, found_);
    for (const revival::ListedCard& card : list.cards) {
      if (card.name.empty() || (card.id && catalog.has_entry(*card.id))) continue;
      const auto type = card.id ? catalog[*card.id].type : card.said.only();
      learn(card.name, type ? revival::card_types[*type] : "", list.place_of(card));
    }
  }

  views::MadeFile finish() && {
    if (set_.cards.empty())
      throw refused("no-cards", "the lists name no cards", "give lists that have a card's name on each line");
    // Run the same check as the catalog loader, so that a catalog which cannot be loaded is never written.
    for (const Diagnostic& fault : check_cards(set_, revival::card_schema())) {
      if (fault.severity == Severity::error) found_.add(fault);
    }
    if (found_.has_errors())
      throw refused("faulty-list", "nothing was learnt", "correct the lists first", found_);
    if (const auto untyped = std::ranges::count(set_.cards, "", &CardRecord::type)) {
      found_.note("no-type", {}, fmt::format("the lists give no type for {}", counted(untyped, "card")),
                  "add `type:` to each, or learn from lists with headings such as `Locations`");
    }
    set_.partial = set_.partial || set_.cards.size() > known_;
    return {formats::write_catalog_yaml(set_),
            fmt::format("{} ({} new)", counted(std::ssize(set_.cards), "card"), set_.cards.size() - known_),
            std::move(found_)};
  }

 private:
  void learn(const std::string& name, std::string_view type, const Place& place) {
    const auto [position, fresh] = positions_.emplace(card_key(name), set_.cards.size());
    if (fresh) {
      warn_of_lookalike(name, place);
      return set_.cards.push_back({name, std::string(type), place, {{"incomplete", {"true"}}}});
    }
    CardRecord& card = set_.cards[position->second];
    if (card.type.empty()) card.type = type;
    if (type.empty() || type == card.type) return;
    found_.warning(
        "two-types", place,
        fmt::format("{} has the type {} here, and {} at {}", name, type, card.type, to_string(card.place)),
        fmt::format("the catalog says {}; check it against the card", card.type));
  }

  void warn_of_lookalike(const std::string& name, const Place& place) {
    constexpr std::size_t most_compared = 2000;  // each new name is compared with every other
    if (set_.cards.size() > most_compared) return;
    NearestName nearest(name);
    for (const CardRecord& card : set_.cards) nearest.consider(card.name);
    if (!nearest.best()) return;
    found_.warning("lookalike", place,
                   fmt::format("{} looks much like {}", in_quotes(name), in_quotes(*nearest.best())),
                   "if one is a typing mistake, take it out of the catalog");
  }

  CardSet set_;
  std::size_t known_;
  std::unordered_map<std::string, std::size_t> positions_;
  Diagnostics found_;
};

}  // namespace

views::MadeFile learn_catalog(const std::vector<std::string>& decks,
                              const std::optional<std::string>& worksheet, Catalogs& catalogs,
                              const std::optional<std::string>& name) {
  CardSet known{.game = Game::revival, .name = "Cards from deck lists"};
  if (!catalogs.is_none_for(Game::revival)) known = catalogs.entries(Game::revival).front();
  if (name) known.name = checked_name(*name, "the catalog's name");
  const revival::Catalog catalog = catalogs.revival();
  Learner learner(std::move(known));
  const formats::Listing listing = deck_paths(decks);
  if (!listing.unreadable.empty()) throw Error(Error::Kind::bad_input, *listing.unreadable.begin());
  for (const std::string& path : listing.files) learner.read(read_deck_file({path, worksheet}), catalog);
  views::MadeFile made = std::move(learner).finish();
  made.diagnostics.add(listing.passed_over);
  return made;
}

}  // namespace steward::app
