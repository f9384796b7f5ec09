#include "app/revival/playable.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "rules/revival/card_schema.hpp"

namespace steward::app {

using namespace revival;

namespace {

constexpr const char* incomplete = "incomplete-card";

CardSet sorted_by_name(CardSet set) {
  for (CardRecord& card : set.cards) {
    for (CardField& field : card.fields) std::ranges::sort(field.values, {}, card_key);
  }
  std::ranges::sort(set.cards, {}, &CardRecord::name);
  return set;
}

void add_gap(const Card& card, Diagnostics& gaps) {
  if (const auto gap = describe_gap(card)) gaps.error(incomplete, card.place, *gap, "copy it from the card");
}

Error illegal(const CheckedDeck& checked) {
  return refused("illegal-deck", fmt::format("this is not a legal {} deck", format_titles[checked.format]),
                 "correct it, then try again", checked.diagnostics)
      .at({checked.list.file});
}

Error mismatch(const CheckedDeck& checked, const std::string& other, Format format) {
  return refused("format-mismatch",
                 fmt::format("{} is a {} deck, and {} a {} one", other, format_titles[format],
                             checked.list.file, format_titles[checked.format]),
                 "give decks of the same format");
}

// Turns a Question into a Subject, and collects everything that the catalog lacks for it.
class SubjectBuilder {
 public:
  explicit SubjectBuilder(const Analysis& setting)
      : setting_(setting), catalog_(setting.catalog), format_(setting.format) {}

  Subject gather(const Question& question) {
    const std::vector<Deck> decks = own_decks(question.lists);
    Subject subject{
        {catalog_, format_.value_or(Format::basic), setting_.rules}, decks, rivals(question.rivals)};
    subject.cards = mapped(question.cards, [&](const std::string& name) { return card_named(name); });
    if (question.locations) subject.locations = locations(*question.locations, subject.rivals);
    refuse_gaps();
    if (format_ == Format::competitive) note_what_is_not_played(subject);
    subject.remarks = std::move(remarks_);
    return subject;
  }

 private:
  Deck playable(const CheckedDeck& checked) {
    gaps_.add(obstacles_to_play(checked, catalog_));
    return in_order(checked.deck.value_or(Deck()));
  }

  std::vector<Deck> own_decks(const std::vector<formats::TableFile>& lists) {
    return mapped(lists, [&](const formats::TableFile& list) {
      const CheckedDeck checked = check_deck(list, catalog_, setting_.format, setting_.rules);
      if (checked.verdict == DeckVerdict::illegal) throw illegal(checked);
      if (format_.value_or(checked.format) != checked.format)
        throw mismatch(checked, lists.front().name, *format_);
      format_ = checked.format;
      return playable(checked);
    });
  }

  std::vector<Deck> rivals(const std::vector<formats::TableFile>& lists) {
    std::vector<Deck> decks;
    for (const formats::TableFile& list : lists) {
      const CheckedDeck checked = check_deck(list, catalog_, std::nullopt, setting_.rules);
      if (checked.format == format_ && checked.verdict != DeckVerdict::illegal) {
        decks.push_back(playable(checked));
      } else if (decks.empty() && &list == &lists.back()) {
        throw checked.format == format_ ? illegal(checked) : mismatch(checked, "yours", *format_);
      } else {
        remarks_.warning(
            "left-out", list.at(),
            fmt::format("this is not a legal {} deck, so it is left out", format_titles[*format_]),
            suggest("deck check", {list.name}) + " says more");
      }
    }
    return decks;
  }

  CardId card_named(const std::string& name) {
    const auto card = catalog_.find_listed(name);
    if (!card) {
      const auto nearest = catalog_.nearest(name);
      throw bad_input("unknown-card", "the catalog has no card " + in_quotes(name),
                      nearest ? fmt::format("did you mean {}?", *nearest) : "copy the name from the card");
    }
    add_gap(catalog_[*card], gaps_);
    return *card;
  }

  bool is_location(CardId card) const { return catalog_[card].type == CardType::location; }

  CardId location_named(const std::string& name) {
    if (const auto card = catalog_.find_listed(name); card && is_location(*card)) return card_named(name);
    const auto known =
        mapped(setting_.locations, [&](CardId card) { return std::string_view(catalog_[card].name); });
    throw bad_input("unknown-card", "the catalog has no Location " + in_quotes(name),
                    suggest_word(name, known));
  }

  std::vector<CardId> locations(const std::vector<std::string>& names, const std::vector<Deck>& rivals) {
    std::vector<CardId> found;
    for (const std::string& name : names) {
      if (const CardId card = location_named(name); !lists(found, card)) found.push_back(card);
    }
    if (!names.empty()) return found;
    std::set<CardId> brought;
    for (const Deck& rival : rivals) brought.insert(rival.cards.begin(), rival.cards.end());
    for (const CardId card : setting_.locations) {
      if (!rivals.empty() && !brought.contains(card)) continue;
      if (const auto gap = describe_gap(catalog_[card])) {
        remarks_.note(incomplete, catalog_[card].place, *gap + ", so it is left out");
      } else {
        found.push_back(card);
      }
    }
    return found;
  }

  void refuse_gaps() const {
    Diagnostics each_once;
    std::set<std::string> seen;
    for (const Diagnostic& gap : gaps_) {
      if (seen.insert(gap.message).second) each_once.add(gap);
    }
    if (seen.empty()) return;
    each_once.sort();
    throw bad_input(
        incomplete,
        "the cards cannot be played out: " +
            (seen.size() == 1 ? *seen.begin() : fmt::format("{} things are missing", seen.size())),
        "name every card in the list, and enter each one in the catalog", each_once);
  }

  // Adds notes on what the simulation ignores: cards whose effect is given only as text, and Resources whose
  // catalog entry is incomplete. Neither is an error, as a Resource that is in no deck matters only to a
  // Versatile card.
  void note_what_is_not_played(const Subject& subject) {
    std::vector<CardId> cards = subject.locations;
    for (const Deck& deck : joined(subject.decks, subject.rivals))
      append(cards, joined(deck.cards, deck.field_events));
    std::set<std::string> unpriced;
    std::set<std::string> in_words;
    for (const CardId card : cards) {
      if (has_only_text(catalog_[card])) in_words.insert(catalog_[card].name);
      for (const CardId resource : catalog_[card].resources) {
        if (!catalog_[resource].missing.empty()) unpriced.insert(catalog_[resource].name);
      }
    }
    if (!unpriced.empty()) {
      remarks_.note(incomplete, {},
                    fmt::format("no Versatile card stood for {}, as the catalog lacks a value or a type",
                                or_list({unpriced.begin(), unpriced.end()})));
    }
    if (!in_words.empty()) {
      remarks_.note("text-only", {},
                    fmt::format("{} had no effect, as the catalog gives only the text",
                                and_list({in_words.begin(), in_words.end()})),
                    "enter what a Field Event does as its `effects`, such as `character +2`");
    }
  }

  const Analysis& setting_;
  const Catalog& catalog_;
  std::optional<Format> format_;
  Diagnostics gaps_;
  Diagnostics remarks_;
};

}  // namespace

Analysis::Analysis(const CardSet& cards, std::optional<Format> given, HouseRules in_force,
                   analysis::Workers helpers)
    : catalog(sorted_by_name(cards)), format(given), rules(std::move(in_force)), workers(std::move(helpers)) {
  const Catalog as_written(cards);
  locations = mapped(as_written.of_type(CardType::location),
                     [&](CardId card) { return catalog.find(as_written[card].name).value(); });
}

Subject subject_of(const Question& question, const Analysis& setting) {
  return SubjectBuilder(setting).gather(question);
}

Diagnostics obstacles_to_play(const CheckedDeck& checked, const Catalog& catalog) {
  Diagnostics gaps;
  int locations = 0;
  for (const ListedCard& card : checked.list.cards) {
    const Place place = checked.list.place_of(card);
    if (card.name.empty()) {
      gaps.error(incomplete, place, "the list gives counts without names", "name each card");
    } else if (!card.id) {
      gaps.error(incomplete, place, "the catalog has no card " + in_quotes(card.name),
                 card.near_miss ? fmt::format("did you mean {}?", catalog[*card.near_miss].name) : "add it");
    } else {
      add_gap(catalog[*card.id], gaps);
      locations += catalog[*card.id].type == CardType::location ? 1 : 0;
    }
  }
  if (!gaps.empty()) return gaps;
  if (locations < games_per_match) {
    gaps.error(incomplete, {checked.list.file},
               fmt::format("it has fewer than {} different Locations", games_per_match), "add Locations");
  } else if (!checked.deck) {
    gaps.error(incomplete, {checked.list.file}, "it has too many cards", "take some out");
  }
  return gaps;
}

views::Chances chances_against(std::string opponents, const Terms& terms, Seed seed) {
  return {std::move(opponents), terms.format == Format::basic ? std::nullopt : std::optional(seed)};
}

}  // namespace steward::app
