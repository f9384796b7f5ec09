steward-commission(1)

# NAME

steward-commission - set up, referee and record The Great Commission

# DESCRIPTION

Without a catalog, a set-up is a checklist for the box in front of you. With one,
it is a whole deal, which the same seed and catalog always repeat.

# COMMANDS

# SEE ALSO

*steward*(1), *steward-commission-log*(5)
