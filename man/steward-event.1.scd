steward-event(1)

# NAME

steward-event - start, change, export and finish events

# DESCRIPTION

An event has one or more divisions. Each has its own deck format, pairing system,
rounds and standings; table numbers are unique across them. An event stores its
seed and its house rules.

An imported event is taken as it happened, rematches included. Players who are
absent from its last round have left. It is finished, unless *--rounds* or *--cut*
plans more than the file holds.

A finished event takes no new players or rounds. Its results can still be
corrected by naming it with *--event*.

# COMMANDS

# SEE ALSO

*steward*(1), *steward-player*(1), *steward-event*(5), *steward-csv*(5)
