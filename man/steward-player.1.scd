steward-player(1)

# NAME

steward-player - add and manage players and their decks

# DESCRIPTION

Names that differ only in capitals or spacing count as the same name. If two
children really have the same name, add something to tell them apart, such as
"Sam Lee (2)". *player import --update* does this for you, using their group or
division.

To name a player in a command, give their number, their name or part of it.
*steward* looks first for a full name that matches, then for a whole word of a name,
and then for any part of one. In a file, part of a name must be whole words. "#7"
always means player number 7.

A player who arrives during a round plays whoever has the _bye_ (no opponent in
that round), or another player who is waiting. If there is nobody to play, they
join in the next round. They get no points for the rounds that they missed.

A deck list is saved together with the details of its cards, so editing a catalog
later does not change a past event. A deck that could not be fully checked is
accepted, and marked as unchecked.

# COMMANDS

## player add

*steward player add NAME... [OPTION...]*

Add players, before or during the event.

*NAME...*
	The players' names. Put quotes around a name that has spaces.

*--deck FILE*
	Check this deck list, and save it with the event.

*--worksheet NAME*
	The worksheet to read, if the spreadsheet has several. Default: the first
	visible one with the right columns.

*--waive REASON*
	Accept a deck that breaks the rules, and record the reason.

*--division NAME*
	The division that the players belong to.

*--group NAME*
	The players' group, such as a family or church. Members of a group are kept
	apart where possible. Use "" for no group.

*--table N*
	Always seat the player at this table. Use 0 for no fixed table.

*--next-round*
	Make a latecomer wait for the next round. Without this, they play whoever
	has the bye (no opponent) in the current round.

*--same KNOWN*
	Confirm that a similar new name means this known child or group. To say
	which new name, write NEW=KNOWN. Can be repeated.

*--different NEW*
	Confirm that this new name is a different child or group, although it looks
	like a known one. Can be repeated.

For example:

```
steward player add Ann Ben "Cara Lee"
steward player add Dan --deck dan.txt --catalog cards.yaml
```

## player import

*steward player import [FILE] [OPTION...]*

Add players from a sign-up sheet or a pasted list. If any row is wrong, nobody
is added.

*FILE*
	A spreadsheet or a sign-up form's answers (.xlsx, .ods or CSV), or a text
	file with one name on each line. Use - to paste or pipe in a list.

*--update*
	Also update the players whose rows have changed, and remove those who have
	cancelled.

*--dry-run*
	Show who would be added, without saving anything.

*--ages DIVISION=7-10*
	Put children of these ages in this division, and create the division if
	needed. Can be repeated.

*--column FIELD=HEADING*
	Say which column holds the name, group, division, age, table, seed (ranking
	for a knockout or pools) or deck. Give its heading, part of its heading, or
	its letter. Two name columns, such as first name and surname, are joined.
	Can be repeated.

*--afresh*
	Ignore the --ages and --column options remembered from an earlier import of
	this form.

*--split-names*
	If one cell or line names several children, add each as a separate player.

*--worksheet NAME*
	The worksheet to read, if the spreadsheet has several. Default: the first
	visible one with the right columns.

*--division NAME*
	The division that the players belong to.

*--group NAME*
	The players' group, such as a family or church. Members of a group are kept
	apart where possible. Use "" for no group.

*--waive REASON*
	Accept a deck that breaks the rules, and record the reason.

*--next-round*
	Make a latecomer wait for the next round. Without this, they play whoever
	has the bye (no opponent) in the current round.

*--same KNOWN*
	Confirm that a similar new name means this known child or group. To say
	which new name, write NEW=KNOWN. Can be repeated.

*--different NEW*
	Confirm that this new name is a different child or group, although it looks
	like a known one. Can be repeated.

*--from EVENT*
	Add the players of this earlier event, with their groups and divisions. No
	FILE is needed.

*--season-top N*
	Add the season's top N players of each division, and seed (rank) them in
	that order. No FILE is needed.

*--pick NAME*
	With --season-top, choose who qualifies when players are tied for the last
	place. Can be repeated.

*--points RULE*
	How an event earns season points. *ahead* gives 1 point for playing and 1
	for each player who finished lower. *matches* gives the player's match
	points. A list such as 10,8,6,5,1 gives points by place, and the last number
	goes to everyone else. Default: ahead.

*--best N*
	Count only each player's best N events. Default: all.

*--events PATTERN*
	Count only the events whose names fit this pattern, where \* stands for any
	text. Can be repeated.

*--since DATE*
	Include only what was played on or after this date, such as 2027-01-01.

*--until DATE*
	Include only what was played on or before this date.

For example:

```
steward player import names.txt
steward player import form.xlsx --update --ages Juniors=7-10 --ages Seniors=11-14
steward player import form.csv --column name=C --column name=D --dry-run
steward player import - --division Juniors
steward player import --from "Week 1"
steward player import --season-top 8
```

## player check-in

*steward player check-in [PLAYER...] [OPTION...]*

Mark players as present. Once anyone has checked in, only checked-in players are
paired.

*PLAYER...*
	The players' numbers or names. You can also give a range, such as 11-25, or
	a part of a name that fits nobody else.

*--all*
	Check in every player who has not left.

*--cancel*
	Cancel the check-in of these players.

For example:

```
steward player check-in Ann 7 12
steward player check-in --all
steward player check-in Ben --cancel
```

## player list

*steward player list [OPTION...]*

List the players, with their numbers. It takes *--csv*.

*--division NAME*
	Include only this division.

*-o, --output FILE*
	Save to this .xlsx, .csv or .json file.

For example:

```
steward player list
```

## player show

*steward player show PLAYER [OPTION...]*

Show a player's matches, penalties and deck.

*PLAYER*
	The player's number or name, or a part of the name that fits nobody else.

For example:

```
steward player show Ann
```

## player deck

*steward player deck [PLAYER] [FILE] [OPTION...]*

Check a player's deck list and save it, replacing any earlier list.

*PLAYER*
	The player's number or name, or a part of the name that fits nobody else.

*FILE*
	The file with the player's deck list.

*--folder FOLDER*
	Take every deck list in this folder. Each goes to the player named in its
	*Name:* line or its file name. No PLAYER or FILE is needed.

*--waive REASON*
	Accept a deck that breaks the rules, and record the reason.

*--worksheet NAME*
	The worksheet to read, if the spreadsheet has several. Default: the first
	visible one with the right columns.

For example:

```
steward player deck Ann ann.txt
steward player deck --folder lists --catalog cards.yaml
```

## player set

*steward player set PLAYER... [OPTION...]*

Change players' group, fixed table or division.

*PLAYER...*
	The players' numbers or names. You can also give a range, such as 11-25, or
	a part of a name that fits nobody else.

*--group NAME*
	The players' group, such as a family or church. Members of a group are kept
	apart where possible. Use "" for no group.

*--table N*
	Always seat the player at this table. Use 0 for no fixed table.

*--division NAME*
	The division that the players belong to.

*--same KNOWN*
	Confirm that a similar new name means this known child or group. To say
	which new name, write NEW=KNOWN. Can be repeated.

*--different NEW*
	Confirm that this new name is a different child or group, although it looks
	like a known one. Can be repeated.

For example:

```
steward player set Ann --table 1
steward player set Ann Ben --group Lee
```

## player seed

*steward player seed [PLAYER...] [OPTION...]*

Seed the players: rank them by strength, so that the strongest are spread across
the pools and meet last in a knockout. This is unrelated to --seed, which
repeats random draws.

*PLAYER...*
	The players in order, strongest first. Anyone not named comes after them, by
	a random draw.

*--from EVENT*
	Seed the players by their places in this earlier event.

*--season*
	Seed the players by their places in the season.

*--clear*
	Remove every player's seed.

*--division NAME*
	Include only this division.

*--points RULE*
	How an event earns season points. *ahead* gives 1 point for playing and 1
	for each player who finished lower. *matches* gives the player's match
	points. A list such as 10,8,6,5,1 gives points by place, and the last number
	goes to everyone else. Default: ahead.

*--best N*
	Count only each player's best N events. Default: all.

*--events PATTERN*
	Count only the events whose names fit this pattern, where \* stands for any
	text. Can be repeated.

*--since DATE*
	Include only what was played on or after this date, such as 2027-01-01.

*--until DATE*
	Include only what was played on or before this date.

For example:

```
steward player seed Ann Ben Cara
steward player seed --from Spring
steward player seed --season
```

## player rename

*steward player rename PLAYER NAME [OPTION...]*

Correct a player's name.

*PLAYER*
	The player's number or name, or a part of the name that fits nobody else.

*NAME*
	The new name.

*--all-events*
	Rename the child in every event and log of games. PLAYER must be the full
	name. If the new name is another child's, the two are merged into one child.

For example:

```
steward player rename Ann "Anne B."
steward player rename Fya Fay --all-events
```

## player forget

*steward player forget PLAYER [OPTION...]*

Permanently erase a child's name from every event and from the history. The
results are kept.

*PLAYER*
	The child's full name.

For example:

```
steward player forget "Ann Lee"
```

## player drop

*steward player drop PLAYER... [OPTION...]*

Stop pairing players who have left. Their results are kept.

*PLAYER...*
	The players' numbers or names. You can also give a range, such as 11-25, or
	a part of a name that fits nobody else.

*--annul*
	In a round robin, leave all these players' matches out of everyone's
	standings.

For example:

```
steward player drop Ben
steward player drop Ben --annul
```

## player remove

*steward player remove PLAYER... [OPTION...]*

Remove players who have never been paired. The other players keep their numbers.

*PLAYER...*
	The players' numbers or names. You can also give a range, such as 11-25, or
	a part of a name that fits nobody else.

For example:

```
steward player remove Ben
```

## player reinstate

*steward player reinstate PLAYER [OPTION...]*

Bring back a player who had left.

*PLAYER*
	The player's number or name, or a part of the name that fits nobody else.

For example:

```
steward player reinstate Ben
```

## player sit-out

*steward player sit-out PLAYER [OPTION...]*

Let a player miss one round, for no points.

*PLAYER*
	The player's number or name, or a part of the name that fits nobody else.

*--round N*
	The round that this applies to. A bye can also be given for a past round
	that the player missed. Default: the next round.

*--cancel*
	Cancel this, so that the player is paired as usual.

For example:

```
steward player sit-out Ann --round 3
```

## player bye

*steward player bye PLAYER [OPTION...]*

Give a player a bye: a round with no opponent, which counts as a win.

*PLAYER*
	The player's number or name, or a part of the name that fits nobody else.

*--round N*
	The round that this applies to. A bye can also be given for a past round
	that the player missed. Default: the next round.

*--cancel*
	Cancel this, so that the player is paired as usual.

For example:

```
steward player bye Ann
```

# SEE ALSO

*steward*(1), *steward-csv*(5), *steward-deck*(5)
