steward-match(1)

# NAME

steward-match - referee a Rise of Revival match, or find its odds

# DESCRIPTION

These commands record nothing. To keep a sheet with an event's result, use
*steward report --sheet*.

# COMMANDS

# SEE ALSO

*steward*(1), *steward-sheet*(5)
