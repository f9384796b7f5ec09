#include "tournament/operations/sign_ups.hpp"

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

#include <fmt/format.h>

#include "base/all_or_none.hpp"
#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "base/short_names.hpp"
#include "tournament/event/groups.hpp"
#include "tournament/event/wording.hpp"

namespace steward::tournament {
namespace {

// The rows that share one name, and the entered players whom those rows may refer to.
struct Namesakes {
  Place place;
  std::string name;
  std::vector<Entrant> entrants;
  std::vector<PlayerId> unclaimed;
};

class Matcher {
 public:
  Matcher(const Event& event, const std::vector<SignUp>& rows, Diagnostics& warnings)
      : event_(event), rows_(rows), warnings_(warnings), renamed_(event) {}

  std::vector<Entrant> match(const Corrections& corrections) && {
    for (const auto& [player, group] : corrections.former_groups)
      merged_[person_key(group)] = event_[player].group;
    for (const Group& group : groups_of(event_)) merged_.erase(person_key(group.name));
    all_or_none(rows_, [&](const SignUp& row) { take(row); });
    find_players(corrections);

    std::vector<Entrant> all;
    all_or_none(names_, [&](const Namesakes& found) {
      Namesakes same = found;
      claim_players(same);
      disambiguate_names(same);
      append(all, same.entrants);
    });
    std::ranges::sort(all, {}, &Entrant::row);
    return all;
  }

 private:
  void take(const SignUp& row) {
    const std::string key = person_key(row.name);
    const auto [first, fresh] = people_.try_emplace({key, group_key(row.group), row.division}, &row);
    if (!fresh) return take_again(row, *first->second);
    if (positions_.emplace(key, names_.size()).second) names_.push_back({row.place, row.name});
    const auto merged = merged_.find(person_key(row.group));
    names_[positions_[key]].entrants.push_back(
        {.row = static_cast<std::size_t>(&row - rows_.data()),
         .name = row.name,
         .group = merged == merged_.end() ? row.group : merged->second});
  }

  void take_again(const SignUp& row, const SignUp& first) {
    const std::string both =
        fmt::format("{} is on lines {} and {}", row.name, first.place.line, row.place.line);
    if (row.age != first.age) {
      throw refused("duplicate-player", both + ", with different ages, but the same group and division",
                    "remove the row that is wrong; if these are two children, add an initial to one name");
    }
    warnings_.warning("repeated-row", row.place, both + ", and is taken once",
                      "if these are two children, add an initial to one name");
  }

  void find_players(const Corrections& corrections) {
    PerPlayer<std::vector<std::string>> names(event_);
    for (const Player& player : event_.players) names[player.id] = {player.name};
    for (const auto& [player, name] : corrections.former_names) {
      names[player].push_back(name);
      renamed_[player] = true;
    }
    for (const Player& player : event_.players) {
      if (player.is_removed()) continue;
      const auto untagged =
          mapped(names[player.id], [](const std::string& name) { return split_tag(name).first; });
      for (const std::string& name : joined(names[player.id], untagged)) {
        const auto position = positions_.find(person_key(name));
        if (position == positions_.end()) continue;
        names_[position->second].unclaimed.push_back(player.id);
        break;
      }
    }
  }

  std::string division_of(const Entrant& entrant) const {
    const auto& division = rows_[entrant.row].division;
    return division && event_.has_divisions() ? event_[*division].name : "";
  }
  std::string division_of(const Player& player) const {
    return event_.has_divisions() ? event_[player.division].name : "";
  }

  // Returns whether the player's name was derived from the sheet. Otherwise the organiser chose it, and it is
  // kept.
  bool is_named_by_sheet(const Player& player, const Namesakes& same) const {
    if (person_key(player.name) == person_key(same.name)) return true;
    const std::string tag = split_tag(player.name).second;
    return !renamed_[player.id] && (tag == player.group || tag == division_of(player) ||
                                    tag == player.group + ", " + division_of(player));
  }

  // Matches a row to a player if they are the only row and the only player with some key. An empty key
  // matches nobody.
  template <class RowKey, class PlayerKey>
  void claim_by(Namesakes& same, const RowKey& row_key, const PlayerKey& player_key) const {
    std::map<std::string, std::pair<std::vector<Entrant*>, std::vector<PlayerId>>> sharing;
    for (Entrant& entrant : same.entrants) {
      if (!entrant.player) sharing[row_key(entrant)].first.push_back(&entrant);
    }
    for (const PlayerId player : std::exchange(same.unclaimed, {}))
      sharing[player_key(event_[player])].second.push_back(player);
    for (const auto& [key, found] : sharing) {
      if (!key.empty() && found.first.size() == 1 && found.second.size() == 1) {
        found.first.front()->player = found.second.front();
      } else {
        append(same.unclaimed, found.second);
      }
    }
  }

  // Matches rows to entered players, trying the most reliable evidence first.
  void claim_players(Namesakes& same) const {
    if (same.unclaimed.empty()) return;
    const auto by_group = [](const auto& one) { return group_key(one.group); };
    const auto by_division = [&](const auto& one) { return division_of(one); };
    const auto by_both = [&](const auto& one) {
      return one.group.empty() ? "" : by_group(one) + '\n' + division_of(one);
    };
    claim_by(same, by_both, by_both);
    claim_by(
        same, [&](const Entrant& one) { return group_key(rows_[one.row].group); },
        [](const Player& one) { return group_key(split_tag(one.name).second); });
    claim_by(same, by_group, by_group);
    // A player who was entered by hand under a name such as "Sam Lee (2)" is a different person.
    std::erase_if(same.unclaimed, [&](PlayerId player) {
      return !renamed_[player] && !is_named_by_sheet(event_[player], same);
    });
    const auto is_new = [](const Entrant& one) { return !one.player; };
    const auto open = std::ranges::count_if(same.entrants, is_new);
    const auto has_group = [&](PlayerId player) { return !event_[player].group.empty(); };
    const bool is_third = open == 1 && same.unclaimed.size() > 1 &&
                          std::ranges::all_of(same.unclaimed, has_group) &&
                          !std::ranges::find_if(same.entrants, is_new)->group.empty();
    if (is_third) return;
    claim_by(same, by_division, by_division);
    const auto whoever = [](const auto&) { return "the only one left"; };
    claim_by(same, whoever, whoever);
    if (same.unclaimed.empty() || std::ranges::none_of(same.entrants, is_new)) return;
    throw refused("ambiguous-player",
                  fmt::format("nothing tells which {} in the file is {}", same.name,
                              names_line(event_, same.unclaimed)),
                  "give the entered player their group from the file, with " +
                      suggest("player set", {fmt::format("#{}", number(same.unclaimed.front()))})
                          .with("group", blank("NAME")));
  }

  void disambiguate_names(Namesakes& same) {
    const bool is_shared = same.entrants.size() + same.unclaimed.size() > 1;
    std::map<std::string, int> in_group;
    std::map<std::string, int> in_division;
    const auto count = [&](const auto& one) {
      ++in_group[group_key(one.group)];
      ++in_division[division_of(one)];
    };
    std::ranges::for_each(same.entrants, count);
    for (const PlayerId player : same.unclaimed) count(event_[player]);
    const auto tag_of = [&](const Entrant& entrant) {
      const std::string division = division_of(entrant);
      if (!entrant.group.empty() && in_group[group_key(entrant.group)] == 1) return entrant.group;
      return entrant.group.empty() || in_division[division] == 1 ? division : entrant.group + ", " + division;
    };

    bool is_news = false;
    for (Entrant& entrant : same.entrants) {
      const Player* known = entrant.player ? &event_[*entrant.player] : nullptr;
      const std::string tag = is_shared ? tag_of(entrant) : "";
      if (known != nullptr && (tag.empty() || !is_named_by_sheet(*known, same))) {
        entrant.name = known->name;
      } else if (!tag.empty()) {
        entrant.name = fmt::format("{} ({})", entrant.name, tag);
      }
      is_news = is_news || (is_shared && known == nullptr);
    }
    if (!is_news) return;
    warnings_.warning("namesakes", same.place,
                      fmt::format("more than one player is called {}, so the file's are entered as {}",
                                  same.name, and_list(mapped(same.entrants, &Entrant::name))),
                      "if that is one child, undo this, and remove the row that is wrong");
  }

  const Event& event_;
  const std::vector<SignUp>& rows_;
  Diagnostics& warnings_;
  std::map<std::string, std::string> merged_;  // maps a former group's key to the group's current name
  PerPlayer<bool> renamed_;
  std::map<std::tuple<std::string, std::string, std::optional<DivisionId>>, const SignUp*> people_;
  std::map<std::string, std::size_t> positions_;
  std::vector<Namesakes> names_;
};

}  // namespace

std::vector<Entrant> entrants_of(const Event& event, const std::vector<SignUp>& rows,
                                 const Corrections& corrections, Diagnostics& warnings) {
  return Matcher(event, rows, warnings).match(corrections);
}

}  // namespace steward::tournament
