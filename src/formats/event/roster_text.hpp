// What the readers of a sheet and of a pasted list share.
#pragma once

#include "formats/event/roster.hpp"

namespace steward::formats {

// Without the marks that phones and chats put around a name, which cannot be seen.
std::string without_hidden_marks(std::string_view text);

// "Total", "Total paid", "Number of players: 12".
bool is_total(std::string_view text);
void note_total(const Place& place, Diagnostics& notes);
void note_contacts_left_out(const Place& place, Diagnostics& notes);

Roster read_pasted_list(const Grid& grid);

}  // namespace steward::formats
