// The one screen of help at the desk.
#pragma once

#include <string_view>

namespace steward::cli {

inline constexpr std::string_view desk_help =
    R"(next                    Do the next step: set up, pair a round, or finish
board                   Open the board for the projector. It updates by itself
12 2-1  or  Ann 2-1     A result: by table, player 1 first; or by its winner
u                       Undo the last change, as often as you like

add Ann Lee, Ben Obi    Enter children, also late. Or drop a sign-up file here
check-in Ann Lee, 11-25 Mark who is here; then only they are paired
drop Ann Lee            She has gone home. reinstate brings her back
list                    The children, with their numbers
12 0-2 --correct        Put a wrong result right
pair --swap Ann, Ben    Exchange two seats, or send in a substitute
penalty Ann game-loss --reason late    Or note, match-loss, disqualification

clock 20                Time the round on the board
status  standings  pairings            Where things stand
print packet --open     Pairings and slips on paper
print results --open    A page for parents. Also print certificates --open
use Spring Cup          Move to another event in the room

Names need no quotes. Tab completes, and q leaves; everything is already saved.
help pair explains one command, and help all lists every one.
)";

}  // namespace steward::cli
