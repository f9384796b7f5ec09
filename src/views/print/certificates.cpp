
#include <fmt/format.h>

#include "base/limits.hpp"
#include "base/lists.hpp"
#include "base/short_names.hpp"
#include "tournament/event/wording.hpp"
#include "tournament/ranking/doubts.hpp"
#include "views/event/awards.hpp"
#include "views/json.hpp"
#include "views/print/event_pages.hpp"

namespace steward::views {
namespace {

using namespace tournament;

// The text that all the certificates of one ranking share.
struct Occasion {
  std::string name;
  std::string detail;
  std::string date;
  std::vector<std::string> notes;
};

Pages certificates_of(const Occasion& occasion, const std::vector<Holder>& holders, const Awards& awards) {
  constexpr int two_lines = 36;
  Json all = Json::array();
  for (const Holder& holder : with_ties_marked(holders)) {
    if ((awards.top && !holder.is_among_first(*awards.top)) ||
        holder.name != awards.only.value_or(holder.name))
      continue;
    const bool placed = holder.is_among_first(awards.places());
    // A person's name is printed without the tag that marks a namesake.
    const std::string shown = holder.is_a_person ? split_tag(holder.name).first : holder.name;
    const std::string title =
        awards.title.value_or(placed ? "Certificate of Achievement" : "Certificate of Participation");
    all.emplace_back(Json{{"title", title},
                          {"title_size", size_class(title, two_lines)},
                          {"name", shown},
                          {"size", size_class(shown, two_lines)},
                          {"group", or_null(holder.group)},
                          {"group_size", size_class(holder.group, two_lines)},
                          {"achievement", placed ? "for " + place_text(holder) : "for taking part"},
                          {"event", occasion.name},
                          {"detail", occasion.detail},
                          {"date", occasion.date},
                          {"notes", occasion.notes}});
  }
  if (all.empty()) return {};
  return {fill("certificates", {{"certificates", std::move(all)},
                                {"signer", awards.signer.value_or("Organiser")},
                                {"logo", awards.logo}})};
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
    std::vector<Holder> holders = holders_of(event, section);
    if (awards.only) std::erase_if(holders, [](const Holder& holder) { return !holder.is_a_person; });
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
      if (entry.identity.link != Link::forgotten)
        holders.push_back({entry.name, entry.rank, "", entry.group});
    }
    append(pages, certificates_of(occasion, holders, awards));
  }
  return pages;
}

Pages certificates(const GroupTable& table, const Awards& awards) {
  std::vector<Holder> holders = holders_of(table, limits::players);
  for (Holder& holder : holders) holder.within = " among the groups";
  return certificates_of({table.subject, std::string(events::game_titles[table.game]), table.date,
                          provisional_unless(table.is_final, "play is not over")},
                         holders, awards);
}

}  // namespace steward::views
