#include "views/board/panels.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "base/lists.hpp"
#include "base/names.hpp"
#include "base/prose.hpp"
#include "tournament/event/wording.hpp"
#include "tournament/ranking/doubts.hpp"
#include "tournament/schedule/schedule.hpp"
#include "tournament/schedule/stage.hpp"
#include "views/event/awards.hpp"
#include "views/event/group_table.hpp"
#include "views/event/pairings.hpp"
#include "views/event/players.hpp"
#include "views/event/status.hpp"
#include "views/event/teams.hpp"
#include "views/json.hpp"
#include "views/print/bracket.hpp"

namespace steward::views {
namespace {

using namespace tournament;
using Section = Standings::Section;

// One line of a list.
struct ListRow {
  std::string rank;
  std::string name;
  std::string team;
  std::string more;    // This is shown only if the screen has room for it.
  std::string figure;  // the table or the points
  std::string state;   // a class in templates/board.css
};

Json rows_json(const std::vector<ListRow>& rows) {
  return array_of(rows, [](const ListRow& row) {
    return Json{{"rank", or_null(row.rank)},     {"name", row.name},
                {"team", or_null(row.team)},     {"more", or_null(row.more)},
                {"figure", or_null(row.figure)}, {"state", row.state}};
  });
}

std::string still_playing(const Event& event, RoundId id) {
  constexpr std::size_t most_listed = 14;
  std::vector<int> open;
  std::size_t tables = 0;
  for (const Match& match : round_at(event, id).matches) {
    tables += match.table ? 1 : 0;
    if (match.is_open()) open.push_back(*match.table);
  }
  if (open.empty()) return "Every table has finished";
  if (open.size() == tables && tables > 1) return "Find your name, and go to that table";
  return open.size() > most_listed ? fmt::format("{} of {} tables are still playing", open.size(), tables)
                                   : "Still playing: " + tables_line(open);
}

ListRow seat_row(const Event& event, PlayerId player, const Match* match) {
  ListRow row{.name = event[player].name,
              .team = name_with_team(event, player) != event[player].name ? event[player].group : ""};
  if (match == nullptr || match->is_bye()) {
    row.figure = match == nullptr ? "rest" : "bye";
    row.state = "away";
    return row;
  }
  row.figure = std::to_string(*match->table);
  row.more = event.is_head_to_head()   ? "v " + event[*match->opponent_of(player)].name
             : match->seats.size() > 1 ? fmt::format("seat {}", *match->seats.seat_of(player) + 1)
                                       : "";
  row.state = match->is_open() ? "" : "done";
  return row;
}

class Panels {
 public:
  explicit Panels(const Standings& standings)
      : standings_(standings), event_(standings.event), event_line_(event_.name) {
    if (std::ranges::any_of(standings.sections,
                            [&](const Section& one) { return simulated_results(event_, one) > 0; }))
      event_line_ += " (some results are simulated)";
  }

  Json for_the_moment() && {
    bool is_between_rounds = true;
    for (const Section& section : standings_.sections) {
      const bool is_playing =
          section.round > 0 && !event_.is_log() && round_at(event_, round_of(section)).is_open();
      is_between_rounds = is_between_rounds && !is_playing && section.round > 0;
      if (!event_.is_log() && is_final(event_, section) && !winners_of(event_, section).empty()) {
        add_podium(section);
      } else {
        is_playing ? add_round_in_play(section) : add_round_played(section);
      }
    }
    const bool is_over = podiums_.size() == standings_.sections.size();
    if (is_between_rounds && has_cup(event_)) is_over ? add_cup_podium() : add_cup();
    return std::move(*this).all();
  }

  Json showing(OnBoard content) && {
    for (const Section& section : standings_.sections) {
      if (content == OnBoard::pairings && section.round > 0) add_seats(section);
      if (content == OnBoard::standings) section.teams.empty() ? add_standings(section) : add_teams(section);
      if (content == OnBoard::bracket) add_bracket(section, true);
      if (content == OnBoard::champion) add_podium(section);
    }
    if (content == OnBoard::groups) add_cup();
    if (content == OnBoard::champion && has_cup(event_) && !podiums_.empty()) add_cup_podium();
    return std::move(*this).all();
  }

 private:
  static RoundId round_of(const Section& section) { return {section.division, section.round}; }

  Json all() && {
    if (!podiums_.empty()) {
      Json& panel =
          add("podiums", are_podiums_final_ ? (podiums_.size() == 1 ? "Our champion" : "Our champions")
                                            : "In the lead so far");
      panel["podiums"] = podiums_;
    }
    return std::move(panels_);
  }

  Json& add(std::string_view kind, const std::string& title, const Section* section = nullptr) {
    const auto end = section != nullptr && section->round == event_[section->division].rounds_paired()
                         ? time_up(event_, section->division)
                         : std::nullopt;
    return panels_.emplace_back(Json{{"kind", kind},
                                     {"event", event_line_},
                                     {"title", title},
                                     {"division", section != nullptr ? number(section->division) : 0},
                                     {"time_up", end ? Json(number(*end)) : Json()}});
  }

  Json& add_list(const std::string& title, const Section* section, const std::vector<ListRow>& rows,
                 const std::string& footer) {
    Json& panel = add("list", title, section);
    panel.update({{"list", {{"rows", rows_json(rows)}}}, {"footer", footer}});
    return panel;
  }

  void add_round_in_play(const Section& section) {
    // With many tables, a name is easier to find in a list than in the bracket.
    constexpr std::size_t most_found_in_a_bracket = 8;
    const std::size_t screens = add_bracket(section, false);
    const auto& matches = round_at(event_, round_of(section)).matches;
    if (screens != 1 || matches.size() > most_found_in_a_bracket) add_seats(section);
  }

  void add_round_played(const Section& section) {
    if (section.round == 0 && !event_.is_log()) return add_entrants(section);
    if (add_bracket(section, false) == 0) section.teams.empty() ? add_standings(section) : add_teams(section);
  }

  void add_entrants(const Section& section) {
    std::vector<PlayerId> players = event_[section.division].members;
    std::erase_if(players, [&](PlayerId player) { return !event_[player].active; });
    if (players.empty() && !panels_.empty()) return;
    sort_by_name(event_, players);
    const auto row = [&](PlayerId player) {
      return ListRow{.name = event_[player].name,
                     .more = event_[player].group,
                     .state = event_[player].is_awaited() ? "away" : ""};
    };
    const auto here = std::ssize(event_.active_in(section.division));
    add_list(event_.has_divisions() ? "Welcome, " + event_[section.division].name + '!' : "Welcome!",
             &section, mapped(players, row),
             here < std::ssize(players) ? fmt::format("{} of {} have checked in", here, players.size())
                                        : counted(here, "player"));
  }

  void add_seats(const Section& section) {
    const RoundId id = round_of(section);
    add_list(round_title(event_, id), &section,
             mapped(seats_by_name(event_, id),
                    [&](const SeatedPlayer& one) { return seat_row(event_, one.player, one.match); }),
             still_playing(event_, id))["score"] = or_null(running_score(event_, id));
  }

  // Marks those who would make the cut if it were made now.
  PerPlayer<bool> heading_for_the_cut(const Section& section) const {
    const Division& division = event_[section.division];
    PerPlayer<bool> is_in(event_);
    if (!division.plan.cut || section.round == 0 || section.round < division.rounds_paired() ||
        is_eliminating(division) || event_.finished)
      return is_in;
    const std::vector<Standing> order = order_for_cut(event_, division.id);
    for (int place = 0; place < std::min<int>(*division.plan.cut, static_cast<int>(order.size())); ++place)
      is_in[order[place].player] = true;
    return is_in;
  }

  void add_standings(const Section& section) {
    const bool by_pool = ranks_within_pools(event_, section.division, section.round);
    const PerPlayer<bool> is_in = heading_for_the_cut(section);
    std::vector<ListRow> rows;
    for (const Standing& row : section.rows) {
      // A hall is no place to show a child as disqualified.
      if (!row.is_ranked()) continue;
      rows.push_back(
          {.rank = fmt::format("{}{}", by_pool ? pool_of(event_[row.player]).value_or("") : "", row.rank),
           .name = standing_name(event_, row),
           .more = record_text(event_.game(), row.tally.wins, row.tally.losses, row.tally.draws),
           .figure = std::to_string(row.tally.points()),
           .state = is_in[row.player] ? "in" : ""});
    }
    std::string footer = "Rank, name and points";
    if (const auto last = std::ranges::find(rows.rbegin(), rows.rend(), "in", &ListRow::state);
        last != rows.rend()) {
      if (!by_pool) last->state += " cut";
      const Plan& plan = event_[section.division].plan;
      footer = fmt::format("The top {}, in gold, go on to the {}", *plan.cut, bracket_or_final(plan));
    }
    add_list(section_title(event_, section), &section, rows, footer)["kind"] = "list points";
  }

  void add_teams(const Section& section) {
    const bool by_boards = section.teams.size() == 2;
    const auto row = [&](const TeamStanding& team) {
      return ListRow{.rank = std::to_string(team.rank),
                     .name = team.name,
                     .more = by_boards ? "" : matches_won(team),
                     .figure = std::to_string(by_boards ? team.boards : team.points),
                     .state = team.rank == 1 ? "in" : ""};
    };
    add_list(section_title(event_, section), &section, mapped(section.teams, row),
             by_boards ? "Matches won" : "Points for each fixture")["kind"] = "list points";
  }

  void add_cup() {
    const GroupTable table = group_table(standings_, std::nullopt);
    if (table.rows.empty()) return;
    const bool by_boards = table.teams.size() == 2;
    const auto row = [&](const GroupStanding& group) {
      return ListRow{.rank = std::to_string(group.rank),
                     .name = group.group,
                     .figure = std::to_string(by_boards ? *group.boards : group.points),
                     .state = group.rank == 1 ? "in" : ""};
    };
    add_list("Church cup", nullptr, mapped(table.rows, row),
             by_boards             ? "Matches won"
             : table.teams.empty() ? "Their players' points"
                                   : "Points for each fixture")["kind"] = "list points";
  }

  // Adds the screens of the bracket on which something is happening, or else all. Returns how many it added.
  std::size_t add_bracket(const Section& section, bool is_whole) {
    constexpr BracketRoom screen{4, 8.5};
    if (section.round == 0 || (!is_whole && section.round < event_[section.division].rounds_paired()))
      return 0;
    std::vector<BracketPicture> pictures = bracket_pictures(event_, section.division, screen);
    if (!is_whole && std::ranges::any_of(pictures, &BracketPicture::is_live))
      std::erase_if(pictures, [](const BracketPicture& picture) { return !picture.is_live; });
    for (const BracketPicture& picture : pictures) {
      add("bracket", round_title(event_, round_of(section)), &section)
          .update({{"picture",
                    {{"html", picture.html.markup}, {"columns", picture.columns}, {"rows", picture.rows}}},
                   {"footer", still_playing(event_, round_of(section))}});
    }
    return pictures.size();
  }

  void add_podium_of(const std::string& heading, const std::vector<Holder>& winners) {
    if (winners.empty()) return;
    const auto place = [](const Holder& holder) {
      return Json{{"rank", holder.rank},
                  {"place", capitalised(place_text(holder))},
                  {"name", holder.name},
                  {"group", or_null(holder.caption())}};
    };
    podiums_.push_back({{"heading", or_null(heading)}, {"places", array_of(winners, place)}});
  }

  void add_podium(const Section& section) {
    std::vector<Holder> winners = winners_of(event_, section);
    for (Holder& team : winners) {
      if (!team.is_a_person) team.within.clear();
    }
    add_podium_of(event_.has_divisions() ? event_[section.division].name
                  : has_cup(event_)      ? "Players"
                                         : "",
                  winners);
    are_podiums_final_ = are_podiums_final_ && (winners.empty() || is_final(event_, section));
  }

  void add_cup_podium() {
    add_podium_of("Church cup", holders_of(group_table(standings_, std::nullopt), usual_prizes));
  }

  const Standings& standings_;
  const Event& event_;
  std::string event_line_;
  Json panels_ = Json::array();
  Json podiums_ = Json::array();
  bool are_podiums_final_ = true;
};

}  // namespace

Json panels_of(const Standings& standings, std::optional<OnBoard> content) {
  return content ? Panels(standings).showing(*content) : Panels(standings).for_the_moment();
}

}  // namespace steward::views
