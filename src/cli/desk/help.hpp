// The one screen of help at the desk.
#pragma once

#include <string_view>

namespace steward::cli {

inline constexpr std::string_view desk_help =
    R"(next                     Do the next step: set up, pair a round, or finish
board                    Open the page for the projector. It updates itself
12 2-1                   Record a 2-1 win for player 1 at table 12
Ann 2-1                  Record a 2-1 win for Ann
12 0-2 --correct         Correct a result. Add --round 2 for an earlier round
u                        Undo the last change. Repeat to go further back

add Ann Lee, Ben Obi     Add children, even late. Or drag a sign-up file here
check-in Ann Lee, 11-25  Mark who is here, by name or number. Only they play
drop Ann Lee             Stop pairing her. To bring her back: reinstate Ann Lee
remove Ann Lee           Take out a child who has cancelled, before she plays
list                     List the children, with their numbers
pair --swap Ann, Ben     Swap two players' seats, or bring in a substitute
penalty Ann note --reason late   Or game-loss, match-loss or disqualification

clock 20                 Count down 20 minutes on the board
status, standings, pairings   Show what is left, who leads, or who plays whom
print packet --open      Print the pairings and result slips
print results --open     Print a page for parents. Or print certificates --open
use Spring Cup           Switch to another event

Names need no quotes. Tab completes a word. Type q to leave; it is all saved.
Type help pair to learn about one command, or help all to list them all.
)";

}  // namespace steward::cli
