steward-catalog(1)

# NAME

steward-catalog - check, enter and look up cards

# DESCRIPTION

A catalog is a YAML file of one game's cards. The built-in catalog _sample_ is
invented, and is only used when asked for.

# COMMANDS

# SEE ALSO

*steward*(1), *steward-catalog*(5)
