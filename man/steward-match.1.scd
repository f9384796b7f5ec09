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

Keep the score of a match by answering questions, or score one game by giving
its cards as options.

*--character N*
	The Character's value.

*--action N*
	The Action's value.

*--bonus N,N*
	The bonuses added to the Character before doubling: 3 for a Booster, 5 for a
	Partner that the Character lists, and 5 or 10 for a Champion. Can be
	repeated.

*--partner*
	The player has a Partner, Champion or Legend, which doubles the top row.

*--power-ups N*
	How many Power-Ups were played.

*--resources N,N*
	The values of the Resources that the player holds and the Location lists.
	Count only one copy of each card. Can be repeated.

*--bought N,N*
	The values of the Resources that the player actually bought, or 0 for none.
	Default: the best possible purchase. Can be repeated.

*--disasters N*
	How many Disasters the player pays for, at 5 Impact each.

*--wiped N,N*
	The values of the player's Resources that Disasters wiped out. Can be
	repeated.

*--adjust N*
	Impact added or taken away by a Field Event or a judge.

*--name NAME*
	The player's name.

*--format FORMAT*
	The deck format, which decides what questions are asked. Default: ask for
	it. Choices: basic or competitive.

*--vs-character N*
	The value of the opponent's Character.

*--vs-action N*
	The value of the opponent's Action.

*--vs-bonus N,N*
	The opponent's bonuses, as for --bonus. Can be repeated.

*--vs-partner*
	The opponent has a Partner, Champion or Legend.

*--vs-power-ups N*
	How many Power-Ups the opponent played.

*--vs-resources N,N*
	The values of the opponent's Resources, as for --resources. Can be repeated.

*--vs-bought N,N*
	The values of the Resources that the opponent actually bought, as for
	\--bought. Can be repeated.

*--vs-disasters N*
	How many Disasters the opponent pays for.

*--vs-wiped N,N*
	The values of the opponent's Resources that were wiped out. Can be repeated.

*--vs-adjust N*
	Impact added to or taken from the opponent, as for --adjust.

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
	Your deck list. Default: a deck made for you from the catalog.

*--against DECK*
	The computer's deck list. Default: a deck made from the catalog.

*--format FORMAT*
	The deck format. Default: the one named in the deck list, otherwise the one
	closest to its size. Choices: basic or competitive.

*--as-of DATE*
	Apply the card bans and limits in force on this date. Default: the event's
	date, or today if there is no event.

*--worksheet NAME*
	The worksheet to read, if the spreadsheet has several. Default: the first
	visible one with the right columns.

For example:

```
steward match play --catalog sample
steward match play my-deck.txt --against theirs.txt --catalog my-cards.xlsx
```

## match resolve

*steward match resolve SHEET [OPTION...]*

Check the plays on a match sheet, and show how the result is worked out.

*SHEET*
	The match sheet: a YAML file that lists the cards played; see
	steward-sheet(5).

*--at-time*
	Time ran out, so decide the match from the games on the sheet.

For example:

```
steward match resolve tournaments/sheets/basic.yaml --catalog sample
```

## match odds

*steward match odds DECK OPPONENT [OPTION...]*

Work out one deck's chances of beating another.

*DECK*
	The deck list whose chances you want to know.

*OPPONENT*
	The opponent's deck list.

*--matches N*
	How many matches to simulate, for Competitive decks. Default: 10000.

*--format FORMAT*
	The deck format. Default: the one named in the deck list, otherwise the one
	closest to its size. Choices: basic or competitive.

*--as-of DATE*
	Apply the card bans and limits in force on this date. Default: the event's
	date, or today if there is no event.

*--worksheet NAME*
	The worksheet to read, if the spreadsheet has several. Default: the first
	visible one with the right columns.

*--threads N*
	How many calculations to run at once. Default: one for each processor core.

For example:

```
steward match odds decks/basic/bargains.txt decks/basic/showtime.txt --catalog sample
steward match odds mine.txt theirs.txt --catalog cards.yaml --matches 2000
```

## match record

*steward match record WINNER LOSER SCORE [OPTION...]*

Record a match that was played at home, outside any tournament.

*WINNER*
	The winner's name or, after a draw, either player's.

*LOSER*
	The other player's name.

*SCORE*
	The games won by the winner, then by the loser, then any drawn games, as in
	2-1 or 1-1-1.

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
steward match record Ann Ben 2-1
```

## match remove

*steward match remove GAME [OPTION...]*

Remove a recorded game.

*GAME*
	The number of the game, as shown by *results --games*.

For example:

```
steward match remove 3
```

## match results

*steward match results [OPTION...]*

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
steward match results
steward match results --games --since 2027-01-01
```

# SEE ALSO

*steward*(1), *steward-sheet*(5)
