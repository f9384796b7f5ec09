steward-saints(1)

# NAME

steward-saints - set up, score, referee and record SAINTS

# DESCRIPTION

SAINTS is the Church History Cards game for 2 to 4 players. Set-ups and scoring
work without a catalog.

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

For example:

```
steward saints setup --players 3
steward saints setup Ann Ben --colour Ben=red --catalog sample --seed 7
```

## saints score

*steward saints score FILE [OPTION...]*

Add up a game, with the working. It takes *--csv*.

*FILE*
	A score sheet: each player's role and cards; see steward-saints(5).

*-o, --output FILE*
	Write to this file: .xlsx, .csv or .json.

For example:

```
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

For example:

```
steward saints record Ann=12 Ben=9
steward saints record tournaments/saints/score.yaml
```

## saints results

*steward saints results [OPTION...]*

Show the leaderboard. It takes *--csv*.

*--games*
	List the games instead.

*-o, --output FILE*
	Write to this file: .xlsx, .csv or .json.

For example:

```
steward saints results
```

# SEE ALSO

*steward*(1), *steward-timeline*(1), *steward-saints*(5)
