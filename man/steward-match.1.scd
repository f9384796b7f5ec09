steward-match(1)

# NAME

steward-match - score, practise or referee a Rise of Revival match

# DESCRIPTION

These commands do not record results in a tournament. *match record* keeps a
separate log of matches played at home.

A _match sheet_ is a file that lists the cards played in a match. To record a
tournament result from a sheet, and save the sheet with it, use
*steward report --sheet*.

# COMMANDS

## match score

*steward match score [OPTION...]*

Score a match at the table by its questions, or one game by options.

*--character N*
	The Character's value.

*--action N*
	The Action's value.

*--bonus N,N*
	Added before doubling: 3 for a Booster, 5 for a listed Partner, a Champion's
	5 or 10 (repeatable).

*--partner*
	A Partner, Champion or Legend doubles the top row.

*--power-ups N*
	How many Power-Ups were played.

*--resources N,N*
	The values of the Location's Resources that the player holds (repeatable).

*--bought N,N*
	The values of those that the player laid, or 0; else the best purchase
	(repeatable).

*--disasters N*
	How many Disasters the player pays for, at 5 Impact each.

*--wiped N,N*
	The values of the player's Resources that Disasters wiped out (repeatable).

*--adjust N*
	Impact from a Field Event or a judge.

*--name NAME*
	The player's name.

*--format FORMAT*
	When it asks: the format, which decides the questions (basic or
	competitive).

*--vs-character N*
	The opponent's Character's value.

*--vs-action N*
	The opponent's Action's value.

*--vs-bonus N,N*
	The opponent's bonuses (repeatable).

*--vs-partner*
	The opponent has a Partner.

*--vs-power-ups N*
	The opponent's Power-Ups.

*--vs-resources N,N*
	The values of the opponent's Resources (repeatable).

*--vs-bought N,N*
	The values of those that the opponent laid (repeatable).

*--vs-disasters N*
	The Disasters that the opponent pays for.

*--vs-wiped N,N*
	The values of the opponent's Resources that were wiped out (repeatable).

*--vs-adjust N*
	The opponent's adjustment.

*--vs-name NAME*
	The opponent's name.

For example:

```
steward match score
steward match score --character 3 --bonus 5 --partner --action 3 --power-ups 2
steward match score --character 4 --action 5 --resources 2,3,6 --vs-character 3 --vs-partner --vs-action 3 --vs-resources 1,4,4
```

## match play

*steward match play [DECK] [OPTION...]*

Practise a match against the computer, with hints.

*DECK*
	Your deck; else one is made for you from the catalog.

*--against DECK*
	The computer's deck; else one is made from the catalog.

*--format FORMAT*
	The format; else the one that the list names (basic or competitive).

*--as-of DATE*
	Apply the restrictions of this day; else the event's, else today's.

*--worksheet NAME*
	In a workbook, this worksheet; else the first that has the columns.

For example:

```
steward match play --catalog sample
steward match play my-deck.txt --against theirs.txt --catalog my-cards.xlsx
```

## match resolve

*steward match resolve SHEET [OPTION...]*

Referee a match sheet, and show the working.

*SHEET*
	A match sheet, in YAML; see steward-sheet(5).

*--at-time*
	Time was called, so the games on the sheet decide the match.

For example:

```
steward match resolve tournaments/sheets/basic.yaml --catalog sample
```

## match odds

*steward match odds DECK OPPONENT [OPTION...]*

Find one deck's chances against another.

*DECK*
	The deck whose chances are shown.

*OPPONENT*
	The deck that it plays against.

*--matches N*
	Competitive matches to simulate; else 10000.

*--format FORMAT*
	The format; else the one that the list names (basic or competitive).

*--as-of DATE*
	Apply the restrictions of this day; else the event's, else today's.

*--worksheet NAME*
	In a workbook, this worksheet; else the first that has the columns.

*--threads N*
	Threads to use; else one for each core.

For example:

```
steward match odds decks/basic/bargains.txt decks/basic/showtime.txt --catalog sample
steward match odds mine.txt theirs.txt --catalog cards.yaml --matches 2000 --seed 7
```

## match record

*steward match record WINNER LOSER SCORE [OPTION...]*

Store a match that was played at home.

*WINNER*
	Who won; after a draw, either player.

*LOSER*
	The other player.

*SCORE*
	The winner's games, then the loser's, then any drawn: 2-1, 1-1-1.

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
steward match record Ann Ben 2-1
```

## match remove

*steward match remove GAME [OPTION...]*

Take a recorded game out.

*GAME*
	The game's number.

For example:

```
steward match remove 3
```

## match results

*steward match results [OPTION...]*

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
steward match results
steward match results --games --since 2027-01-01
```

# SEE ALSO

*steward*(1), *steward-sheet*(5)
