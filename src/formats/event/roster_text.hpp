// Helpers that the roster readers for spreadsheets and for pasted lists share.
#pragma once

#include "formats/event/roster.hpp"

namespace steward::formats {

// Returns the text without the invisible characters that phones and chat apps put around a name.
std::string without_hidden_marks(std::string_view text);

// Returns whether the text labels a total, such as "Total", "Total paid" or "Number of players: 12".
bool is_total(std::string_view text);
void note_total(const Place& place, Diagnostics& notes);
void note_contacts_left_out(const Place& place, Diagnostics& notes);

Roster read_pasted_list(const Grid& grid);

}  // namespace steward::formats
