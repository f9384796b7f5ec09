steward-csv(5)

# NAME

steward-csv - lists of players, results and pairings, as CSV or workbooks

# DESCRIPTION

*steward* reads workbooks (.xlsx or .ods) and CSV files, which are text with
commas, semicolons or tabs between the cells. The file may be inside a .zip
file. *steward*(1) lists the text encodings that can be read.

The columns may be in any order, capitals in headings are ignored, and there may
be a title above the headings. A note tells you about each title and each column
that is not read. If any row is wrong, nothing is imported.

In a workbook, *steward* reads the first visible worksheet that has the right
columns. Use *--worksheet* to choose another. Messages name a cell by its
worksheet, column and row, such as _Sheet1!C7_.

Every command that accepts *--csv* also accepts *-o FILE.csv* and *-o
FILE.xlsx*. If a spreadsheet program would mistake a cell for a formula,
*steward* puts an apostrophe in front of it in CSV, and removes the apostrophe
when it reads the file. In a workbook, such a cell is simply stored as text. A
saved .csv file starts with an invisible byte-order mark, to tell Excel that the
text is UTF-8. CSV that is written to standard output (the screen, or another
program) has no such mark.

# PLAYERS

*player import* finds its columns by the words in their headings. Use *--column*
to choose a column yourself. Only the name, group, division, table, seed and
deck are stored.

*name*
	Either one column, or two for the first and last names. A column for the
	child's, player's, camper's or attendee's name is preferred to one that is
	just called _Name_. A parent's, guardian's or contact's name is never used.
	Columns such as _Child 2_ or _Second child's name_ add more children, who
	share the other details in the row.

*group*
	The heading may also be family, household, team, club, church, congregation or
	parish, in that order of preference.

*division*
	The heading may also be section or category.

*age*
	This is read only if you give *--ages*. An age may be written as _8_, _8½_,
	_eight_, _8 years_, _7-10_, or a birth date.

*table*, *seed*, *deck*
	The table is one at which the player always sits. The seed is the player's
	ranking, with 1 for the strongest in a division. The deck is the path of a deck
	list, starting from the folder that this file is in.

The headings may take up two rows. A merged cell applies to every row that it
covers. A row is left out if it is hidden, if its name is struck through, if a
column says that it is cancelled, or if it comes below a row such as _Waiting
list_. A reason may follow the word, as in _Cancelled - moved away_. If a row
mentions cancelling in any other way, steward asks before it enters anyone.
*--force* enters those children too.

A file may also be a plain list, with one name on each line. If the list has
bullets or numbers, a line without one is not read as a name. A line that ends
in a colon is a heading. If the heading names a division, the players below it
play in that division.

Names are tidied in the same way in spreadsheets and plain lists:

- A name ends at a bracket, a dash with spaces around it, a comma, or a later
  word that contains a digit. A label in front of that word, such as _age_, is
  removed too.
- A number of up to five digits at the end of a name is kept. So is a tag that
  tells two children with the same name apart, as in _Sam Lee (2)_.
- _Obi, Ben_ becomes Ben Obi.
- A name that is all in capitals or all in small letters is given the usual
  capitals.
- If a cell seems to name two children, *steward* asks you about it.

Names in a file that *player list* wrote are read exactly as they are.

# RESULTS

```
round,player1,player2,wins1,wins2,draws
1,Ann,Ben,2,1,0
1,Cara,,2,0,0
```

For a bye, leave *player2* empty or write _bye_. You may replace the last three
columns with one *score* column, with values such as 2-1, _draw_ or _both
absent_. Take care, because spreadsheet programs tend to turn scores like 2-1
into dates. You may also replace the two player columns with *winner* and
*loser*.

*event import* needs the round and the players. If two similar names never play
in the same round, it asks whether they are the same child. Use *--column* if a
column has a different heading. It also reads these columns, which *event
export* writes:

*division*, *table*
	Default: one division, with the tables numbered in the order of the rows.

*outcome*
	_played_, _at-time_, _agreed-draw_, _forfeit_ or _both-absent_. When both
	players are absent, the score is written as 0, 0, 0, and counts as a 0-2
	loss for each.

*group1*, *group2*
	The players' groups, which a team event needs.

*source*
	If this is _simulated_, the result stays marked as simulated.

*stage*, *kind*, *winner*
	The stage is _swiss_, _round-robin_, _knockout_ or _teams_. The kind is
	_match_, _bye_, _awarded-bye_ or _third-place_. The winner is the player who
	went through from a tied knockout match.

An export also has the columns below. Apart from *pool*, they are read only if
the file has a *stage* column too. A player who has not yet been paired gets a
row whose *kind* is _entry_.

*pool*
	A letter or a number.

*bracket*
	_winners_, _losers_, _final_ or _consolation_.

*position*
	The match's place in its round. Without this column, a bracket with a
	losers' side or a consolation must list its first round from top to bottom,
	including byes.

*status1*, *status2*
	Each player is _playing_, _left_ or _annulled_.

*system*, *planned_rounds*, *cycles*, *cut*, *cut_system*, *third_place*, *consolation*, *format*, *pools*
	The division's settings, so that an unfinished event can be continued. Options
	that you type with the command override them.

*slot*, *number1*, *number2*
	The match's exact place in a bracket, and the players' order of entry.

*rules*
	The house rules, with semicolons between them. They are read from the first row
	only, and *--rule* overrides them.

*date*
	The day on which a game in a log was played. A log is a record of games played
	outside a tournament, and its *stage* is _log_.

*report --file* needs a *table* or a player on each row. It checks everything
else in the row against the pairings. It skips rows without a score, and tells
you so in a note. This means that you can save the output of *pairings --csv*,
fill in the scores, and report that file.

# PAIRINGS

A file for *pair --file* has the columns *player1* and *player2*. It may also
have *table* and, in round 1, *pool*. Every active player in a division must
appear once. The exceptions are players who are sitting out, who were awarded a
bye, or who
have no opponent this round, if the rules say that such a round does not count.

# TABLES

SAINTS, The Great Commission and TIMELINE have one row for each player at a
table. This is the same in results, pairings and exports. *pairings --csv*
writes a file for you to fill in.

```
round,table,player,points
1,1,Ann,12
1,1,Ben,9
```

*table*, *player*, *seat*, *round*, *division*
	The table is required. Without a *seat* column, the players sit in the order
	of the rows. For *report --file*, you may leave out the players, and the
	default round is the latest.

*points*
	The score in SAINTS, or the number of cards placed in TIMELINE.

*won*, *ended*, *spirit*, *world_left*
	These mean the same as the options of *report*. They apply to the whole
	table, so you only need to fill them in on one of its rows.

*game*, *stage*, *status*, *planned_rounds*, *table_size*, *cut*, *kind*, *system*, *rules*, *date*, *cards*
	An export adds these columns, for *event import* to read. *cards* is the
	number of cards dealt in a game of TIMELINE. The stage is _tables_,
	_final-table_ or _log_. If the file has no *game* column, give *--game*.

# SEE ALSO

*steward*(1), *steward-event*(1), *steward-player*(1)
