steward-deck(1)

# NAME

steward-deck - check and improve Rise of Revival decks

# DESCRIPTION

A check reports every fault at once, each with its line and a fix. Without a
catalog it checks what the list says of itself, names what it could not check,
and exits with 3.

# COMMANDS

# SEE ALSO

*steward*(1), *steward-deck*(5), *steward-catalog*(1)
