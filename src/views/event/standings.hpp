#pragma once

#include <optional>
#include <vector>

#include "tournament/ranking/standings.hpp"
#include "tournament/ranking/team_standings.hpp"
#include "views/view.hpp"

namespace steward::views {

struct Standings {
  struct Section {
    tournament::DivisionId division{};
    int round = 0;  // the last round that counts
    std::vector<tournament::Standing> rows;
    std::vector<tournament::TeamStanding> teams;  // only in a team event
  };

  tournament::Event event;
  std::vector<Section> sections;
};

// These return the standings of one division or of all, up to the given round or else the latest.
Standings::Section section_of(const tournament::Event& event, tournament::DivisionId division,
                              std::optional<int> round);
Standings standings_of(tournament::Event event, std::optional<tournament::DivisionId> only = {},
                       std::optional<int> round = {});

std::string render(const Standings& standings, const AsText&);
void render(const Standings& standings, const AsJson& out);
Table render(const Standings& standings, AsTable);

Json standings_json(const Standings& standings);
// Returns a title such as "Juniors standings after round 3" or "Final standings".
std::string section_title(const tournament::Event& event, const Standings::Section& section);
// Returns the notes that go under a section: open tables, simulated results, and how ties are listed.
std::vector<std::string> footnotes(const tournament::Event& event, const Standings::Section& section);
std::optional<int> rank_of(const tournament::Standing& row);

// Returns the player's name, followed by "(left)", "(annulled)" or "(disqualified)" where that applies.
std::string standing_name(const tournament::Event& event, const tournament::Standing& row);
// Returns wins, losses and draws, as in "2-1-0". Only Rise of Revival has the figure for draws.
std::string record_text(events::EventGame game, int wins, int losses, int draws);
// Formats a tie-break's value, such as "66.67%" or "12.5".
std::string figure_text(events::TieBreak tie_break, double figure);
// Returns an object with the value of each tie-break in force, keyed by its name.
Json tie_breaks_json(const std::vector<events::TieBreak>& in_force, const tournament::Standing& row);

// Returns an object with those of `omw`, `gw` and `ogw` that are in force. The JSON of `standings --explain`
// has them beside the points, as well as under `tiebreaks`.
Json shares_json(const std::vector<events::TieBreak>& in_force, const tournament::Standing& row);

// Returns the table for the screen or for paper: pool, rank, player, points, matches won-lost-drawn, and the
// tie-breaks in force.
Table standings_table(const tournament::Event& event, const Standings::Section& section);

bool is_final(const tournament::Event& event, const Standings::Section& section);
int simulated_results(const tournament::Event& event, const Standings::Section& section);

}  // namespace steward::views
