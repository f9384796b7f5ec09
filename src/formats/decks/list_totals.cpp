// The last step of reading a deck list: checks its stated counts against its cards, and adds up the copies of
// a card across lines.
#include <algorithm>
#include <unordered_map>

#include <fmt/format.h>

#include "base/names.hpp"
#include "base/prose.hpp"
#include "formats/decks/list_builder.hpp"
#include "rules/revival/deck_rules.hpp"

namespace steward::formats {
namespace {

std::string fix_for_uncounted(std::string_view line) {
  NearestName heading(line);
  for (const revival::CardType type : revival::card_types.values())
    heading.consider(capitalised(std::string(revival::card_types[type])) + 's');
  return (heading.best() ? fmt::format("if it is a heading, spell it {}; ", *heading.best()) : "") +
         "write `1 ` in front of a card, or `#` in front of a remark";
}

using revival::CardType;
using revival::CardTypes;
using revival::ListedCard;

// A leading number at least this large may well be part of a card's name instead of a count.
constexpr int unusually_many = 5;

// Returns the types under whose heading players may reasonably list a card of this type.
CardTypes related_types(CardType type) {
  for (const CardTypes kin : {revival::partner_types, revival::action_types}) {
    if (kin.has(type)) return kin;
  }
  if (type == CardType::booster) return {type, CardType::character};
  return type == CardType::versatile ? CardTypes{type, CardType::resource} : CardTypes{type};
}

}  // namespace

revival::DeckList ListBuilder::finish(Counting counting) && {
  end_sideboard();
  if (all_aside_) {
    found_.note("sideboard", all_aside_->place,
                fmt::format("{} under this heading {} not part of the deck",
                            counted(all_aside_->cards, "card"), all_aside_->cards == 1 ? "is" : "are"));
  }
  drop_line_numbers();
  reread_trailing_counts();
  drop_doubtful_lines();
  size_as_read_ = deck_size();
  for (std::size_t section = 0; section < sections_.size(); ++section) settle_section(section);
  check_total();
  if (counting == Counting::deck) check_bracketed_numbers();
  if (is_whole_deck(deck_size())) split_lines_.clear();
  for (const auto& [place, names] : split_lines_) {
    found_.note(
        "several-cards", place, "this line was read as " + counted(static_cast<int>(names), "name"),
        names == 1 ? "give each card a line of its own" : "put quotes around a name that holds a comma");
  }
  if (!lines_without_copies_.empty()) {
    found_.note("no-copies", at(lines_without_copies_.front()),
                fmt::format("{} with a count of 0 added no card",
                            counted(std::ssize(lines_without_copies_), "line")));
  }
  merge();
  return std::move(list_);
}

bool ListBuilder::is_field_event(const ListedCard& card) const {
  const auto id = card.id ? card.id : card.near_miss;
  return id ? catalog_[*id].type == CardType::field_event : card.said.only() == CardType::field_event;
}

int ListBuilder::deck_size() const {
  int size = 0;
  for (const Mention& mention : mentions_) size += is_field_event(mention.card) ? 0 : mention.card.copies;
  return size;
}

bool ListBuilder::is_whole_deck(int size) const {
  return std::ranges::any_of(revival::format_names.values(), [&](revival::Format format) {
    return list_.format.value_or(format) == format && revival::standard_size(format) == size;
  });
}

// If the counts run 1, 2, 3 and so on down the whole list, further than any real deck's could, takes them for
// line numbers and counts each line as one card.
void ListBuilder::drop_line_numbers() {
  constexpr int shortest_run = 10;
  int next = 1;
  const auto follows = [&](const Mention& mention) { return mention.card.copies == next++; };
  if (std::ssize(mentions_) < shortest_run || !std::ranges::all_of(mentions_, follows)) return;
  for (Mention& mention : mentions_) mention.card.copies = 1;
  found_.note("line-numbers", list_.place_of(mentions_.front().card),
              "the numbers run 1, 2, 3 and so on, so each line is taken as one card");
}

// Rereads numbers at the end of unknown names as counts, if only that gives the list the size of a full deck.
// Without a catalog, "Well 2" (a count) and "Psalm 23" (a name) look alike.
void ListBuilder::reread_trailing_counts() {
  struct Rereading {
    Mention* mention;
    std::string name;
    int copies;
  };
  std::vector<Rereading> rereadings;
  const int size = deck_size();
  int size_if_counts = size;
  for (Mention& mention : mentions_) {
    const ListedCard& card = mention.card;
    const bool leading = mention.mark == CountedName::Mark::leading;
    const auto gap = card.name.rfind(' ');
    const bool open = leading ? card.copies >= unusually_many : mention.mark == CountedName::Mark::none;
    if (card.id || !open || gap == std::string::npos) continue;
    const auto copies = parse_int(card.name.substr(gap + 1));
    if (!copies || *copies < 1 || *copies > limits::copies) continue;
    rereadings.push_back(
        {&mention, (leading ? fmt::format("{} ", card.copies) : "") + card.name.substr(0, gap), *copies});
    if (!is_field_event(card)) size_if_counts += *copies - card.copies;
  }
  if (rereadings.empty() || is_whole_deck(size)) return;
  const Rereading& first = rereadings.front();
  const Place place = list_.place_of(first.mention->card);
  if (!is_whole_deck(size_if_counts)) {
    return found_.note("count-or-name", place,
                       fmt::format("the {} at the end of this line was read as part of a name", first.copies),
                       fmt::format("write each count in front, as in `{} {}`", first.copies, first.name));
  }
  found_.note(
      "count-or-name", place,
      fmt::format("numbers at the end of a line were read as counts, which makes {} cards", size_if_counts),
      "write `1 ` in front of a name that ends in a number");
  for (Rereading& one : rereadings) {
    one.mention->card.name = std::move(one.name);
    one.mention->card.copies = one.copies;
    one.mention->mark = CountedName::Mark::clear;
  }
}

// A line with only an unknown name is not a card if the list gives its cards counts, or if the line is set
// apart above or below them all, as a title or a signature is. The first line under a heading is always one,
// and so are the others if none of them has a count and the deck is whole with them.
void ListBuilder::drop_doubtful_lines() {
  const auto is_uncounted = [](const Mention& mention) { return mention.mark == CountedName::Mark::none; };
  const auto uncounted = std::ranges::count_if(mentions_, is_uncounted);
  const auto ones = std::ranges::count_if(
      mentions_, [&](const Mention& mention) { return mention.card.copies == 1 && !is_uncounted(mention); });
  const bool has_counts = uncounted < ones || (uncounted == 1 && mentions_.size() > 1);
  const auto is_apart = [&](const Mention& mention) {
    const auto doubt = doubts_.find(mention.card.lines.front());
    return doubt != doubts_.end() && doubt->second == Spacing::set_apart;
  };
  const bool spaces_its_cards = mentions_.size() > 2 && !is_whole_deck(deck_size() - 1) &&
                                std::any_of(mentions_.begin() + 1, mentions_.end() - 1, is_apart);
  std::vector<bool> is_all_cards(sections_.size(), is_whole_deck(deck_size()));
  for (const Mention& mention : mentions_) {
    if (!is_uncounted(mention)) is_all_cards[mention.section] = false;
  }
  for (std::size_t i = 0; i < mentions_.size(); ++i) {
    Mention& mention = mentions_[i];
    const Section& section = sections_[mention.section];
    if (!doubts_.contains(mention.card.lines.front()) || !is_uncounted(mention) || mention.card.id ||
        mention.card.near_miss ||
        (!section.kind.empty() && (section.first == i || (has_counts && is_all_cards[mention.section]))))
      continue;
    const bool is_at_edge = (i == 0) != (i + 1 == mentions_.size());
    const bool stands_apart = is_at_edge && is_apart(mention) && !spaces_its_cards;
    if (!has_counts && !stands_apart) continue;
    found_.warning(
        "not-counted", list_.place_of(mention.card),
        fmt::format("{} was not counted, as {}", in_quotes(mention.card.name),
                    has_counts ? "the cards have counts and it has none" : "it stands apart from the cards"),
        fix_for_uncounted(mention.card.name));
    mention.card.copies = 0;
  }
}

// In "Scout (3)" the number may be a count or the card's value. Reports the lines for which the size of the
// deck, or the catalog, speaks for the value.
void ListBuilder::check_bracketed_numbers() {
  const auto other_count = [](const ListedCard& card) {
    return card.id ? 1 : parse_int(card.name.substr(0, card.name.find(' '))).value_or(1);
  };
  const int size = deck_size();
  int size_if_values = size;
  bool has_sure_count = false;
  std::vector<ListedCard*> suspects;
  for (Mention& mention : mentions_) {
    ListedCard& card = mention.card;
    if (mention.mark != CountedName::Mark::bracket) continue;
    const bool is_count = card.id && catalog_[*card.id].value != card.copies;
    has_sure_count = has_sure_count || is_count;
    if (is_count || card.copies == other_count(card)) continue;
    suspects.push_back(&card);
    size_if_values += other_count(card) - card.copies;
  }
  if (!is_whole_deck(size_if_values) || is_whole_deck(size)) {
    std::erase_if(suspects, [&](const ListedCard* card) {
      const bool explains_size = card->copies > 2 && is_whole_deck(size - card->copies + other_count(*card));
      return !explains_size && (!card->id || has_sure_count);
    });
  }
  if (suspects.empty()) return;
  const ListedCard& card = *suspects.front();
  const bool has_two_numbers = other_count(card) != 1;
  const std::string name = has_two_numbers ? card.name.substr(card.name.find(' ') + 1) : card.name;
  found_.add(
      {is_whole_deck(size) ? Severity::warning : Severity::error, "count-or-value", list_.place_of(card),
       fmt::format(
           "this can be {0} copies of {1}, or {2} with the value {0}; it was read as {0} copies{3}",
           card.copies, name, other_count(card),
           suspects.size() > 1 ? fmt::format(", and so were {} more like it", suspects.size() - 1) : ""),
       fmt::format("write `{0} {1}` or `{2} {1}`", other_count(card), name, card.copies)});
}

void ListBuilder::settle_section(std::size_t index) {
  const Section& section = sections_[index];
  std::vector<Mention*> below;
  std::vector<const ListedCard*> strays;
  for (std::size_t i = section.first; i < mentions_.size() && mentions_[i].section == index; ++i) {
    const ListedCard& card = mentions_[i].card;
    below.push_back(&mentions_[i]);
    if (card.id && !card.said.empty() && !card.said.overlaps(related_types(catalog_[*card.id].type)))
      strays.push_back(&card);
  }
  if (section.stated && strays.size() == below.size()) {
    if (section.bare == BareCount::is_remark || section.stated->count == 0) return;
    return mentions_.push_back({listed_card(section.kind, section.stated->count, section.stated->line),
                                CountedName::Mark::clear, sections_.size()});
  }
  if (!strays.empty()) {
    const ListedCard& stray = *strays.front();
    found_.note("wrong-heading", list_.place_of(stray),
                fmt::format("{} belongs with the {}, and was counted there{}", stray.name,
                            revival::plural_title(catalog_[*stray.id].type),
                            strays.size() > 1 ? "; other cards here are out of place too" : ""));
  }
  if (section.stated) check_stated(*section.stated, below);
}

void ListBuilder::check_total() {
  if (miscounted_) return;
  std::vector<Mention*> in_deck;
  int everything = 0;
  for (Mention& mention : mentions_) {
    everything += mention.card.copies;
    if (!is_field_event(mention.card)) in_deck.push_back(&mention);
  }
  if (total_ && total_->count != everything) check_stated(*total_, in_deck);
  if (total_ || is_whole_deck(size_as_read_)) return;

  const auto has_count = [](const Mention* mention) { return mention->mark != CountedName::Mark::none; };
  const bool one_count = std::ranges::count_if(in_deck, has_count) == 1;
  for (Mention* mention : in_deck) {
    ListedCard& card = mention->card;
    if (card.id || mention->mark != CountedName::Mark::leading || card.copies < unusually_many) continue;
    if (!is_whole_deck(size_as_read_ - card.copies + 1)) continue;
    if (one_count) return take_as_name(card, counted(size_as_read_, "card"));
    found_.note("count-or-name", list_.place_of(card),
                fmt::format("this line was read as {} copies of {}", card.copies, card.name),
                fmt::format("if it is one card, write `1 {} {}`", card.copies, card.name));
  }
}

void ListBuilder::check_stated(const Stated& stated, const std::vector<Mention*>& mentions) {
  int listed = 0;
  for (const Mention* mention : mentions) listed += mention->card.copies;
  if (listed == stated.count) return;
  miscounted_ = true;

  // A name that starts with a number would explain the mismatch, unless the deck already has the right size.
  std::vector<ListedCard*> suspects;
  for (Mention* mention : mentions) {
    const bool unknown = !mention->card.id && !mention->card.near_miss;
    if (unknown && mention->mark == CountedName::Mark::leading &&
        listed - mention->card.copies + 1 == stated.count)
      suspects.push_back(&mention->card);
  }
  const bool explained = suspects.size() == 1 && !is_whole_deck(size_as_read_) &&
                         (listed > stated.count + 1 || is_whole_deck(size_as_read_ - 1));
  if (!explained) {
    return found_.warning("count-mismatch", at(stated.line),
                          fmt::format("this line says {}, but the cards add up to {}", stated.count, listed),
                          "look for a card that is missing or typed twice, or correct the number");
  }
  take_as_name(*suspects.front(),
               fmt::format("{} cards where line {} says {}", listed, stated.line, stated.count));
}

// Reports that a leading count is probably part of the card's name. The card is then changed to that reading,
// so that later checks report no further errors because of it.
void ListBuilder::take_as_name(ListedCard& card, std::string_view otherwise) {
  const std::string whole = fmt::format("{} {}", card.copies, card.name);
  found_.error("count-or-name", list_.place_of(card),
               fmt::format("line {} reads as {} copies of {}, which makes {}", card.lines.front(),
                           card.copies, card.name, otherwise),
               fmt::format("if it is one card called {}, write `1 {}`", in_quotes(whole), whole));
  card.name = whole;
  card.copies = 1;
}

void ListBuilder::merge() {
  std::unordered_multimap<std::string, std::size_t> unknown;
  std::unordered_map<revival::CardId, std::size_t> known;
  list_.cards.reserve(mentions_.size());
  for (Mention& mention : mentions_) {
    ListedCard& card = mention.card;
    if (card.copies == 0) continue;
    std::size_t position = list_.cards.size();
    if (card.id) {
      position = known.emplace(*card.id, position).first->second;
    } else if (!card.name.empty()) {
      // One name under two types, which have no card in common, counts as a card of each.
      const auto [first, last] = unknown.equal_range(card_key(card.name));
      const auto same = std::find_if(first, last, [&](const auto& entry) {
        const CardTypes said = list_.cards[entry.second].said;
        return said.empty() || card.said.empty() || said.overlaps(card.said);
      });
      position = (same == last ? unknown.emplace(card_key(card.name), position) : same)->second;
    }
    if (position == list_.cards.size()) {
      list_.cards.push_back(std::move(card));
      continue;
    }
    ListedCard& first = list_.cards[position];
    first.copies += card.copies;
    first.said = first.said.overlaps(card.said) ? first.said & card.said : first.said | card.said;
    first.said_metal = first.said_metal || card.said_metal;
    first.said_main += card.said_main;
    first.said_low_value += card.said_low_value;
    first.lines.push_back(card.lines.front());
  }
}

}  // namespace steward::formats
