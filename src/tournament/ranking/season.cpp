#include "tournament/ranking/season.hpp"

#include <algorithm>
#include <functional>
#include <optional>
#include <span>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/lookalikes.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "base/ranks.hpp"
#include "tournament/ranking/standings.hpp"
#include "tournament/schedule/stage.hpp"

namespace steward::tournament {
namespace {

// Takes the division's simulated results out, and returns their number. A round with no real result goes
// altogether. A bracket ends with its first simulated result, as all later seats follow from that.
int remove_simulated(Division& division) {
  std::ptrdiff_t removed = 0;
  std::size_t kept = division.rounds.size();
  for (Round& round : division.rounds) {
    const auto simulated = std::ranges::count_if(round.matches, &Match::is_simulated);
    removed += simulated;
    if (simulated == 0) continue;
    if (traits_of(round.stage).eliminates) {
      kept = std::min<std::size_t>(kept, round.number);
      for (Match& match : round.matches) match.result = match.is_simulated() ? std::nullopt : match.result;
    } else {
      std::erase_if(round.matches, std::mem_fn(&Match::is_simulated));
      if (std::ranges::none_of(round.matches, &Match::is_reported)) round.matches.clear();
    }
  }
  division.rounds.resize(kept);
  return static_cast<int>(removed);
}

bool has_results(const Division& division) {
  return std::ranges::any_of(division.rounds, [](const Round& round) {
    return std::ranges::any_of(round.matches, &Match::is_reported);
  });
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

void rank_entries(std::vector<SeasonEntry>& entries, std::optional<int> best) {
  for (SeasonEntry& entry : entries) {
    count_best(entry, best);
    entry.countback = mapped(entry.results, [](const SeasonResult& result) { return -result.place; });
    std::ranges::sort(entry.countback, std::greater());
  }
  std::ranges::sort(entries, [](const SeasonEntry& a, const SeasonEntry& b) {
    if (a.merit() != b.merit()) return a.merit() > b.merit();
    return in_natural_order(person_key(a.name)) < in_natural_order(person_key(b.name));
  });
  assign_ranks(entries, [](const SeasonEntry& entry) { return entry.merit(); });
}

}  // namespace

std::vector<SeasonEntry> Season::entries() const {
  std::vector<SeasonEntry> all;
  for (const SeasonTable& table : tables) append(all, table.entries);
  return all;
}

void SeasonBuilder::add(Event event) {
  if (event.is_log() || !event.in_season) return;
  const SeasonTerms& terms = season_.terms;
  if (event.game() != terms.game) {
    if (event.rounds_paired() > 0) ++season_.other_games[event.game()];
    return;
  }
  bool counts = false;
  for (Division& division : event.divisions) {
    if (terms.division && person_key(division.name) != person_key(*terms.division)) continue;
    season_.simulated_left_out += remove_simulated(division);
    counts = add_division(event, division) || counts;
  }
  if (counts) season_.events.push_back({event.name, event.date, event.finished});
}

bool SeasonBuilder::add_division(const Event& event, const Division& division) {
  if (division.plan.has_teams() || !has_results(division)) return false;
  const auto [position, is_new] = table_positions_.try_emplace(person_key(division.name), entries_.size());
  if (is_new) {
    entries_.emplace_back();
    season_.tables.emplace_back();
  }
  season_.tables[position->second].division = division.name;
  const std::vector<Standing> table = places(event, division.id);
  const auto this_event = static_cast<int>(season_.events.size());
  const std::span ranked(table.begin(), std::ranges::find(table, false, &Standing::is_ranked));
  for (const Standing& row : ranked) {
    const Player& player = event[row.player];
    Member& member = members_[player.identity.person];
    member.latest = {mention_of(event, player).untagged(),
                     player.group.empty() ? member.latest.group : player.group};
    if (player.identity.link != Link::doubted) member.link = player.identity.link;
    member.events.push_back(this_event);

    const auto behind =
        static_cast<int>(std::ssize(table) -
                         (std::ranges::upper_bound(ranked, row.rank, {}, &Standing::rank) - ranked.begin()));
    SeasonEntry& entry = entries_[position->second][player.identity.person];
    entry.wins += row.tally.wins;
    entry.losses += row.tally.losses;
    entry.draws += row.tally.draws;
    entry.results.push_back({this_event, row.rank, static_cast<int>(table.size()),
                             season_.terms.points({row.rank, behind, row.tally.points()}), player.group});
  }
  return true;
}

// Warns of each person who was left apart without an answer, and never played in an event with the one they
// resemble.
Diagnostics SeasonBuilder::doubtful_names(const std::map<PersonId, std::string>& labels) const {
  constexpr int most_warnings = 30;
  Diagnostics warnings;
  if (std::ranges::none_of(members_, [](const auto& one) { return one.second.link == Link::doubted; }))
    return warnings;
  Lookalikes earlier;
  std::vector<PersonId> people;
  for (const auto& [person, member] : members_) {
    for (const std::size_t number :
         member.link == Link::doubted ? earlier.of(member.latest.name) : std::vector<std::size_t>()) {
      const std::vector<int>& theirs = members_.at(people[number]).events;
      const auto is_shared = [&](int event) { return std::ranges::binary_search(theirs, event); };
      if (std::ranges::any_of(member.events, is_shared) || warnings.count(Severity::warning) == most_warnings)
        continue;
      const std::string& usual = labels.at(people[number]);
      warnings.warning("similar-names", {},
                       fmt::format("{} is very like {}, but they count as two players",
                                   in_quotes(labels.at(person)), in_quotes(usual)),
                       "if they are one, join them with " +
                           suggest("player rename", {labels.at(person), usual}).with("all-events"));
    }
    earlier.add(member.latest.name);
    people.push_back(person);
  }
  return warnings;
}

Season SeasonBuilder::finish() && {
  const auto people =
      mapped(members_, [](const auto& one) { return std::pair(one.first, one.second.latest); });
  std::map<PersonId, std::string> labels;
  for (std::string& label : distinct_labels(people))
    labels.emplace(people[labels.size()].first, std::move(label));
  for (std::size_t i = 0; i < entries_.size(); ++i) {
    SeasonTable& table = season_.tables[i];
    for (auto& [person, entry] : entries_[i]) {
      entry.identity = {person, members_.at(person).link};
      entry.name = labels.at(person);
      entry.group = members_.at(person).latest.group;
      entry.division = table.division;
      table.entries.push_back(std::move(entry));
    }
    rank_entries(table.entries, season_.terms.best);
  }
  season_.warnings = doubtful_names(labels);
  return std::move(season_);
}

void shorten_names(Season& season, NameStyle style) {
  if (style == NameStyle::full) return;
  std::vector<std::string*> names;
  std::vector<Membership> members;
  for (SeasonTable& table : season.tables) {
    for (SeasonEntry& entry : table.entries) {
      names.push_back(&entry.name);
      members.push_back({entry.name, &entry.group});
      for (SeasonResult& result : entry.results) members.push_back({entry.name, &result.group});
    }
  }
  shorten_groups(members);
  const auto people = mapped(names, [](const std::string* name) { return *name; });
  for (SeasonEvent& event : season.events) event.name = shortened_title(event.name, people);
  steward::shorten_names(names, style);
  if (season.warnings.empty()) return;
  season.warnings = {};
  season.warnings.warning("similar-names", {}, "some names are very alike, but count as different players",
                          "to see them, leave out " + option("names"));
}

PersonId find_in_season(const Season& season, const std::string& typed) {
  std::map<PersonId, std::string> found;
  NearestName nearest(typed);
  for (const SeasonTable& table : season.tables) {
    for (const SeasonEntry& entry : table.entries) {
      if (person_key(entry.name) == person_key(typed)) return entry.identity.person;
      if (spaced_key(entry.name).find(spaced_key(typed)) != std::string::npos)
        found[entry.identity.person] = entry.name;
      nearest.consider(entry.name);
    }
  }
  if (found.size() == 1) return found.begin()->first;
  if (!found.empty()) {
    throw bad_input("ambiguous-player",
                    fmt::format("{} could be {}", in_quotes(typed),
                                or_list(mapped(found, [](const auto& one) { return one.second; }))),
                    "give one of those");
  }
  throw bad_input("unknown-player", "the season has no player " + in_quotes(typed),
                  nearest.best() ? fmt::format("did you mean {}?", *nearest.best())
                                 : suggest("season") + " shows the names");
}

}  // namespace steward::tournament
