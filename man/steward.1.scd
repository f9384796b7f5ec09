steward(1)

# NAME

steward - deck checker, referee and tournament manager for three card games

# SYNOPSIS

*steward* _COMMAND_ [_ARGUMENT_...] [_OPTION_...]

# DESCRIPTION

*steward* serves Rise of Revival, The Great Commission and Church History Cards.
An _event_ has _rounds_, a round has _matches_, and a match is best of three
_games_. An event needs no catalog and no deck lists: names and scores are enough.

A command changes the database completely or not at all. Results go to standard
output; errors and progress go to standard error. A file named *-* is standard
input.

Without *--event*, a command means the only unfinished event. With several, it
lists them. With none, reading and *undo* take the latest, and other changes are
refused. Commands that start or set an event store *--rule* and *--seed*; for any
other they hold for that command alone.

This page has the commands that stand alone. Each group of commands has a page of
its own, listed at the end.

# OPTIONS

# COMMANDS

# JSON

With *--json*, standard output is one object. On failure it is
{"error": {"code", "message", "fix", "file", "line", "diagnostics"}}. Players and
cards appear by name. Later releases may add fields, but keep those there are.

*pair*, *pairings*
	*matches*, each with *division*, *round*, *table*, *player1*, *player2* and
	*result*. A bye has a null *player2* and *table*.

*standings*
	*standings*, each with *division*, *rank*, *player*, *points*, and *omw*,
	*gw* and *ogw* as unrounded fractions. *place* is a strict order, and
	*placed_by* says what decided it where the rank is shared.

*status*
	*divisions*, *open_tables*, and the *next* command.

Commands that change an event
	*changed*, what was *done*, any *notices*, and the *next* command.

Checks
	A *verdict* and *diagnostics*, each with *severity*, *code*, *file*, *line*,
	*message* and *fix*.

Output that rests on invented cards has *invented_cards*: true.

# EXIT STATUS

*0*
	Done; legal; valid.

*1*
	The answer is no: an illegal deck or play, a faulty catalog, a refused change.

*2*
	Wrong usage, or input that cannot be read.

*3*
	From *deck check* and *catalog check*: nothing wrong was found, but not
	everything could be checked.

With several files, 2 outranks 1, and 1 outranks 3.

# ENVIRONMENT

*STEWARD_DB*, *STEWARD_CATALOG*
	Stand in for *--db* and *--catalog*.

*NO_COLOR*
	Turns colour off. There is none anyway unless the output is a terminal.

# LIMITS

A deck list may have 1 MiB, a catalog 16 MiB, and any other input 64 MiB. YAML may
nest 32 deep. A name may have 200 characters, a line of a deck list 999 copies, and
an event 20,000 players and 99 rounds. Past a limit, the exit status is 2.

# SEE ALSO

*steward-event*(1), *steward-player*(1), *steward-print*(1), *steward-deck*(1),
*steward-catalog*(1), *steward-match*(1), *steward-commission*(1),
*steward-saints*(1), *steward-timeline*(1), *steward-csv*(5), *steward-db*(5)
