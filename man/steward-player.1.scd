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

Enter players, also after the event has begun.

*NAME...*
	One name for each player; a name with spaces needs quotes.

*--deck FILE*
	Check this deck list, and keep it with the event.

*--worksheet NAME*
	In a workbook, this worksheet; else the first that has the columns.

*--waive REASON*
	Let an illegal deck in, and record why.

*--division NAME*
	The division to play in.

*--group NAME*
	Keep apart from others of this group, such as siblings; "" for none.

*--table N*
	Always sit at this table; 0 for none.

*--next-round*
	During a round, wait for the next instead of playing the bye.

*--same KNOWN*
	The new name that resembles this child or group is the same one; or
	NEW=KNOWN (repeatable).

*--different NEW*
	This new name is another child or group than those it resembles
	(repeatable).

For example:

```
steward player add Ann Ben "Cara Lee"
steward player add Dan --deck dan.txt --catalog cards.yaml
```

## player import

*steward player import [FILE] [OPTION...]*

Enter players from a sign-up sheet or a pasted list; all or none.

*FILE*
	A spreadsheet or a form's answers (.xlsx, .ods or CSV), or one name on each
	line; - for standard input.

*--update*
	Also apply the rows that have changed, and remove those who have cancelled.

*--dry-run*
	Show who would be entered, and save nothing.

*--ages DIVISION=7-10*
	Put these ages in this division, which is made if need be (repeatable).

*--column FIELD=HEADING*
	Where to find the name, group, division, age, table, seed or deck: a
	heading, a letter, or part of a heading. Two for the name are joined
	(repeatable).

*--afresh*
	Do not use the --ages and --column that this form was imported with before.

*--split-names*
	Where one cell or line names several children, enter each.

*--worksheet NAME*
	In a workbook, this worksheet; else the first that has the columns.

*--division NAME*
	The division to play in.

*--group NAME*
	Keep apart from others of this group, such as siblings; "" for none.

*--waive REASON*
	Let an illegal deck in, and record why.

*--next-round*
	During a round, wait for the next instead of playing the bye.

*--same KNOWN*
	The new name that resembles this child or group is the same one; or
	NEW=KNOWN (repeatable).

*--different NEW*
	This new name is another child or group than those it resembles
	(repeatable).

*--from EVENT*
	Instead of a file: the players of this earlier event, with their groups and
	divisions.

*--season-top N*
	Instead of a file: enter and seed the best N of each of the season's tables.

*--pick NAME*
	With --season-top: who goes through among those who are level for the last
	place (repeatable).

*--points RULE*
	What an event gives: ahead (1, and 1 for each player finished ahead of),
	matches (its match points), or points by place, as 10,8,6,5,1. Default:
	ahead.

*--best N*
	Count each player's best N events.

*--events PATTERN*
	Only events with such a name; \* stands for any text (repeatable).

*--since DATE*
	Only what was played on this day or later.

*--until DATE*
	Only what was played on this day or earlier.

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

Mark players as here; from then on, only those who are get paired.

*PLAYER...*
	Numbers, ranges of numbers such as 11-25, names, or unambiguous parts of
	names.

*--all*
	Everyone who is entered and has not left.

*--cancel*
	They are not here after all.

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
	Only this division.

*-o, --output FILE*
	Write to this file: .xlsx, .csv or .json.

For example:

```
steward player list
```

## player show

*steward player show PLAYER [OPTION...]*

Show a player's matches, penalties and deck.

*PLAYER*
	A number, a name, or an unambiguous part of one.

For example:

```
steward player show Ann
```

## player deck

*steward player deck [PLAYER] [FILE] [OPTION...]*

Check a deck list, and keep it in place of the player's last.

*PLAYER*
	A number, a name, or an unambiguous part of one.

*FILE*
	The deck list.

*--folder FOLDER*
	Instead of one list: all in this folder, each for the player of its *Name:*
	line or file name.

*--waive REASON*
	Let an illegal deck in, and record why.

*--worksheet NAME*
	In a workbook, this worksheet; else the first that has the columns.

For example:

```
steward player deck Ann ann.txt
steward player deck --folder lists --catalog cards.yaml
```

## player set

*steward player set PLAYER... [OPTION...]*

Change players' group, fixed table or division.

*PLAYER...*
	Numbers, ranges of numbers such as 11-25, names, or unambiguous parts of
	names.

*--group NAME*
	Keep apart from others of this group, such as siblings; "" for none.

*--table N*
	Always sit at this table; 0 for none.

*--division NAME*
	The division to play in.

*--same KNOWN*
	The new name that resembles this child or group is the same one; or
	NEW=KNOWN (repeatable).

*--different NEW*
	This new name is another child or group than those it resembles
	(repeatable).

For example:

```
steward player set Ann --table 1
steward player set Ann Ben --group Lee
```

## player seed

*steward player seed [PLAYER...] [OPTION...]*

Say who is strongest, for pools and brackets.

*PLAYER...*
	The best first; the others are drawn by lot, after these.

*--from EVENT*
	By the standings of this earlier event.

*--season*
	By the standings of the season.

*--clear*
	Take the seeds away.

*--division NAME*
	Only this division.

*--points RULE*
	What an event gives: ahead (1, and 1 for each player finished ahead of),
	matches (its match points), or points by place, as 10,8,6,5,1. Default:
	ahead.

*--best N*
	Count each player's best N events.

*--events PATTERN*
	Only events with such a name; \* stands for any text (repeatable).

*--since DATE*
	Only what was played on this day or later.

*--until DATE*
	Only what was played on this day or earlier.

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
	A number, a name, or an unambiguous part of one.

*NAME*
	The new name.

*--all-events*
	In every event and log of the child with this whole name; another child's
	name joins the two.

For example:

```
steward player rename Ann "Anne B."
steward player rename Fya Fay --all-events
```

## player forget

*steward player forget PLAYER [OPTION...]*

Erase a child's name from every event and from the history; the results stay.

*PLAYER*
	The child's whole name.

For example:

```
steward player forget "Ann Lee"
```

## player drop

*steward player drop PLAYER... [OPTION...]*

Stop pairing players who leave; their results stay.

*PLAYER...*
	Numbers, ranges of numbers such as 11-25, names, or unambiguous parts of
	names.

*--annul*
	In a round robin: leave all their matches out of the standings.

For example:

```
steward player drop Ben
steward player drop Ben --annul
```

## player remove

*steward player remove PLAYER... [OPTION...]*

Take out players who were never paired; the others keep their numbers.

*PLAYER...*
	Numbers, ranges of numbers such as 11-25, names, or unambiguous parts of
	names.

For example:

```
steward player remove Ben
```

## player reinstate

*steward player reinstate PLAYER [OPTION...]*

Bring back a player who had left.

*PLAYER*
	A number, a name, or an unambiguous part of one.

For example:

```
steward player reinstate Ben
```

## player sit-out

*steward player sit-out PLAYER [OPTION...]*

Let a player miss one round, for no points.

*PLAYER*
	A number, a name, or an unambiguous part of one.

*--round N*
	This round instead of the next. A bye may be for a past round that the
	player missed.

*--cancel*
	Pair the player as usual after all.

For example:

```
steward player sit-out Ann --round 3
```

## player bye

*steward player bye PLAYER [OPTION...]*

Award a player a bye, which counts as a win.

*PLAYER*
	A number, a name, or an unambiguous part of one.

*--round N*
	This round instead of the next. A bye may be for a past round that the
	player missed.

*--cancel*
	Pair the player as usual after all.

For example:

```
steward player bye Ann
```

# SEE ALSO

*steward*(1), *steward-csv*(5), *steward-deck*(5)
