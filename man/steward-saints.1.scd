steward-saints(1)

# NAME

steward-saints - set up, score, referee and record SAINTS

# DESCRIPTION

SAINTS is the Church History Cards game for 2 to 4 players. Set-ups and scoring
work without a catalog.

# COMMANDS

# SEE ALSO

*steward*(1), *steward-timeline*(1), *steward-saints*(5)
