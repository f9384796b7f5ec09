steward-commission(1)

# NAME

steward-commission - set up, referee and record The Great Commission

# DESCRIPTION

Without a catalog (a list of the game's cards), *commission setup* gives you a
checklist for setting up with your own box of cards. With a catalog, it deals the
whole game and shows the deal's _seed_: a number that decides the shuffle. Give that
number to *--seed*, with the same catalog, to get the same deal again.

# COMMANDS

## commission setup

*steward commission setup --players N|NAMES [OPTION...]*

List the set-up steps, or with a catalog deal the whole game.

*--players N|NAMES*
	How many play, or their names with commas between.

*--leader NAME*
	A chosen Leader, for each player in turn; *any* or none is drawn
	(repeatable).

*--location NAME*
	A chosen Location, in the same way (repeatable).

*--no-mature*
	Take out the cards for mature audiences.

*--learning*
	The learning game: no Events, and the Standard side.

*--challenge*
	The Challenge side, even alone or when learning.

*--tables N*
	How many tables get this same deal.

*--table-size N*
	Split the players into tables of at most N.

*--reveal*
	Show the face-down cards too.

For example:

```
steward commission setup --players 3 --learning --no-mature
steward commission setup --players 10 --table-size 4
steward commission setup --players Ann,Ben --catalog sample --seed 7 --reveal
```

## commission odds

*steward commission odds [RESISTANCE...] [OPTION...]*

The exact chances of an Outreach, for revealing 1 to 5 cards. It takes *--csv*.

*RESISTANCE...*
	One number for each World card left; an Activity is 0.

*--faith N*
	The team's Faith, bonuses included.

*--modifier N*
	Added to the total Resistance.

*--log FILE*
	Take the game from this log.

*--line N*
	Stop after this line of the log.

*--round N*
	Stop after this round; 0 is the set-up.

*--by PLAYER*
	With --log: whose Outreach it is.

*--member NAME*
	With --log: one of the team, whose Faith is added up for you (repeatable).

*-o, --output FILE*
	Write to this file: .xlsx, .csv or .json.

For example:

```
steward commission odds --faith 8 0 0 1 2 2 3 3 4 5
steward commission odds --faith 8 --log tournaments/commission/won-alone.yaml --round 2 --catalog sample
```

## commission replay

*steward commission replay LOG [OPTION...]*

Check a game move by move, and show the table at any point.

*LOG*
	A game log in YAML; see steward-commission-log(5).

*--line N*
	Stop after this line of the log.

*--round N*
	Stop after this round; 0 is the set-up.

*--brief*
	Show the table without the moves.

*--reveal*
	Show the face-down cards too.

For example:

```
steward commission replay tournaments/commission/won-alone.yaml --catalog sample
```

## commission record

*steward commission record [OPTION...]*

Store a game's set-up and outcome.

*--players N|NAMES*
	How many play, or their names with commas between.

*--won*
	The World Deck was emptied, and every church lived.

*--lost*
	Time ran out, or a church had no Spirit.

*--round N*
	The round in which the game ended.

*--spirit N*
	The Spirit left, of all the churches together.

*--world-left N*
	The World cards left in a lost game.

*--leader NAME*
	A chosen Leader, for each player in turn; *any* or none is drawn
	(repeatable).

*--location NAME*
	A chosen Location, in the same way (repeatable).

*--no-mature*
	Take out the cards for mature audiences.

*--learning*
	The learning game: no Events, and the Standard side.

*--challenge*
	The Challenge side, even alone or when learning.

*--log FILE*
	Take the game from this log.

*--table N*
	The table; else these players' own, or the next that is free.

*--date DATE*
	The day of the game, as 2027-03-06. Default: today.

*--correct*
	Replace this table's result for this deal, or the game of --game.

*--game N*
	With --correct: the game's number.

*--same KNOWN*
	The new name that resembles this child or group is the same one; or
	NEW=KNOWN (repeatable).

*--different NEW*
	This new name is another child or group than those it resembles
	(repeatable).

For example:

```
steward commission record --players Ann,Ben --won
steward commission record --players Ann,Ben --won --round 6 --spirit 9
steward commission record --players 2 --seed 7 --table 3 --lost --round 7 --spirit 4 --world-left 5
steward commission record --log tournaments/commission/won-alone.yaml --catalog sample
```

## commission remove

*steward commission remove GAME [OPTION...]*

Take a recorded game out.

*GAME*
	The game's number.

For example:

```
steward commission remove 3
```

## commission results

*steward commission results [OPTION...]*

Show who leads, and the games, in this game's log or event. It takes *--csv*.

*--games*
	List the games instead.

*--since DATE*
	Only what was played on this day or later.

*--until DATE*
	Only what was played on this day or earlier.

*--names STYLE*
	How much of each name to show: Ann Lee, Ann L. or Ann (full, initial or
	first).

*-o, --output FILE*
	Write to this file: .xlsx, .csv or .json.

For example:

```
steward commission results
steward commission results --games --since 2027-01-01
```

# SEE ALSO

*steward*(1), *steward-commission-log*(5)
