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

List the set-up steps or, with a catalog, deal the whole game. To repeat a deal,
give --seed the number shown with it.

*--players N|NAMES*
	The number of players, or their names separated by commas.

*--leader NAME*
	Choose a Leader. Give one for each player, in the players' order. A player
	with *any*, or with no choice, gets a random one. Can be repeated.

*--location NAME*
	Choose a Location for each player, as for --leader. Can be repeated.

*--no-mature*
	Leave out the cards for mature audiences.

*--learning*
	Play the learning game, with no Event cards and the Standard side of each
	Location.

*--challenge*
	Use the Challenge side of each Location, even in a solo or learning game.

*--tables N*
	How many tables play this same deal. Default: 1.

*--table-size N*
	Split the players into tables of at most N players.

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

Work out the exact chance that an Outreach succeeds, when revealing 1 to 5
cards. It takes *--csv*.

*RESISTANCE...*
	The Resistance of each World card left. Use 0 for an Activity.

*--faith N*
	The team's total Faith, including bonuses.

*--modifier N*
	A number to add to the total Resistance, such as -2. Default: 0.

*--log FILE*
	Read the game from this log: a YAML file that lists its moves.

*--line N*
	Stop after this line of the log.

*--round N*
	Stop after this round. Use 0 to stop after the set-up.

*--by PLAYER*
	With --log, the player who makes the Outreach.

*--member NAME*
	With --log, a member of the Outreach team. The members' Faith is added up
	for you. Can be repeated.

*-o, --output FILE*
	Save to this .xlsx, .csv or .json file.

For example:

```
steward commission odds --faith 8 0 0 1 2 2 3 3 4 5
steward commission odds --faith 8 --log tournaments/commission/won-alone.yaml --round 2 --catalog sample
```

## commission replay

*steward commission replay LOG [OPTION...]*

Check a written game move by move, and show the cards on the table at any point.

*LOG*
	The game's log: a YAML file that lists its moves; see
	steward-commission-log(5).

*--line N*
	Stop after this line of the log.

*--round N*
	Stop after this round. Use 0 to stop after the set-up.

*--brief*
	Show only the cards on the table, without listing the moves.

*--reveal*
	Show the face-down cards too.

For example:

```
steward commission replay tournaments/commission/won-alone.yaml --catalog sample
```

## commission record

*steward commission record [OPTION...]*

Record a game's set-up and result. To compare tables that played the same deal,
give --seed the number shown with that deal.

*--players N|NAMES*
	The number of players, or their names separated by commas.

*--won*
	Record a win: the World Deck was emptied, and every church survived.

*--lost*
	Record a loss: the rounds ran out, or a church had no Spirit left.

*--round N*
	The round in which the game ended.

*--spirit N*
	The total Spirit left in all the churches.

*--world-left N*
	The number of World cards left after a loss.

*--leader NAME*
	Choose a Leader. Give one for each player, in the players' order. A player
	with *any*, or with no choice, gets a random one. Can be repeated.

*--location NAME*
	Choose a Location for each player, as for --leader. Can be repeated.

*--no-mature*
	Leave out the cards for mature audiences.

*--learning*
	Play the learning game, with no Event cards and the Standard side of each
	Location.

*--challenge*
	Use the Challenge side of each Location, even in a solo or learning game.

*--log FILE*
	Read the game from this log: a YAML file that lists its moves.

*--table N*
	The table's number, when several tables play the same deal. Default: the
	table at which these players have already played this deal, otherwise the
	next free one.

*--date DATE*
	The date of the game, such as 2027-03-06. Default: today.

*--correct*
	Replace this table's result for this deal, or the game chosen with --game.

*--game N*
	With --correct, the number of the game to replace.

*--same KNOWN*
	Confirm that a similar new name means this known child or group. To say
	which new name, write NEW=KNOWN. Can be repeated.

*--different NEW*
	Confirm that this new name is a different child or group, although it looks
	like a known one. Can be repeated.

For example:

```
steward commission record --players Ann,Ben --won
steward commission record --players Ann,Ben --won --round 6 --spirit 9
steward commission record --players 2 --seed 7 --table 3 --lost --round 7 --spirit 4 --world-left 5
steward commission record --log tournaments/commission/won-alone.yaml --catalog sample
```

## commission remove

*steward commission remove GAME [OPTION...]*

Remove a recorded game.

*GAME*
	The number of the game, as shown by *results --games*.

For example:

```
steward commission remove 3
```

## commission results

*steward commission results [OPTION...]*

Show the ranking and the games played, from your recorded games or from an
event. It takes *--csv*.

*--games*
	List each game played instead of the ranking.

*--since DATE*
	Include only what was played on or after this date, such as 2027-01-01.

*--until DATE*
	Include only what was played on or before this date.

*--names STYLE*
	How to show names: in full (Ann Lee), with an initial (Ann L.) or by first
	name (Ann). Default: full. Choices: full, initial or first.

*-o, --output FILE*
	Save to this .xlsx, .csv or .json file.

For example:

```
steward commission results
steward commission results --games --since 2027-01-01
```

# SEE ALSO

*steward*(1), *steward-commission-log*(5)
