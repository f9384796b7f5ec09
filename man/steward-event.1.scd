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
	The name of the event.

*--game GAME*
	The game to play. Default: revival. Choices: revival, saints, commission or
	timeline.

*--date DATE*
	The date of the event, such as 2027-03-06. Default: today.

*--table-size N*
	The most players at one table, in SAINTS and The Great Commission. Default:
	4.

*--format FORMAT*
	The deck format: basic has 30 cards and competitive has 40. Default: basic.
	Choices: basic or competitive.

*--system SYSTEM*
	The pairing system. In Swiss, nobody is knocked out and players meet others
	with similar points. In a round robin, everyone plays everyone. One loss
	puts a player out of a knockout, and two out of double elimination. With
	teams, groups play each other. Default: swiss. Choices: swiss, round-robin,
	knockout, double-elimination or teams.

*--rounds N*
	The number of rounds, not counting those after a cut. Default: chosen to
	suit the number of players, or 3 in games other than Rise of Revival.

*--cycles N*
	How many times each player meets each opponent in a round robin. Default: 1.

*--pools N*
	Split the players into N pools: smaller sets in which everyone plays
	everyone. Use 0 for no pools. Default: no pools.

*--cut N*
	Finish with a cut: the top N players go on to knockout rounds or, in SAINTS,
	to a final table. Use 0 for no cut. Default: no cut.

*--cut-system SYSTEM*
	The pairing system after the cut. Default: knockout. Choices: knockout or
	double-elimination.

*--third-place*
	Add a third-place match between the losers of the semi-finals.

*--consolation*
	Add a second knockout for the players who miss the cut or, if there is no
	cut, who lose their first match.

*--division NAME[:FORMAT]*
	Add a division, such as an age group, with its own pairings and standings.
	To give it its own format, pairing system or both, add each after a colon,
	as in Seniors:competitive:knockout. Can be repeated.

*--first-table N*
	Start the table numbers at N. Default: the first free number.

*--no-season*
	Leave this event out of the season's ranking.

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

Create an event from an exported file, or from results played elsewhere.
Settings stored in the file take the place of the defaults.

*RESULTS*
	A JSON file from *event export*, or a spreadsheet with the columns round,
	player1, player2, wins1, wins2 and draws.

*--name NAME*
	The name of the event. Required when importing a spreadsheet.

*--game GAME*
	The game to play. Default: revival. Choices: revival, saints, commission or
	timeline.

*--date DATE*
	The date of the event, such as 2027-03-06. Default: today.

*--table-size N*
	The most players at one table, in SAINTS and The Great Commission. Default:
	4.

*--format FORMAT*
	The deck format: basic has 30 cards and competitive has 40. Default: basic.
	Choices: basic or competitive.

*--system SYSTEM*
	The pairing system. In Swiss, nobody is knocked out and players meet others
	with similar points. In a round robin, everyone plays everyone. One loss
	puts a player out of a knockout, and two out of double elimination. With
	teams, groups play each other. Default: swiss. Choices: swiss, round-robin,
	knockout, double-elimination or teams.

*--rounds N*
	The number of rounds, not counting those after a cut. Default: chosen to
	suit the number of players, or 3 in games other than Rise of Revival.

*--cycles N*
	How many times each player meets each opponent in a round robin. Default: 1.

*--pools N*
	Split the players into N pools: smaller sets in which everyone plays
	everyone. Use 0 for no pools. Default: no pools.

*--cut N*
	Finish with a cut: the top N players go on to knockout rounds or, in SAINTS,
	to a final table. Use 0 for no cut. Default: no cut.

*--cut-system SYSTEM*
	The pairing system after the cut. Default: knockout. Choices: knockout or
	double-elimination.

*--third-place*
	Add a third-place match between the losers of the semi-finals.

*--consolation*
	Add a second knockout for the players who miss the cut or, if there is no
	cut, who lose their first match.

*--no-season*
	Leave this event out of the season's ranking.

*--worksheet NAME*
	The worksheet to read, if the spreadsheet has several. Default: the first
	visible one with the right columns.

*--column FIELD=HEADING*
	Say which spreadsheet column holds a field, such as player1 or score. Give
	its heading, part of its heading, or its letter. Can be repeated.

*--same KNOWN*
	Confirm that a similar new name means this known child or group. To say
	which new name, write NEW=KNOWN. Can be repeated.

*--different NEW*
	Confirm that this new name is a different child or group, although it looks
	like a known one. Can be repeated.

For example:

```
steward event import spring.json
steward event import results.csv --name Spring
steward event import so-far.csv --name Today --rounds 5
```

## event run

*steward event run FILE [OPTION...]*

Run an event from a file, as far as its results allow. It is safe to run again
after adding to the file.

*FILE*
	A YAML file with the event's settings, players, decks and results; see
	steward-event(5).

*--auto*
	Let the computer play every match that has no result, using the players'
	decks.

*--correct*
	Replace a result that is already recorded.

*--discard*
	Delete any recorded results that conflict with this change, and list them.

*--same KNOWN*
	Confirm that a similar new name means this known child or group. To say
	which new name, write NEW=KNOWN. Can be repeated.

*--different NEW*
	Confirm that this new name is a different child or group, although it looks
	like a known one. Can be repeated.

For example:

```
steward event run tournaments/league-night.yaml
```

## event set

*steward event set [OPTION...]*

Change an event's settings, such as its rounds, cut, name or house rules.
Settings that you leave out keep their values; the defaults are those of a new
event.

*--rounds N*
	The number of rounds, not counting those after a cut. Use 0 to let the
	number of players decide.

*--cycles N*
	How many times each player meets each opponent in a round robin. Default: 1.

*--pools N*
	Split the players into N pools: smaller sets in which everyone plays
	everyone. Use 0 for no pools. Default: no pools.

*--cut N*
	Finish with a cut: the top N players go on to knockout rounds or, in SAINTS,
	to a final table. Use 0 for no cut. Default: no cut.

*--cut-system SYSTEM*
	The pairing system after the cut. Default: knockout. Choices: knockout or
	double-elimination.

*--third-place*
	Add a third-place match between the losers of the semi-finals.

*--no-third-place*
	Remove the third-place match.

*--consolation*
	Add a second knockout for the players who miss the cut or, if there is no
	cut, who lose their first match.

*--no-consolation*
	Remove the consolation knockout.

*--format FORMAT*
	The deck format: basic has 30 cards and competitive has 40. Default: basic.
	Choices: basic or competitive.

*--system SYSTEM*
	The pairing system. In Swiss, nobody is knocked out and players meet others
	with similar points. In a round robin, everyone plays everyone. One loss
	puts a player out of a knockout, and two out of double elimination. With
	teams, groups play each other. Default: swiss. Choices: swiss, round-robin,
	knockout, double-elimination or teams.

*--division NAME*
	Include only this division.

*--add-division NAME[:FORMAT]*
	Add another division, written as for --division in *event new*. Can be
	repeated.

*--name NAME*
	Rename the event or, with --division, that division.

*--game GAME*
	The game to play. Default: revival. Choices: revival, saints, commission or
	timeline.

*--date DATE*
	The date of the event, such as 2027-03-06. Default: today.

*--table-size N*
	The most players at one table, in SAINTS and The Great Commission. Default:
	4.

*--first-table N*
	Start the table numbers at N. Default: the first free number.

*--season*
	Count this event in the season's ranking again.

*--no-season*
	Leave this event out of the season's ranking.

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

Reopen a finished event, so that play can continue.

For example:

```
steward event reopen --event Saturday
```

## event list

*steward event list [OPTION...]*

List the events in the database. It takes *--csv*.

*-o, --output FILE*
	Save to this .xlsx, .csv or .json file.

For example:

```
steward event list
```

## event export

*steward event export [OPTION...]*

Save the whole event as JSON, or its matches as a spreadsheet. *event import*
reads both. It takes *--csv*.

*--anonymous*
	Replace names with numbers, and leave out free text such as the reasons for
	penalties.

*--names STYLE*
	How to show names: in full (Ann Lee), with an initial (Ann L.) or by first
	name (Ann). Default: full. Choices: full, initial or first.

*--since DATE*
	Include only what was played on or after this date, such as 2027-01-01.

*--until DATE*
	Include only what was played on or before this date.

*-o, --output FILE*
	Save to this .xlsx, .csv or .json file.

For example:

```
steward event export -o spring.json
steward event export -o results.csv
steward event export --anonymous --json
```

## event backup

*steward event backup FILE [OPTION...]*

Save a copy of the database, with all its events. This is safe even during a
round.

*FILE*
	Where to save the backup. If you give a folder, the file is named after
	today's date.

For example:

```
steward event backup after-round-2.db
```

## event restore

*steward event restore FILE [OPTION...]*

Check a backup, then replace the database with it. A copy of the replaced
database is kept.

*FILE*
	The backup file to restore.

For example:

```
steward event restore after-round-2.db
```

## event delete

*steward event delete NAME [OPTION...]*

Permanently delete an event, with its history and every name in it.

*NAME*
	The name of the event.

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
