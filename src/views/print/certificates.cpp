#include <map>

#include <fmt/format.h>

#include "base/lists.hpp"
#include "base/short_names.hpp"
#include "tournament/event/wording.hpp"
#include "tournament/ranking/doubts.hpp"
#include "views/json.hpp"
#include "views/print/event_pages.hpp"

namespace steward::views {
namespace {

using namespace tournament;

std::string ordinal(int number) {
  static constexpr std::array endings{"th", "st", "nd", "rd"};
  const bool plain = number % 10 > 3 || number % 100 / 10 == 1;
  return fmt::format("{}{}", number, endings[plain ? 0 : number % 10]);
}

// The text that all the certificates of one ranking share.
struct Occasion {
  std::string name;
  std::string detail;
  std::string date;
  std::vector<std::string> notes;
};

struct Holder {
  std::string name;
  int rank = 0;             // 0 for none
  std::string within;       // where the rank applies, such as " in pool A"
  bool is_a_person = true;  // A person's name is printed without the tag that marks a namesake.
};

Pages certificates_of(const Occasion& occasion, const std::vector<Holder>& holders, const Awards& awards) {
  constexpr int two_lines = 36;
  std::map<std::pair<std::string, int>, int> sharing;
  for (const Holder& holder : holders) ++sharing[{holder.within, holder.rank}];
  Json all = Json::array();
  for (const auto& [name, rank, within, is_a_person] : holders) {
    const bool placed = rank > 0 && rank <= awards.top.value_or(usual_prizes);
    if ((awards.top && !placed) || name != awards.only.value_or(name)) continue;
    const std::string shown = is_a_person ? split_tag(name).first : name;
    all.emplace_back(Json{
        {"kind", placed ? "Achievement" : "Participation"},
        {"name", shown},
        {"size", size_class(shown, two_lines)},
        {"achievement", placed ? fmt::format("for {}{} place{}", sharing[{within, rank}] > 1 ? "joint " : "",
                                             ordinal(rank), within)
                               : "for taking part" + (rank > 0 ? "" : within)},
        {"event", occasion.name},
        {"detail", occasion.detail},
        {"date", occasion.date},
        {"notes", occasion.notes}});
  }
  if (all.empty()) return {};
  return {fill("certificates", {{"certificates", std::move(all)}})};
}

std::vector<std::string> provisional_unless(bool is_final, const std::string& why) {
  return is_final ? std::vector<std::string>() : std::vector{"Provisional: " + why + '.'};
}

}  // namespace

Pages certificates(const Standings& standings, const Awards& awards) {
  const Event& event = standings.event;
  Pages pages;
  for (const Standings::Section& section : standings.sections) {
    Occasion occasion{
        event.name,
        fmt::format("{}{}", events::game_titles[event.game()],
                    event.has_divisions() ? ", " + event[section.division].name : ""),
        days_of(event),
        provisional_unless(is_final(event, section), fmt::format("as of round {}", section.round))};
    if (simulated_results(event, section) > 0)
      occasion.notes.emplace_back("Some results were simulated, not played.");
    const bool by_pool = ranks_within_pools(event, section.division, section.round);
    std::vector<Holder> holders;
    for (const TeamStanding& team : section.teams) {
      if (section.round > 0 && !awards.only)
        holders.push_back({team.name, team.rank, " among the teams", false});
    }
    for (const Standing& row : section.rows) {
      const Player& player = event[row.player];
      if (row.tally.rounds() > 0 && !event.is_disqualified(row.player) &&
          player.identity.link != Link::forgotten)
        holders.push_back({player.name, row.rank,
                           by_pool           ? " in pool " + pool_of(player).value_or("")
                           : row.is_ranked() ? ""
                                             : " with " + player.group});
    }
    append(pages, certificates_of(occasion, holders, awards));
  }
  return pages;
}

Pages certificates(const Season& season, const Awards& awards) {
  Pages pages;
  for (const SeasonTable& table : season.tables) {
    const Occasion occasion{table_title(season, table.division),
                            std::string(events::game_titles[season.terms.game]), season_days(season),
                            provisional_unless(is_over(season), "an event is unfinished")};
    std::vector<Holder> holders;
    for (const SeasonEntry& entry : table.entries) {
      if (entry.identity.link != Link::forgotten) holders.push_back({entry.name, entry.rank});
    }
    append(pages, certificates_of(occasion, holders, awards));
  }
  return pages;
}

Pages certificates(const GroupTable& table, const Awards& awards) {
  return certificates_of({table.subject, std::string(events::game_titles[table.game]), table.date,
                          provisional_unless(table.is_final, "play is not over")},
                         mapped(table.rows,
                                [](const GroupStanding& row) {
                                  return Holder{row.group, row.rank, " among the groups", false};
                                }),
                         awards);
}

}  // namespace steward::views
