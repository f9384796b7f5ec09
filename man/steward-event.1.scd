steward-event(1)

# NAME

steward-event - start, change, export and finish events

# DESCRIPTION

An event has one or more _divisions_, such as age groups. Each division has its own
deck format, pairing system, rounds and standings. No two divisions use the same
table number at once. An event saves its house rules, and the *--seed* number that
makes its random draws repeatable. *steward pairings --explain* shows that number.

A finished event accepts no new players or rounds. You can still correct its
results, if you name it with *--event*.

A _log_ holds games that were recorded outside a tournament, such as at home. It is
an event with no pairings, in which each game counts as a round with one table.
Like any other event, it can be ranked, printed, exported, renamed, finished and
deleted.

## Exporting and importing

The JSON file from *event export* holds the whole event except its history of
changes, and *event import* recreates the same event from it. The file has
*export_version*, the fields that *status* gives, and *players*, *rounds*,
*matches*, *sheets* and *standings*. On import, the standings are worked out again
rather than read from the file.

Results imported from a spreadsheet are accepted as they were played, even if two
players met twice. Players who are missing from the last round are marked as having
left. The event is marked as finished, unless *--rounds*, *--cycles*, *--cut* or
the file itself calls for more rounds than the file holds.

# COMMANDS

## event new

*steward event new NAME [OPTION...]*

Start an event.

*NAME*
	What the event is called.

*--game GAME*
	What is played; revival at first (revival, saints, commission or timeline).

*--date DATE*
	The event's day, as 2027-03-06; today at first.

*--table-size N*
	In SAINTS and The Great Commission, the most at a table; 4 at first.

*--format FORMAT*
	The decks that are played; basic at first (basic or competitive).

*--system SYSTEM*
	How players are paired; swiss at first (swiss, round-robin, knockout,
	double-elimination or teams).

*--rounds N*
	Rounds before any cut; else the size of the field decides.

*--cycles N*
	How often everyone meets in a round robin.

*--pools N*
	Split the field into N round robins; 0 for none.

*--cut N*
	The top N go on to a bracket, or in SAINTS to a final table; 0 for no cut.

*--cut-system SYSTEM*
	The bracket after the cut; knockout at first (knockout or
	double-elimination).

*--third-place*
	The losers of the semi-finals play for third place.

*--consolation*
	A knockout for those who miss the cut, or else who lose their first match.

*--division NAME[:FORMAT]*
	A division with its own pairings and standings. A format, a system or both
	may follow colons (repeatable).

*--first-table N*
	Number the tables from N. Default: from the first that is free.

*--no-season*
	The event gives no season points.

For example:

```
steward event new Saturday
steward event new Afternoon --game saints --rounds 4 --cut 4
steward event new Finals --rounds 4 --cut 4 --third-place
steward event new Cup --pools 4 --cut 8 --cut-system double-elimination
steward event new Club --division Juniors --division Seniors:competitive
```

## event import

*steward event import RESULTS [OPTION...]*

Make an event from an export, or from results that were played elsewhere.

*RESULTS*
	The JSON that *event export* wrote, or a spreadsheet with round, player1,
	player2, wins1, wins2 and draws.

*--name NAME*
	What the event is called. A spreadsheet needs it.

*--game GAME*
	What is played; revival at first (revival, saints, commission or timeline).

*--date DATE*
	The event's day, as 2027-03-06; today at first.

*--table-size N*
	In SAINTS and The Great Commission, the most at a table; 4 at first.

*--format FORMAT*
	The decks that are played; basic at first (basic or competitive).

*--system SYSTEM*
	How players are paired; swiss at first (swiss, round-robin, knockout,
	double-elimination or teams).

*--rounds N*
	Rounds before any cut; else the size of the field decides.

*--cycles N*
	How often everyone meets in a round robin.

*--pools N*
	Split the field into N round robins; 0 for none.

*--cut N*
	The top N go on to a bracket, or in SAINTS to a final table; 0 for no cut.

*--cut-system SYSTEM*
	The bracket after the cut; knockout at first (knockout or
	double-elimination).

*--third-place*
	The losers of the semi-finals play for third place.

*--consolation*
	A knockout for those who miss the cut, or else who lose their first match.

*--no-season*
	The event gives no season points.

*--worksheet NAME*
	In a workbook, this worksheet; else the first that has the columns.

*--column FIELD=HEADING*
	Where to find a field, such as player1 or score: a heading, a letter, or
	part of a heading (repeatable).

*--same KNOWN*
	The new name that resembles this child or group is the same one; or
	NEW=KNOWN (repeatable).

*--different NEW*
	This new name is another child or group than those it resembles
	(repeatable).

For example:

```
steward event import spring.json
steward event import results.csv --name Spring
steward event import so-far.csv --name Today --rounds 5
```

## event run

*steward event run FILE [OPTION...]*

Run an event from a file, as far as it can go; safe to repeat.

*FILE*
	A YAML file of settings, players, decks and results.

*--auto*
	Simulate every match that has no result, from the players' decks.

*--correct*
	Replace a result that is already recorded.

*--discard*
	Throw out the results that stand in the way; each is named.

*--same KNOWN*
	The new name that resembles this child or group is the same one; or
	NEW=KNOWN (repeatable).

*--different NEW*
	This new name is another child or group than those it resembles
	(repeatable).

For example:

```
steward event run tournaments/league-night.yaml
```

## event set

*steward event set [OPTION...]*

Change the rounds, the cut, the name or a house rule.

*--rounds N*
	Rounds before any cut; 0 lets the size of the field decide.

*--cycles N*
	How often everyone meets in a round robin.

*--pools N*
	Split the field into N round robins; 0 for none.

*--cut N*
	The top N go on to a bracket, or in SAINTS to a final table; 0 for no cut.

*--cut-system SYSTEM*
	The bracket after the cut; knockout at first (knockout or
	double-elimination).

*--third-place*
	The losers of the semi-finals play for third place.

*--no-third-place*
	No third-place match.

*--consolation*
	A knockout for those who miss the cut, or else who lose their first match.

*--no-consolation*
	No consolation.

*--format FORMAT*
	The decks that are played; basic at first (basic or competitive).

*--system SYSTEM*
	How players are paired; swiss at first (swiss, round-robin, knockout,
	double-elimination or teams).

*--division NAME*
	Only this division.

*--add-division NAME[:FORMAT]*
	A further division, written as for *event new* (repeatable).

*--name NAME*
	A new name for the event, or with --division for that division.

*--game GAME*
	What is played; revival at first (revival, saints, commission or timeline).

*--date DATE*
	The event's day, as 2027-03-06; today at first.

*--table-size N*
	In SAINTS and The Great Commission, the most at a table; 4 at first.

*--first-table N*
	Number the tables from N. Default: from the first that is free.

*--season*
	The event counts for the season after all.

*--no-season*
	The event gives no season points.

For example:

```
steward event set --rounds 4 --cut 8
steward event set --rule keep-apart=strong
steward event set --division Seniors --first-table 21
```

## event finish

*steward event finish [OPTION...]*

End the event.

For example:

```
steward event finish
```

## event reopen

*steward event reopen [OPTION...]*

Carry on with a finished event.

For example:

```
steward event reopen --event Saturday
```

## event list

*steward event list [OPTION...]*

List the events in the database. It takes *--csv*.

*-o, --output FILE*
	Write to this file: .xlsx, .csv or .json.

For example:

```
steward event list
```

## event export

*steward event export [OPTION...]*

Write the whole event as JSON, or its matches as a table; *event import* reads
both. It takes *--csv*.

*--anonymous*
	Replace names by numbers, and leave out free text.

*--names STYLE*
	How much of each name to show: Ann Lee, Ann L. or Ann (full, initial or
	first).

*--since DATE*
	Only what was played on this day or later.

*--until DATE*
	Only what was played on this day or earlier.

*-o, --output FILE*
	Write to this file: .xlsx, .csv or .json.

For example:

```
steward event export -o spring.json
steward event export -o results.csv
steward event export --anonymous --json
```

## event backup

*steward event backup FILE [OPTION...]*

Copy the whole database, safely, even during a round.

*FILE*
	Where to put the copy; in a folder, it is named by the date.

For example:

```
steward event backup after-round-2.db
```

## event restore

*steward event restore FILE [OPTION...]*

Go back to a backup, once it is checked; what it replaces is kept.

*FILE*
	The backup.

For example:

```
steward event restore after-round-2.db
```

## event delete

*steward event delete NAME [OPTION...]*

Remove an event and its history for good, with every name in it.

*NAME*
	What the event is called.

For example:

```
steward event delete Saturday
```

## event check

*steward event check [OPTION...]*

Check the database, and every event in it, for damage.

For example:

```
steward event check
```

# SEE ALSO

*steward*(1), *steward-player*(1), *steward-event*(5), *steward-csv*(5)
