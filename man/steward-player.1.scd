steward-player(1)

# NAME

steward-player - enter players and their decks

# DESCRIPTION

Names that differ only in case or spacing are one name, so give real namesakes
something that tells them apart, such as "Sam Lee (2)". Where a command takes a
player, a whole name outranks a whole word of one, which outranks any other part.
"#7" is always a number.

Someone who arrives during a round plays whoever has the bye, or another who is
waiting. Otherwise they join from the next round, with no points for the rounds
missed.

A deck list is stored with the cards that it uses, so editing a catalog does not
change a past event. A deck that could not be checked in full is accepted, and
marked so.

# COMMANDS

# SEE ALSO

*steward*(1), *steward-csv*(5), *steward-deck*(5)
