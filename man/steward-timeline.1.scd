steward-timeline(1)

# NAME

steward-timeline - deal, play and solve TIMELINE

# DESCRIPTION

TIMELINE is the Church History Cards game for one player. The sizes of the stacks
are enough to describe a deck.

# COMMANDS

# SEE ALSO

*steward*(1), *steward-saints*(1)
