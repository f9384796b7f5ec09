steward-saints(1)

# NAME

steward-saints - set up, score, referee and record SAINTS

# DESCRIPTION

SAINTS is the Church History Cards game for 2 to 4 players. You can set up and score
a game without a catalog (a list of the game's cards).

# COMMANDS

## saints setup

*steward saints setup [NAME...] [OPTION...]*

Seat the players and list the set-up steps or, with a catalog, deal the cards.

*NAME...*
	The players' names, in order of play. More than 4 players are split between
	tables.

*--players N|NAMES*
	The number of players, or their names separated by commas.

*--role [NAME=]ROLE*
	Choose a role for the named player or, with no name, for the next seat.
	Everyone else gets a random role. Can be repeated.

*--color, --colour [NAME=]COLOUR*
	The colour of the trivia questions, for everyone or for the named player:
	green, yellow, orange or red. Default: green. Can be repeated.

*--reveal*
	List the face-down cards in the deck too.

*--record*
	Save the set-up, so that *saints record* can add the scores later.

*--same KNOWN*
	Confirm that a similar new name means this known child or group. To say
	which new name, write NEW=KNOWN. Can be repeated.

*--different NEW*
	Confirm that this new name is a different child or group, although it looks
	like a known one. Can be repeated.

For example:

```
steward saints setup --players 3
steward saints setup Ann Ben --colour Ben=red --catalog sample
```

## saints score

*steward saints score [CARDS...] [OPTION...]*

Add up the scores of a game, and show how they are worked out. It takes *--csv*.

*CARDS...*
	Each player's cards and artifacts, written as NAME=CARDS with commas between
	them. Or give one score sheet file; see steward-saints(5).

*--stacks [NAME=]STACKS*
	A player's completed stacks, each as its letter and number of cards, as in
	"B3 C2". Can be repeated.

*--role [NAME=]ROLE*
	A player's role: its name in the catalog, or its stacks and artifact, as in
	B,C:Quill. Can be repeated.

*-o, --output FILE*
	Save to this .xlsx, .csv or .json file.

For example:

```
steward saints score --stacks "B3 C2" Quill --role B,C:Quill
steward saints score "Ann=B1/2 B2/2, Quill" "Ben=C1/3"
steward saints score tournaments/saints/score.yaml
```

## saints replay

*steward saints replay LOG [OPTION...]*

Check a written game against the rules, turn by turn.

*LOG*
	The game's log: a file that lists its turns; see steward-saints(5).

For example:

```
steward saints replay tournaments/saints/game.yaml
```

## saints record

*steward saints record RESULT... [OPTION...]*

Record the scores of a game.

*RESULT...*
	NAME=POINTS for each player. Or give one file: a score sheet, or a log of
	the game's turns.

*--date DATE*
	The date of the game, such as 2027-03-06. Default: today.

*--correct*
	Replace the latest recorded game, or the one chosen with --game.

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
steward saints record Ann=12 Ben=9
steward saints record Ann=12 Ben=8 --correct --game 3
steward saints record tournaments/saints/score.yaml
```

## saints remove

*steward saints remove GAME [OPTION...]*

Remove a recorded game.

*GAME*
	The number of the game, as shown by *results --games*.

For example:

```
steward saints remove 3
```

## saints results

*steward saints results [OPTION...]*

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
steward saints results
steward saints results --games --since 2027-01-01
```

# SEE ALSO

*steward*(1), *steward-timeline*(1), *steward-saints*(5)
