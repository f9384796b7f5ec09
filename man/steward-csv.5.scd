steward-csv(5)

# NAME

steward-csv - lists of players, results and pairings, as CSV or workbooks

# DESCRIPTION

A file may be .xlsx, .ods, or text with commas, semicolons or tabs, alone or in a .zip; *steward*(1) says
which encodings are read. Its headings may be in any case and order, with a title above
them. Each title and each column that is not read gets a note. If any row is wrong,
none is taken.

Of a workbook, the first visible worksheet that has the columns is read, or the one that
*--worksheet* names. Messages give places such as _Sheet1!C7_.

Whatever takes *--csv* takes *-o FILE.csv* and *-o FILE.xlsx*. In CSV, a cell that a
spreadsheet would run as a formula starts with an apostrophe, which reading removes
again. In a workbook it is simply text. A .csv file starts with a byte-order mark, so that
Excel reads it as UTF-8; standard output does not.

# PLAYERS

*player import* finds its columns by the words in their headings, and *--column*
overrules it. Only the name, group, division, table, seed and deck are stored.

*name*
	One column, or a first and a last name. A child's, player's, camper's or
	attendee's name outranks a bare _Name_. A parent's, guardian's or contact's is
	never taken. Columns such as _Child 2_ or _Second child's name_ give further
	children, who share the row's other details.

*group*
	Or family, household, team, club, church, congregation or parish, in that order.

*division*
	Or section or category.

*age*
	Read only for *--ages*: _8_, _8½_,
	_eight_, _8 years_, _7-10_, or a birth date.

*table*, *seed*, *deck*
	A fixed table; a seed, with 1 for the strongest of a division; and the path of
	a deck list, relative to the file.

A header may take two rows, and a merged cell counts for each row that it spans. A row
is left out if it is hidden, if its name is struck through, if a column says that it is
cancelled, or if it stands below a row such as _Waiting list_.

A file may also be a plain list, with one name on each line. If the list has bullets or
numbers, a line without one is no name. A line that ends in a colon is a heading; if it
names a division, the players below it play there.

In both, a name ends at a bracket, a spaced dash, a comma, or a later word with a digit,
together with a label before it such as _age_. A final number of up to five digits stays,
and so does a namesake's tag, as in _Sam Lee (2)_. _Obi, Ben_ is turned round, and a name
that is all in one case gets its capitals. A cell that may hold two children is a
question. The names in the output of *player list* are read as they are.

# RESULTS

```
round,player1,player2,wins1,wins2,draws
1,Ann,Ben,2,1,0
1,Cara,,2,0,0
```

An empty *player2*, or _bye_, is a bye. One *score* column may replace the last
three, with values such as 2-1, _draw_ or _both absent_, but spreadsheets tend to
turn those into dates. *winner* and *loser* may replace the two players.

*event import* needs the round and the players. It asks about similar names that never
play in the same round. *--column* names a column that has another heading. It also
reads the further columns that *event export* writes:

*division*, *table*
	By default one division, and tables in order.

*outcome*
	_played_, _at-time_, _agreed-draw_, _forfeit_ or _both-absent_. The last
	is written 0, 0, 0, and counts as a 0-2 loss for each.

*group1*, *group2*
	The players' groups, which a team event needs.

*source*
	_simulated_ keeps that mark.

*stage*, *kind*, *winner*
	_swiss_, _round-robin_, _knockout_ or _teams_; _match_, _bye_, _awarded-bye_ or
	_third-place_; and who went on from a level knockout match.

An export also has the columns below. All but the first are
read only beside a *stage* column.
A player who has had no seat yet gets a row whose *kind* is _entry_.

*pool*
	A letter or a number.

*bracket*
	_winners_, _losers_, _final_ or _consolation_.

*position*
	The match's place in its round. Without it, a bracket with a losers' side or a
	consolation must list its first round from top to bottom, byes included.

*status1*, *status2*
	Each player is _playing_, _left_ or _annulled_.

*system*, *planned_rounds*, *cycles*, *cut*, *cut_system*, *third_place*, *consolation*, *format*, *pools*
	The division's plan, so that an unfinished event plays on. Options outrank it.

*slot*, *number1*, *number2*
	The match's exact place in a bracket, and the players' order of entry.

*rules*
	The house rules, with semicolons between them. The first row's are read, and *--rule*
	outranks them.

*date*
	The day of a game in a log, whose *stage* is _log_.

*report --file* needs a *table* or a player on each row, and checks whatever else is
given against the pairings. Rows without a score are passed over with a note, so the
output of *pairings --csv* can be filled in and handed back.

# PAIRINGS

For *pair --file*: *player1*, *player2*, and optionally *table*, and in round 1 *pool*.
Every active player of a division must appear once, except those who sit out, were
awarded a bye, or rest where that counts for nothing.

# TABLES

SAINTS, The Great Commission and TIMELINE have a row for each seat, in results, pairings
and exports alike. *pairings --csv* writes one to fill in.

```
round,table,player,points
1,1,Ann,12
1,1,Ben,9
```

*table*, *player*, *seat*, *round*, *division*
	The table is required. Without a *seat*, the rows give the order. *report --file*
	can do without the players, and the round is the latest.

*points*
	SAINTS' score, or the cards placed in TIMELINE.

*won*, *ended*, *spirit*, *world_left*
	As the options of *report*. They hold for the whole table, so one row of it will do.

*game*, *stage*, *status*, *planned_rounds*, *table_size*, *cut*, *kind*, *system*, *rules*, *date*, *cards*
	What an export adds, for *event import*. The last is the size of a deal of TIMELINE.
	The stage is _tables_, _final-table_ or _log_.
	Without *game*, give *--game*.

# SEE ALSO

*steward*(1), *steward-event*(1), *steward-player*(1)
