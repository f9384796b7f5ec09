#include "tournament/ranking/season.hpp"

#include <algorithm>
#include <span>

#include <fmt/format.h>

#include "base/lists.hpp"
#include "base/lookalikes.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "base/ranks.hpp"
#include "tournament/schedule/tally.hpp"

namespace steward::tournament {
namespace {

std::string key_of(const std::string& name) {
  return in_natural_order(person_key(name));
}

// Removes the round's simulated matches, and returns their number. If no real result is left, the round's
// other matches and byes go too.
int remove_simulated(Round& round) {
  const auto removed = std::erase_if(round.matches, [](const Match& match) { return match.is_simulated(); });
  if (removed > 0 && std::ranges::none_of(round.matches, &Match::is_reported)) round.matches.clear();
  return static_cast<int>(removed);
}

// Marks and sums the entry's `best` highest results. Among equal results, the earlier ones count.
void count_best(SeasonEntry& entry, std::optional<int> best) {
  std::vector<SeasonResult*> order;
  order.reserve(entry.results.size());
  for (SeasonResult& result : entry.results) order.push_back(&result);
  std::ranges::stable_sort(order, std::greater(), &SeasonResult::points);
  for (int place = 0; place < std::ssize(order); ++place) {
    order[place]->counted = !best || place < best;
    if (order[place]->counted) entry.points += order[place]->points;
  }
}

bool share_an_event(const SeasonEntry& a, const SeasonEntry& b) {
  return std::ranges::any_of(a.results, [&](const SeasonResult& result) {
    return std::ranges::binary_search(b.results, result.event, {}, &SeasonResult::event);
  });
}

}  // namespace

bool fits_pattern(std::string_view name, std::string_view pattern) {
  const std::string key = person_key(name);
  const auto pieces = mapped(split(pattern, '*'), person_key);
  if (pieces.size() == 1) return key == pieces.front();
  if (!key.starts_with(pieces.front())) return false;
  std::size_t at = 0;
  for (const std::string& piece : std::span(pieces).first(pieces.size() - 1)) {
    at = key.find(piece, at);
    if (at == std::string::npos) return false;
    at += piece.size();
  }
  return key.substr(at).ends_with(pieces.back());
}

bool SeasonTerms::takes(const std::string& name, Date date) const {
  const auto fits = [&](const std::string& pattern) { return fits_pattern(name, pattern); };
  return period.has(date) && (patterns.empty() || std::ranges::any_of(patterns, fits));
}

void Season::add(Event event) {
  if (event.is_log()) return;
  if (event.game() != terms_.game) {
    if (event.rounds_paired() > 0) ++other_games_[event.game()];
    return;
  }
  for (Division& division : event.divisions) {
    if (terms_.division && person_key(division.name) != person_key(*terms_.division)) division.rounds.clear();
    for (Round& round : division.rounds) simulated_ += remove_simulated(round);
  }
  const PerPlayer<Tally> tallies = tally_of_all(event);
  bool counted = false;
  for (const Player& player : event.players) {
    const Tally& own = tallies[player.id];
    if (own.rounds() == 0) continue;
    counted = true;
    SeasonEntry& entry = by_key_[key_of(player.name)];
    entry.name = player.name;
    if (!player.group.empty()) entry.group = player.group;
    entry.events += 1;
    entry.wins += own.wins;
    entry.losses += own.losses;
    entry.draws += own.draws;
    entry.results.push_back({events(), own.points()});
  }
  if (counted) events_.push_back({event.name, event.date, event.finished});
}

void Season::shorten_names(NameStyle style) {
  names_ = style;
  if (style == NameStyle::full) return;
  std::vector<Membership> members;
  members.reserve(by_key_.size());
  for (auto& [key, entry] : by_key_) members.push_back({entry.name, &entry.group});
  shorten_groups(members);
  const std::vector<std::string> people = mapped(members, &Membership::person);
  for (SeasonEvent& event : events_) event.name = shortened_title(event.name, people);
}

std::vector<SeasonEntry> Season::ranking() const {
  auto entries = mapped(by_key_, [](const auto& keyed) { return keyed.second; });
  std::vector<std::string*> names;
  for (SeasonEntry& entry : entries) {
    count_best(entry, terms_.best);
    names.push_back(&entry.name);
  }
  steward::shorten_names(names, names_);
  std::ranges::stable_sort(entries, std::greater(), &SeasonEntry::points);
  assign_ranks(entries, [](const SeasonEntry& entry) { return entry.points; });
  return entries;
}

Diagnostics Season::lookalikes() const {
  constexpr int most_warnings = 30;

  auto entries = mapped(by_key_, [](const auto& keyed) { return &keyed.second; });
  std::ranges::stable_sort(entries, {}, [](const SeasonEntry* entry) {
    return std::pair(-entry->events, entry->results.front().event);
  });
  Lookalikes more_usual;
  Diagnostics warnings;
  for (const SeasonEntry* entry : entries) {
    if (events() < 2 || warnings.count(Severity::warning) >= most_warnings) break;
    for (const std::string& usual : more_usual.of(entry->name)) {
      if (!share_an_event(*entry, by_key_.at(key_of(usual))))
        warnings.add(lookalike_warning(entry->name, usual));
    }
    more_usual.add(entry->name);
  }
  if (names_ == NameStyle::full || warnings.empty()) return warnings;
  Diagnostics nameless;
  nameless.warning("similar-names", {}, "some names are very alike, but count as different players",
                   "to see them, leave out " + option("names"));
  return nameless;
}

Diagnostic lookalike_warning(const std::string& name, const std::string& usual) {
  return {Severity::warning,
          "similar-names",
          {},
          fmt::format("{} is very like {}, who has played before, but they count as two players",
                      in_quotes(name), in_quotes(usual)),
          "if they are one, join them with " + suggest("player rename", {name, usual}).with("all-events")};
}

}  // namespace steward::tournament
