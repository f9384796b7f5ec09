steward-csv(5)

# NAME

steward-csv - lists of players, results and pairings

# DESCRIPTION

A file may be UTF-8, UTF-16 or Windows-1252, with commas, semicolons or tabs. Its
headings may be in any case and order, with a title above them. Each title and each
column that is not read gets a note. If any row is wrong, none is taken.

In what *steward* writes, a cell that a spreadsheet would run as a formula starts
with an apostrophe. Reading removes it again.

# PLAYERS

For *player import*: a *name* column, or *first name* and *last name*, and any of
*division*, *group*, *table* and *deck* (a path, relative to the file). Nothing else
is stored.

Or a plain list with one name on each line, with or without bullets and numbers. A
line that ends in a colon is a heading; if it names a division, the players below
it play there.

# RESULTS

```
round,player1,player2,wins1,wins2,draws
1,Ann,Ben,2,1,0
1,Cara,,2,0,0
```

An empty *player2*, or _bye_, is a bye. One *score* column may replace the last
three, with values such as 2-1, _draw_ or _both absent_, but spreadsheets tend to
turn those into dates. *winner* and *loser* may replace the two players.

*event import* needs the round and the players. Each spelling of a name is a
player, so it points out similar names that never play in the same round. It also
reads the further columns that *event export* writes:

*division*, *table*
	By default one division, and tables in order.

*outcome*
	_played_, _at-time_, _agreed-draw_, _forfeit_ or _both-absent_. The last
	is written 0, 0, 0, and counts as a 0-2 loss for each.

*source*
	_simulated_ keeps that mark.

*stage*, *kind*, *winner*
	_swiss_, _round-robin_ or _knockout_; _match_, _bye_, _awarded-bye_ or
	_third-place_; and who went on from a level knockout match.

*report --file* needs a *table* or a player on each row, and checks whatever else is
given against the pairings. Rows without a score are passed over with a note, so the
output of *pairings --csv* can be filled in and handed back.

# PAIRINGS

For *pair --file*: *player1*, *player2*, and optionally *table*. Every active player
of a division must appear once, except those who sit out or were awarded a bye.

# SEE ALSO

*steward*(1), *steward-event*(1), *steward-player*(1)
