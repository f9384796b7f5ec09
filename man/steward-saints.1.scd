steward-saints(1)

# NAME

steward-saints - set up, score, referee and record SAINTS

# DESCRIPTION

SAINTS is the Church History Cards game for 2 to 4 players. You can set up and score
a game without a catalog (a list of the game's cards).

# COMMANDS

## saints setup

*steward saints setup [NAME...] [OPTION...]*

Seat the players and deal; without a catalog, print the checklist.

*NAME...*
	The players, in order of play; more than 4 are split into tables.

*--players N|NAMES*
	How many play, or their names with commas between.

*--role [NAME=]ROLE*
	A chosen role, for that player or the next seat; the rest are drawn
	(repeatable).

*--color, --colour [NAME=]COLOUR*
	Trivia questions: green (the default), yellow, orange or red (repeatable).

*--reveal*
	Also list the deck.

*--record*
	Store the set-up; *saints record* adds the scores later.

*--same KNOWN*
	The new name that resembles this child or group is the same one; or
	NEW=KNOWN (repeatable).

*--different NEW*
	This new name is another child or group than those it resembles
	(repeatable).

For example:

```
steward saints setup --players 3
steward saints setup Ann Ben --colour Ben=red --catalog sample --seed 7
```

## saints score

*steward saints score [CARDS...] [OPTION...]*

Add up a game, with the working. It takes *--csv*.

*CARDS...*
	NAME=CARDS for each player, with commas between cards and artifacts; or one
	score sheet, as in steward-saints(5).

*--stacks [NAME=]STACKS*
	Whole stacks, by letter and size: "B3 C2" (repeatable).

*--role [NAME=]ROLE*
	The role's name in the catalog, or its stacks and artifact: B,C:Quill
	(repeatable).

*-o, --output FILE*
	Write to this file: .xlsx, .csv or .json.

For example:

```
steward saints score --stacks "B3 C2" Quill --role B,C:Quill
steward saints score "Ann=B1/2 B2/2, Quill" "Ben=C1/3"
steward saints score tournaments/saints/score.yaml
```

## saints replay

*steward saints replay LOG [OPTION...]*

Referee a written game, turn by turn.

*LOG*
	The turns of a game; see steward-saints(5).

For example:

```
steward saints replay tournaments/saints/game.yaml
```

## saints record

*steward saints record RESULT... [OPTION...]*

Store the scores of a game.

*RESULT...*
	NAME=POINTS for each player, or one score sheet or log.

*--date DATE*
	The day of the game, as 2027-03-06. Default: today.

*--correct*
	Replace a recorded game: the latest, or that of --game.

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
steward saints record Ann=12 Ben=9
steward saints record Ann=12 Ben=8 --correct --game 3
steward saints record tournaments/saints/score.yaml
```

## saints remove

*steward saints remove GAME [OPTION...]*

Take a recorded game out.

*GAME*
	The game's number.

For example:

```
steward saints remove 3
```

## saints results

*steward saints results [OPTION...]*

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
steward saints results
steward saints results --games --since 2027-01-01
```

# SEE ALSO

*steward*(1), *steward-timeline*(1), *steward-saints*(5)
