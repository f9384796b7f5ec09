#pragma once

#include <optional>
#include <vector>

#include "tournament/ranking/standings.hpp"
#include "views/view.hpp"

namespace steward::views {

struct Standings {
  struct Section {
    tournament::DivisionId division{};
    int round = 0;  // the last that counts
    std::vector<tournament::Standing> rows;
  };

  tournament::Event event;
  std::vector<Section> sections;
};

// Of one division or all, up to a round or to the latest.
Standings standings_of(tournament::Event event, std::optional<tournament::DivisionId> only = {},
                       std::optional<int> round = {});

std::string render(const Standings& standings, const AsText&);
void render(const Standings& standings, const AsJson& out);
Table render(const Standings& standings, AsTable);

Json standings_json(const Standings& standings);
// "Juniors standings after round 3", "Final standings".
std::string section_title(const tournament::Event& event, const Standings::Section& section);
// What a reader must know about a section: open tables, simulated results, how ties are listed.
std::vector<std::string> footnotes(const tournament::Event& event, const Standings::Section& section);
// With "(left)" where that is so.
std::string standing_name(const tournament::Event& event, const tournament::Standing& row);
// Won, lost and drawn: "2-1-0". A game at a table has no draws.
std::string record_text(events::EventGame game, int wins, int losses, int draws);
// "66.67%", "12.5".
std::string figure_text(events::TieBreak tie_break, double figure);
// Each tie-break in force, by its name.
Json tie_breaks_json(const std::vector<events::TieBreak>& in_force, const tournament::Standing& row);

// Those of `omw`, `gw` and `ogw` that are in force, which also stand beside the points.
Json shares_json(const std::vector<events::TieBreak>& in_force, const tournament::Standing& row);

enum class Figures { all, points_only };
// Pool, rank, player, points, matches won-lost-drawn, and the tie-breaks in force, for people to read.
Table standings_table(const tournament::Event& event, const Standings::Section& section,
                      Figures figures = Figures::all);

bool is_final(const tournament::Event& event, const Standings::Section& section);
int simulated_results(const tournament::Event& event, const Standings::Section& section);

}  // namespace steward::views
